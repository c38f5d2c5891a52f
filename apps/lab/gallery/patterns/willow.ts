// Gravity bends rising jets into hanging branches.
import {
  type Actor,
  bullet,
  gravity,
  type PatternSetting,
  type Script,
  sin,
  UP,
} from 'tamaya';

const steps = [gravity(0.03, { topSpeed: 2.4 })];
// With a wide margin, a bullet may leave the field and come
// back.
const Leaf = bullet('green needle', {
  radius: 2,
  steps,
  margin: 80,
});
const Catkin = bullet('gold orb', {
  radius: 2.5,
  steps,
  margin: 80,
});

export default function* willow(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const fan = 8 + 2 * Math.round(2 * rank);
  yield self.glide(200, 140, 20);
  for (let beat = 0; ; beat++) {
    const angle = UP + 7 * sin(6 * beat);
    self.fire(Leaf, {
      angle,
      fan,
      gap: 70 / fan,
      speed: 2.5,
    });
    if (beat % 3 === 0)
      self.fire(Catkin, {
        angle,
        fan: 4,
        gap: 50,
        speed: 1.5,
      });
    yield beat % 18 === 17 ? 26 : 7;
  }
}
