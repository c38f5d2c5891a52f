// A short stage, then a boss whose movement changes as it takes damage.
import { type Actor, bullet, DOWN, home, type Point, type Script, sin, sineOut, UP } from 'tamaya';
import { FULL_POWER, fight, HAZARDS, ITEMS, Needle, Orb, Pellet, PointItem, PowerItem, type World } from './parts.ts';
import { ENEMIES, stage } from './stage.ts';

export * from './parts.ts';
export * from './stage.ts';

const { actor, touch, game } = fight;

export const OPTIONS = [-50, 50].map((x) => ({ x, y: 30 }));
const SHOT_GAP = (0.12 * 180) / Math.PI;

export const Boss = actor('boss', { radius: 60, hp: 500, angle: DOWN, onDeath: payForBoss });
export const Shot = bullet('shot', { radius: 3, speed: 14 });
export const Seeker = bullet('seeker', {
  radius: 3,
  speed: 14,
  steps: [home(ENEMIES, { prefer: Boss, otherwise: UP })],
});
export const Ship = actor('ship', { radius: 4, angle: UP, edges: 'confine', margin: 12, update: fly });

export function isDown(w: World): boolean {
  return w.tick < w.state.downUntil;
}

function fly(ship: Actor, w: World): void {
  ship.move(w.input.move, 4);
  if (!w.input.fire.triggered || isDown(w)) return;
  ship.fire(Shot, { fan: w.state.power < 5 ? 1 : 3, gap: SHOT_GAP });
  if (w.state.power === FULL_POWER) for (const { x, y } of OPTIONS) ship.fire(Seeker, { x: ship.x + x, y: ship.y + y });
}

function loseLife(ship: Actor, _hazard: Point, w: World): void {
  w.cue('crash', ship);
  w.state.downUntil = w.tick + 1 + 80;
  if (--w.state.lives === 0) w.end('lost');
}

function graze(_ship: Actor, _hazard: Point, w: World): void {
  w.state.graze++;
  w.state.score += 20;
}

function hitBoss(boss: Actor, shot: Point, w: World): void {
  if (w.state.bossImmune) {
    w.cue('deflected', shot);
  } else {
    w.state.score += 10;
    boss.hurt(1);
  }
}

function powerUp(ship: Actor, _item: Point, w: World): void {
  if (w.state.power < FULL_POWER && ++w.state.power % 5 === 0) w.cue('power-up', ship, w.state.power);
}

function reward(w: World, { x, y }: Point, points: number, items: number): void {
  w.state.score += points;
  w.cancel(HAZARDS);
  for (let i = 0; i < items; i++) {
    w.fire(w.rng.pick(ITEMS), { x: x + w.rng.int(-50, 50), y: y + w.rng.int(-50, 50), angle: DOWN });
  }
}

function payForBreak(w: World): void {
  w.cue('break', w.one(Boss));
  reward(w, w.one(Boss), 1000, 5);
}

function payForBoss(boss: Actor, w: World): void {
  reward(w, boss, 10_000, 10);
}

function* bob(boss: Actor): Script {
  for (let angle = 2; ; angle += 2) {
    boss.y = 80 + 20 * sin(angle);
    yield;
  }
}

/** Sweeps between two columns, from wherever it starts. */
export function* sweep(boss: Actor): Script {
  for (let x = 330; ; x = 400 - x) {
    while (!boss.moveToward({ x, y: boss.y }, 2)) yield;
    yield 20;
  }
}

function* triangle(boss: Actor): Script {
  while (true) {
    yield boss.glide(70, 80, 45, sineOut);
    yield boss.glide(200, 160, 45, sineOut);
    yield boss.glide(330, 80, 45, sineOut);
  }
}

function* fans(boss: Actor, w: World): Script {
  for (let volley = 1; ; volley++) {
    boss.fire(Needle, { aim: w.player, fan: 5, gap: 5 });
    yield volley % 4 === 0 ? 50 : 10;
  }
}

function* spray(boss: Actor, w: World): Script {
  while (true) {
    boss.fire(Orb, { aim: w.player, scatter: 20 });
    yield 5;
  }
}

function* rings(boss: Actor): Script {
  for (let angle = 0; ; angle += 9) {
    boss.fire(Pellet, { angle, ring: 20 });
    yield 10;
  }
}

/** The boss takes its place, immune, and then moves and attacks at once. */
function act(move: (boss: Actor) => Script, attack: (boss: Actor, w: World) => Script) {
  return function* (w: World): Script {
    const boss = w.find(Boss) ?? w.spawn(Boss, { x: 200, y: -100 });
    w.state.bossImmune = true;
    yield boss.glide(200, 80, 45, sineOut);
    w.state.bossImmune = false;
    boss.run(move);
    boss.run(attack, w);
  };
}

const isUp = (_ship: Actor, _hazard: Point, w: World): boolean => !isDown(w);

export default game({
  id: 'boss',
  field: [400, 500],
  margin: 10,
  player: Ship,
  setup: (w) => w.spawn(Ship, { x: 200, y: 440 }),
  contacts: [
    touch(ENEMIES, [Shot, Seeker], (enemy) => enemy.hurt(1)),
    touch(Boss, [Shot, Seeker], hitBoss),
    touch(Ship, HAZARDS, graze, { margin: 6, pierce: true, when: isUp }),
    touch(Ship, [...HAZARDS, ...ENEMIES, Boss], loseLife, { when: isUp }),
    touch(Ship, PointItem, (_ship, _item, w) => (w.state.score += 300)),
    touch(Ship, PowerItem, powerUp),
  ],
  phases: [
    { name: 'stage', script: stage },
    { name: 'fans', script: act(bob, fans), until: (w) => w.one(Boss).hp <= 333, exit: payForBreak },
    { name: 'sweep', script: act(sweep, spray), until: (w) => w.one(Boss).hp <= 166, exit: payForBreak },
    { name: 'triangle', script: act(triangle, rings), until: (w) => w.count(Boss) === 0 },
    { name: 'finale', until: (w) => w.phase.age >= 240 && w.count(ITEMS) === 0 },
  ],
});
