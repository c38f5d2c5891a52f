// A boss's attack: wings that beat while it flies, and a
// tail of lasers.
import {
  type Actor,
  accelerate,
  bullet,
  DOWN,
  laser,
  type PatternSetting,
  type Script,
  sineInOut,
  turn,
  wait,
} from 'tamaya';

const steps = [
  accelerate(0.05, { to: 0.4 }),
  wait(55),
  accelerate(0.02, { to: 2 }),
];
const Feathers = ['gold', 'orange', 'red'].map((colour) =>
  bullet(`${colour} needle`, { radius: 2, steps }),
);
const Plume = laser('pink plume', {
  radius: 3,
  speed: 2.8,
  trail: 45,
  steps: [wait(60), turn(0)],
});

function* wings(self: Actor, quills: number): Script {
  for (let quill = 0; quill < quills; quill++) {
    const spread = quill / quills;
    for (const [row, Feather] of Feathers.entries()) {
      self.fire(Feather, {
        angle: DOWN,
        fan: 2,
        gap: 70 + 170 * spread,
        speed:
          (1.5 + 0.55 * row) * (1 + 0.7 * spread * spread),
        stack: 2,
        speedGap: 0.3,
      });
    }
    yield 1;
  }
}

export default function* firebird(
  self: Actor,
  { rank, target }: PatternSetting,
): Script {
  yield self.glide(200, 160, 30);
  while (true) {
    self.run(wings, Math.round(10 + 10 * rank));
    for (const curl of [-1, -0.5, 0, 0.5, 1])
      self.fire(Plume, {
        aim: target,
        angle: -10 * curl,
        turn: 0.7 * curl,
      });
    yield 80;
    yield self.glide(
      200 + self.world.rng.spread(70),
      self.world.rng.range(120, 170),
      50,
      sineInOut,
    );
  }
}
