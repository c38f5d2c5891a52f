// Flocks fan out, wheel round at the ship, and fly on.
// Drag the ship, and the same tick is drawn again.
import {
  type Actor,
  accelerate,
  bullet,
  home,
  type PatternSetting,
  type Script,
  UP,
  wait,
} from 'tamaya';

const steps = [
  wait(25),
  // With no kind of actor named, its prey is the player.
  home(undefined, { rate: 2.2, ticks: 85 }),
  accelerate(0.01, { to: 2.8 }),
];
const Swallow = bullet('blue needle', {
  radius: 2.5,
  speed: 2,
  steps,
});
const Swift = bullet('white needle', {
  radius: 2,
  speed: 1.5,
  steps,
});

export default function* swallows(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  yield self.glide(200, 150, 20);
  while (true) {
    for (let bird = 0; bird < 8 + 8 * rank; bird++) {
      self.fire(Swallow, {
        angle: UP,
        fan: 6,
        gap: 36 + bird,
      });
      self.fire(Swift, { angle: UP, fan: 4, gap: 70 });
      yield 7;
    }
    yield 40;
  }
}
