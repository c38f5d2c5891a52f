// A whole boss phase: three movements over a spiral.
import {
  type Actor,
  accelerate,
  beam,
  bullet,
  burst,
  laser,
  type PatternSetting,
  type Script,
  sineInOut,
  turn,
  vanish,
  wait,
} from 'tamaya';

const Spark = bullet('violet needle', {
  radius: 2,
  speed: 1.4,
});
const Star = bullet('gold orb', {
  radius: 2.5,
  speed: 1.6,
  steps: [accelerate(0.02, { to: 0.9 })],
});
const Shell = bullet('pink shell', {
  radius: 8,
  speed: 2.4,
  steps: [wait(50), burst(Star, { ring: 14 }), vanish()],
});
const Streamer = laser('cyan streamer', {
  radius: 3,
  speed: 2.8,
  trail: 40,
  steps: [wait(70), turn(0)],
});
const Searchlight = beam('pink beam', {
  radius: 5,
  warning: 50,
  lifetime: 70,
});

function* spiral(self: Actor, arms: number): Script {
  for (let angle = 0; ; angle += 7) {
    self.fire(Spark, { angle, ring: arms, turn: -0.15 });
    yield 9;
  }
}

function* bouquet(self: Actor, way: number): Script {
  self.fire(Shell, { ring: 6, angle: 60 });
  yield 30;
  self.fire(Streamer, { ring: 12, turn: 1.3 * way });
  yield 90;
}

function* searchlights(self: Actor, target: Actor): Script {
  for (const x of [110, 290]) {
    yield self.glide(x, 110, 50, sineInOut);
    self.fire(Searchlight, {
      aim: target,
      fan: 5,
      gap: 28,
      offset: 20,
    });
    yield 120;
  }
}

export default function* grandFinale(
  self: Actor,
  { rank, target }: PatternSetting,
): Script {
  self.run(spiral, Math.round(3 + 5 * rank));
  while (true) {
    yield self.glide(200, 190, 50, sineInOut);
    for (const way of [1, -1, 1]) yield* bouquet(self, way);
    yield* searchlights(self, target);
    yield self.glide(200, 130, 50, sineInOut);
    self.run(bouquet, -1);
    yield* bouquet(self, 1);
  }
}
