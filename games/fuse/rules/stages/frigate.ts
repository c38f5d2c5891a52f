// The midboss. It meets the player in every stage, with another attack each time.
import { DOWN, type Script, SECOND, sin, sineOut } from 'tamaya';
import { Bead, Curl, type Enemy, Frigate, Needle, Orb, Tendril } from '../cast/index.ts';
import { gunOf } from '../gunnery.ts';
import { MIDDLE, type World } from '../kit.ts';
import { climbAway, fromAbove, type Wave } from './flight.ts';

const STAY = 15 * SECOND;

/** From one flank and then the other it fires a fan of bead strings. */
export function* broadsides(frigate: Enemy, w: World): Script {
  const { fire, many, pace, link, layers, ship } = gunOf(frigate, w);
  const fan = many(5) + 2 * layers;
  for (let side = 1; ; side = -side) {
    const volley = { x: frigate.x + side * 26, angle: DOWN - side * 14 + w.rng.spread(8), speed: pace(0.2) };
    for (let bead = 0; bead < 5; bead++) {
      fire(side > 0 ? Bead.rose : Bead.violet, { ...volley, fan, gap: 140 / fan });
      yield link(volley.speed);
    }
    fire(Orb.coral, { aim: ship, fan: 1 + 2 * layers, gap: 7, speed: pace(0.4) });
    yield 26;
  }
}

/** A Catherine wheel that reverses. */
export function* wheel(frigate: Enemy, w: World): Script {
  const { fire, many, pace, link, ship } = gunOf(frigate, w);
  for (let beat = 0, start = w.rng.range(0, 360); ; beat++) {
    fire(Bead.coral, { angle: start + 13 * sin(7 * beat), ring: many(11), speed: pace(0.3) });
    if (beat % 10 === 9) fire(Needle.violet, { aim: ship, fan: 3, gap: 14, stack: 3, speedGap: 0.2, speed: pace(0.6) });
    yield link(pace(0.7));
  }
}

/** Wings of petals that fold across each other. */
export function* wings(frigate: Enemy, w: World): Script {
  const { fire, many, pace } = gunOf(frigate, w);
  while (true) {
    const lean = w.rng.spread(10);
    for (let feather = 0; feather < 6; feather++) {
      const spread = { fan: many(5), gap: 90 / many(5), speed: pace(0.45) };
      fire(Curl.rose, { ...spread, x: frigate.x - 26, angle: DOWN + 55 + lean, turn: -0.75 });
      fire(Curl.violet, { ...spread, x: frigate.x + 26, angle: DOWN - 55 + lean, turn: 0.75 });
      yield 6;
    }
    yield 26;
  }
}

/** Lasers curl round both flanks, and strings of beads come down between them. */
export function* grapnels(frigate: Enemy, w: World): Script {
  const { fire, many, pace, link, ship } = gunOf(frigate, w);
  while (true) {
    const angle = frigate.angleTo(ship);
    for (const side of [-1, 1]) {
      const volley = { angle: angle + side * 60, turn: -side * 0.85, fan: 2, gap: 48, speed: 2 };
      fire(Tendril, volley);
    }
    for (let bead = 0; bead < 13; bead++) {
      fire(Bead.coral, { angle: angle + 3 * sin(40 * bead), ring: many(13), speed: pace(0.25) });
      yield link(pace(0.5));
    }
    yield 20;
  }
}

function* patrol(frigate: Enemy, w: World, attack: typeof wheel): Script {
  yield frigate.glide(MIDDLE, 100, 70, sineOut);
  const firing = frigate.run(attack, w);
  yield SECOND;
  frigate.data.shielded = false;
  const leavesAt = w.tick + STAY;
  for (let side = w.rng.pick([-1, 1]); w.tick < leavesAt; side = -side) {
    yield 80;
    yield frigate.glide(MIDDLE + side * 30, 100 + w.rng.spread(16), 140);
  }
  firing.stop();
  yield* climbAway(frigate);
}

export function frigate(attack: typeof wheel): Wave {
  return function* (w) {
    w.cue('midboss');
    yield SECOND;
    const midboss = fromAbove(w, Frigate, MIDDLE);
    midboss.data.shielded = true;
    midboss.run(patrol, w, attack);
  };
}
