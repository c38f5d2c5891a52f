// Turn by the golden angle for each seed, and spirals
// appear. Put the cursor on 137.5 and press Alt+Up.
import {
  type Actor,
  bullet,
  type PatternSetting,
  type Script,
} from 'tamaya';

const Seed = bullet('gold orb', { radius: 3, speed: 1 });
const Husk = bullet('orange needle', {
  radius: 2,
  speed: 1,
});

export default function* sunflower(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  yield self.glide(200, 190, 30);
  const perTick = rank < 0.75 ? 2 : 3;
  for (let seed = 1; ; seed++) {
    self.fire(seed % 3 === 0 ? Husk : Seed, {
      angle: 137.5 * seed,
    });
    if (seed % perTick === 0) yield 1;
  }
}
