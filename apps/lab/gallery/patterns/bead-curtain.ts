// Beads slide out to their strings, stop, face down, and
// fall in a wave.
import {
  type Actor,
  accelerate,
  bullet,
  DOWN,
  face,
  type PatternSetting,
  type Script,
  setSpeed,
  sin,
  wait,
} from 'tamaya';

const steps = [
  wait(30),
  setSpeed(0),
  face(DOWN),
  wait(10),
  accelerate(0.03, { to: 1.6 }),
];
const Pearl = bullet('white orb', { radius: 3, steps });
const Drop = bullet('cyan needle', { radius: 2, steps });

export default function* beadCurtain(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const gap = 50 - 20 * rank;
  for (let row = 0; ; row++) {
    for (
      let x = 10 + (row % 2) * (gap / 2);
      x < 400;
      x += gap
    ) {
      const hook = {
        x,
        y: 50 + 26 * sin(1.8 * x + 14 * row),
      };
      const speed = self.distanceTo(hook) / 30;
      self.fire(row % 2 ? Drop : Pearl, {
        aim: hook,
        speed,
      });
    }
    yield 14;
  }
}
