// A star is drawn and freezes. Then the needles at its
// heart turn on the ship.
import {
  type Actor,
  aimAt,
  bullet,
  cos,
  freeze,
  type PatternSetting,
  type Script,
  setSpeed,
  wait,
} from 'tamaya';

const Frost = bullet('blue orb', {
  radius: 2.5,
  steps: [wait(40), freeze(70), setSpeed(1.4)],
});
const Icicle = bullet('cyan needle', {
  radius: 2,
  speed: 1,
  steps: [wait(40), freeze(70), aimAt(), setSpeed(2.5)],
});

export default function* heldBreath(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  yield self.glide(200, 180, 30);
  for (let tilt = 0; ; tilt += 22.5) {
    // Speeds of 1 / cos put bullets on a straight line.
    for (let off = -67.5; off < 67.5; off += 4.5) {
      const speed = 1.7 / cos(off);
      self.fire(Frost, {
        angle: tilt + off,
        ring: 8,
        speed,
      });
      if (off % 9 === 0) yield 1;
    }
    self.fire(Icicle, { ring: 16 });
    yield Math.round(220 - 100 * rank);
  }
}
