// Motes, Darts and Carriers: the waves that come and go in seconds.
import { DOWN, type Script, sin, sineOut, UP } from 'tamaya';
import { Carrier, Dart, type Enemy, Mote, Needle, Pellet } from '../cast/index.ts';
import { gunOf } from '../gunnery.ts';
import { HEIGHT, MIDDLE, type World } from '../kit.ts';
import { sceneOf } from '../programme.ts';
import { across, announce, arc, enter, fromAbove, type Side, type Wave } from './flight.ts';

/** A Mote's one aimed shot. Later stages, and harder settings, make it a short string. */
function* potShot(mote: Enemy, w: World): Script {
  const { fire, many, pace, ship } = gunOf(mote, w);
  const { number } = sceneOf(w).stage;
  yield w.rng.int(31, 42);
  fire(Pellet.rose, { aim: ship, speed: pace(0.1 * number), stack: many(number), speedGap: 0.12 });
}

/** Ten abreast, 40 px apart, falling slowly. With a `lag` they form a chevron. */
export function moteRank(lag = 0): Wave {
  return function* (w) {
    for (let offset = 20; offset < MIDDLE; offset += 40) {
      for (const side of [-1, 1]) fromAbove(w, Mote, across(side, offset), 1).run(potShot, w);
      if (lag > 0) yield lag;
    }
  };
}

function* snake(mote: Enemy, side: Side): Script {
  while (true) {
    mote.head(DOWN + side * 38 * sin(2.2 * mote.age + 90), 1.8);
    yield;
  }
}

/** Ten in file, weaving down one side. */
export function moteFile(side: Side, offset = 90): Wave {
  return function* (w) {
    for (let index = 0; index < 10; index++) {
      const mote = fromAbove(w, Mote, across(side, offset));
      mote.run(snake, side);
      if (index % 2 === 0) mote.run(potShot, w);
      yield 20;
    }
  };
}

function* swoop(mote: Enemy, side: Side): Script {
  yield 30;
  yield* arc(mote, side * 115, 110, 2.4);
}

/** Ten in file dive down one edge, and swing away across the field. */
export function moteSwoop(side: Side): Wave {
  return function* (w) {
    for (let index = 0; index < 10; index++) {
      const mote = fromAbove(w, Mote, across(side, 160), 2.4);
      mote.run(swoop, side);
      if (index % 2 === 1) mote.run(potShot, w);
      yield 15;
    }
  };
}

/** Ten in file cross from one side, after a warning. */
export function moteCrossing(side: Side, y: number): Wave {
  return function* (w) {
    const edge = { x: across(side, MIDDLE), y };
    const angle = DOWN + side * 82;
    yield* announce(w, edge, angle);
    for (let index = 0; index < 10; index++) {
      enter(w, Mote, edge, angle, 2.2).run(potShot, w);
      yield 16;
    }
  };
}

function* threeWay(dart: Enemy, w: World): Script {
  const { fire, many, pace, layers, ship } = gunOf(dart, w);
  const { number } = sceneOf(w).stage;
  const angle = dart.angleTo(ship);
  dart.angle = angle;
  for (let round = 0; round < many(number); round++) {
    fire(Needle.violet, { angle, fan: 3 + 2 * layers, gap: 20 - 3 * layers, speed: pace(0.2 * number - 0.05) });
    yield 7;
  }
}

function* dive(dart: Enemy, w: World, side: Side, depth: number): Script {
  yield dart.glide(dart.x, depth, 32, sineOut);
  yield* threeWay(dart, w);
  yield 20;
  dart.angle = DOWN;
  yield* arc(dart, -side * 120, 50, 2.8);
}

/** They drop in one after another from one side towards the middle, fire, and peel off. */
export function darts(side: Side, count = 4): Wave {
  return function* (w) {
    for (let index = 0; index < count; index++) {
      fromAbove(w, Dart, across(side, 160 - 36 * index)).run(dive, w, side, 70 + 14 * index + w.rng.spread(10));
      yield sceneOf(w).stage.number === 1 ? 50 : 26;
    }
  };
}

function* overtake(dart: Enemy, w: World, side: Side): Script {
  yield () => dart.y < 170;
  yield* arc(dart, -side * 180, 70, 2.6);
  dart.head(DOWN, 0.3);
  yield* threeWay(dart, w);
  dart.angle = DOWN;
  yield* arc(dart, -side * 110, 50, 2.8);
}

/** They come up one edge from behind, after a warning, and turn on the ship. */
export function dartsFromBehind(side: Side): Wave {
  return function* (w) {
    const edge = { x: across(side, 170), y: HEIGHT };
    yield* announce(w, edge, UP);
    for (let index = 0; index < 5; index++) {
      enter(w, Dart, edge, UP, 3).run(overtake, w, side);
      yield 22;
    }
  };
}

function* wallow(carrier: Enemy): Script {
  while (true) {
    carrier.vx = 0.4 * sin(2 * carrier.age);
    yield;
  }
}

/** Unarmed, and full of power. */
export function carriers(...offsets: number[]): Wave {
  return function* (w) {
    for (const offset of offsets) {
      fromAbove(w, Carrier, MIDDLE + offset, 0.8).run(wallow);
      yield 70;
    }
  };
}
