// A shell bursts into stars and vanishes. Each star then
// becomes an ember.
import {
  type Actor,
  accelerate,
  become,
  bullet,
  burst,
  gravity,
  type PatternSetting,
  type Script,
  vanish,
  wait,
} from 'tamaya';

const Ember = bullet('orange orb', {
  radius: 2,
  steps: [gravity(0.012, { topSpeed: 1.6 })],
});

function shellOf(colour: string) {
  const Star = bullet(`${colour} needle`, {
    radius: 2,
    steps: [
      accelerate(0.012, { to: 0.3 }),
      wait(75),
      become(Ember),
    ],
  });
  const bloom = {
    ring: 22,
    stack: 3,
    speed: 0.9,
    speedGap: 0.4,
  };
  return bullet(`${colour} shell`, {
    radius: 6,
    steps: [wait(40), burst(Star, bloom), vanish()],
  });
}

const Shells = ['pink', 'cyan', 'gold'].map(shellOf);

export default function* chrysanthemum(
  self: Actor,
  { rank }: PatternSetting,
): Script {
  const { rng } = self.world;
  for (let shot = 0; ; shot++) {
    const spot = {
      x: [95, 305, 200][shot % 3] + rng.spread(25),
      y: rng.range(110, 290),
    };
    self.fire(Shells[shot % 3], {
      aim: spot,
      speed: self.distanceTo(spot) / 40,
    });
    yield shot % 3 === 2 ? Math.round(150 - 80 * rank) : 18;
  }
}
