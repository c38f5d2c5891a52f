// The short stage before the boss: three kinds of enemy, which drop enough power to fill the ship.
import { type Actor, DOWN, type Script, sineOut, UP } from 'tamaya';
import { FULL_POWER, fight, Needle, Pellet, PointItem, PowerItem, type World } from './parts.ts';

const enemy = { radius: 14, angle: DOWN, edges: 'leave', onDeath: payForEnemy } as const;
export const Scout = fight.actor('scout', { ...enemy, hp: 4, script: stopAndRetreat });
export const Diver = fight.actor('diver', { ...enemy, hp: 1, script: fall });
export const Drifter = fight.actor('drifter', { ...enemy, hp: 2, script: drift });
export const ENEMIES = [Scout, Diver, Drifter];

const SQUADS = [
  { kind: Diver, columns: [200, 170, 140, 110], gap: 30 },
  { kind: Diver, columns: [200, 230, 260, 290], gap: 30 },
  { kind: Scout, columns: [120, 280, 200], gap: 50 },
  { kind: Drifter, columns: [40, 40, 40, 40], gap: 30 },
  { kind: Drifter, columns: [360, 360, 360, 360], gap: 30 },
  { kind: Diver, columns: [80, 320, 140, 260, 200], gap: 24 },
  { kind: Scout, columns: [70, 330, 150, 250], gap: 30 },
];

export function* stage(w: World): Script {
  for (const { kind, columns, gap } of SQUADS) {
    yield 100;
    for (const x of columns) {
      w.spawn(kind, { x, y: -20 });
      yield gap;
    }
  }
  yield () => w.count(ENEMIES) === 0;
  w.cue('warning');
  yield 120;
}

function* stopAndRetreat(scout: Actor, w: World): Script {
  yield scout.glide(scout.x, w.rng.int(80, 140), 50, sineOut);
  for (const fan of [1, 3, 3]) {
    scout.fire(Pellet, { aim: w.player, fan, gap: 16 });
    yield 50;
  }
  scout.head(UP, 2);
}

function* fall(diver: Actor): Script {
  diver.head(DOWN, 1.6);
  yield 45;
  diver.fire(Needle);
}

function* drift(drifter: Actor, w: World): Script {
  drifter.head(drifter.x < 200 ? 50 : 130, 1.5);
  for (let volley = 0; volley < 3; volley++) {
    yield 45;
    drifter.fire(Pellet, { aim: w.player, stack: 2, scatter: 25 });
  }
}

function payForEnemy({ x, y }: Actor, w: World): void {
  w.state.score += 100;
  w.fire(w.state.power < FULL_POWER ? PowerItem : PointItem, { x, y, angle: DOWN });
}
