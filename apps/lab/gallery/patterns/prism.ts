// Six streams, each a little slower than the last, bounce
// off the side walls.
import {
  type Actor,
  bounce,
  bullet,
  DOWN,
  type PatternSetting,
  type Script,
  sin,
} from 'tamaya';

const Rays = [
  'red',
  'orange',
  'gold',
  'green',
  'blue',
  'violet',
].map((colour) =>
  bullet(`${colour} needle`, {
    radius: 2,
    steps: [bounce(2, ['left', 'right'])],
  }),
);

export default function* prism(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  for (let beat = 0; ; beat++) {
    const opening = 140 + 14 * sin(4 * beat);
    for (const [band, Ray] of Rays.entries()) {
      self.fire(Ray, {
        angle: DOWN,
        fan: 2,
        gap: opening - 7 * band,
        speed: 2.8 - 0.12 * band,
      });
    }
    yield beat % 10 === 9 ? Math.round(40 - 20 * rank) : 6;
  }
}
