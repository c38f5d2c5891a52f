// A short stage, then a boss whose movement changes as it takes damage.
import {
  type Actor,
  accelerate,
  bullet,
  button,
  DOWN,
  home,
  kit,
  type Point,
  type Script,
  sin,
  sineOut,
  stick,
  UP,
  type WorldOf,
} from 'tamaya';

const fight = kit({
  input: { move: stick(), fire: button({ every: 6 }) },
  state: { score: 0, graze: 0, power: 0, lives: 5, downUntil: 0, bossImmune: false },
});
const { actor, touch, game } = fight;
type World = WorldOf<typeof fight>;

export const FULL_POWER = 10;
export const OPTIONS = [-50, 50].map((x) => ({ x, y: 30 }));
const SHOT_GAP = (0.12 * 180) / Math.PI;

// Slowing from −3 to 0 at this rate is a hop of 36.
const item = { radius: 16, speed: -3, steps: [accelerate(0.12, { to: 1.5 })], margin: 100 };
export const PointItem = bullet('point', item);
export const PowerItem = bullet('power', item);
export const Orb = bullet('orb', { radius: 10, speed: 2.4, margin: 20 });
export const Pellet = bullet('pellet', { radius: 3, speed: 2.2 });
export const Needle = bullet('needle', { radius: 2, speed: 3.4 });
export const ITEMS = [PointItem, PowerItem];
export const HAZARDS = [Orb, Pellet, Needle];

const enemy = { radius: 14, angle: DOWN, edges: 'leave', onDeath: payForEnemy } as const;
export const Scout = actor('scout', { ...enemy, hp: 4, script: stopAndRetreat });
export const Diver = actor('diver', { ...enemy, hp: 1, script: fall });
export const Drifter = actor('drifter', { ...enemy, hp: 2, script: drift });
export const ENEMIES = [Scout, Diver, Drifter];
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

function payForEnemy({ x, y }: Actor, w: World): void {
  w.state.score += 100;
  w.fire(w.state.power < FULL_POWER ? PowerItem : PointItem, { x, y, angle: DOWN });
}

function reward(w: World, { x, y }: Point, points: number, items: number): void {
  w.state.score += points;
  w.cancel(HAZARDS);
  for (let i = 0; i < items; i++)
    w.fire(w.rng.pick(ITEMS), { x: x + w.rng.int(-50, 50), y: y + w.rng.int(-50, 50), angle: DOWN });
}

function payForBreak(w: World): void {
  w.cue('break', w.one(Boss));
  reward(w, w.one(Boss), 1000, 5);
}

function payForBoss(boss: Actor, w: World): void {
  reward(w, boss, 10_000, 10);
}

function* stopAndRetreat(scout: Actor, w: World): Script {
  yield scout.glide(scout.x, w.rng.int(80, 140), 50, sineOut);
  for (const fan of [1, 3, 3]) {
    scout.fire(Pellet, { aim: w.one(Ship), fan, gap: 16 });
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
    drifter.fire(Pellet, { aim: w.one(Ship), stack: 2, scatter: 25 });
  }
}

function* stage(w: World): Script {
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

const SQUADS = [
  { kind: Diver, columns: [200, 170, 140, 110], gap: 30 },
  { kind: Diver, columns: [200, 230, 260, 290], gap: 30 },
  { kind: Scout, columns: [120, 280, 200], gap: 50 },
  { kind: Drifter, columns: [40, 40, 40, 40], gap: 30 },
  { kind: Drifter, columns: [360, 360, 360, 360], gap: 30 },
  { kind: Diver, columns: [80, 320, 140, 260, 200], gap: 24 },
  { kind: Scout, columns: [70, 330, 150, 250], gap: 30 },
];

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
    boss.fire(Needle, { aim: w.one(Ship), fan: 5, gap: 5 });
    yield volley % 4 === 0 ? 50 : 10;
  }
}

function* spray(boss: Actor, w: World): Script {
  while (true) {
    boss.fire(Orb, { aim: w.one(Ship), scatter: 20 });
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
