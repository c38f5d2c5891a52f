// A ring takes any shape if each bullet's speed is its
// distance from the middle. A kind's steps run in order,
// and only wait takes time.
import {
  type Actor,
  accelerate,
  bullet,
  type PatternSetting,
  type Script,
  sin,
  wait,
} from 'tamaya';

const steps = [wait(110), accelerate(0.02, { to: 2.2 })];
const Petal = bullet('pink orb', { radius: 2.5, steps });
const Heart = bullet('white orb', { radius: 2, steps });

export default function* blossom(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const dots = 5 * Math.round(14 + 12 * rank);
  yield self.glide(200, 200, 30);
  for (let tilt = -54; ; tilt += 36) {
    for (let dot = 0; dot < dots; dot++) {
      const round = (360 * dot) / dots;
      const speed = 0.7 + 0.9 * Math.abs(sin(2.5 * round));
      self.fire(Petal, { angle: tilt + round, speed });
      if (dot % 2 === 0)
        self.fire(Heart, {
          angle: tilt + round + 36,
          speed: speed / 2,
        });
    }
    yield 100;
  }
}
