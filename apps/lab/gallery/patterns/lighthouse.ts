// A beam is a harmless line at first. Then it burns,
// pivoting on its shooter.
import {
  type Actor,
  beam,
  bullet,
  type PatternSetting,
  type Script,
  turn,
  wait,
} from 'tamaya';

const sweep = (name: string, rate: number) =>
  beam(name, {
    radius: 5,
    warning: 50,
    lifetime: 100,
    steps: [wait(50), turn(rate)],
  });

const Lights = [
  sweep('gold beam', 0.3),
  sweep('orange beam', -0.3),
];
const Spray = bullet('blue orb', { radius: 3, speed: 1.3 });

function* waves(self: Actor, ring: number): Script {
  for (let angle = 0; ; angle += 7) {
    self.fire(Spray, { ring, angle });
    yield 30;
  }
}

export default function* lighthouse(
  self: Actor,
  { rank, target }: PatternSetting,
): Script {
  self.run(waves, Math.round(16 + 20 * rank));
  for (let round = 0; ; round++) {
    self.fire(Lights[round % 2], {
      aim: target,
      ring: 7,
      offset: 20,
    });
    yield 170;
  }
}
