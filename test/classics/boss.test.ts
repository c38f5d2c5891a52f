import { DOWN, start, UP } from 'tamaya';
import { describe, expect, test } from 'vitest';
import rules, {
  Boss,
  Diver,
  ENEMIES,
  HAZARDS,
  ITEMS,
  Needle,
  Orb,
  Pellet,
  PointItem,
  PowerItem,
  Scout,
  Seeker,
  Ship,
  Shot,
  sweep,
} from '../../games/classics/boss/rules.ts';
import { advance, advanceUntil, named, placeOf, rounded } from '../support/worlds.ts';

/** The first hundred ticks of the stage, in which the sky is empty. */
function emptySky(state = {}) {
  const run = start(rules);
  Object.assign(run.world.state, state);
  return { run, w: run.world, ship: run.world.one(Ship) };
}

/** The start of a phase, with a ship that cannot be hurt. */
function reach(phase, seed = 1) {
  const run = start(rules, { seed });
  const w = run.world;
  w.state.downUntil = Infinity;
  while (w.phase.name !== phase) {
    for (const enemy of w.all(ENEMIES)) enemy.remove();
    const boss = w.find(Boss);
    if (boss && w.phase.age > 0) boss.hp = { fans: 333, sweep: 166 }[w.phase.name];
    run.step();
  }
  w.cancel([...HAZARDS, ...ITEMS]);
  w.state.score = 0;
  return { run, w };
}

/** The same, once the boss has taken its place. */
function fighting(phase, seed = 1) {
  const { run, w } = reach(phase, seed);
  advance(run, 45);
  return { run, w, boss: w.one(Boss) };
}

function track(run, ticks, read) {
  return Array.from({ length: ticks }, () => read(advance(run, 1)));
}

const ticksOf = (flags) => flags.flatMap((flag, i) => (flag ? [i + 1] : []));

describe('the ship', () => {
  test('covers 120 px in 30 ticks of up and right', () => {
    const { run, ship } = emptySky();
    advance(run, 30, { move: { x: 1, y: -1 } });
    expect(ship.distanceTo({ x: 200, y: 440 })).toBeCloseTo(120, 9);
  });

  const volleys = (presses) => {
    const { run } = emptySky();
    return ticksOf([...presses].map((mark) => named(advance(run, 1, { fire: mark === '#' }), 'fired').length));
  };

  test('fires a volley every 6 ticks while held', () => {
    expect(volleys('..###############......')).toEqual([3, 9, 15]);
  });

  test('fires for every tap, whenever it comes', () => {
    for (let delay = 0; delay < 7; delay++) expect(volleys(`${'.'.repeat(delay)}#.`)).toEqual([delay + 1]);
    expect(volleys('#..#......')).toEqual([1, 7]);
  });

  test.each([
    [0, 1, 0],
    [4, 1, 0],
    [5, 3, 0],
    [9, 3, 0],
    [10, 3, 2],
  ])('at power %i fires %i shots and %i homing shots', (power, shots, seekers) => {
    const { run, w } = emptySky({ power });
    run.step({ fire: true });
    expect([w.count(Shot), w.count(Seeker)]).toEqual([shots, seekers]);
  });

  test('fires its three-way straight and ±0.12 rad, with the homing shots from its options', () => {
    const { run, w } = emptySky({ power: 10 });
    run.step({ fire: true });
    const [left, centre, right] = w.all(Shot);
    expect([centre.vx, centre.vy]).toEqual([0, -14]);
    expect(rounded([left, right].map(({ vx, vy }) => Math.atan2(vx, -vy)))).toEqual([-0.12, 0.12]);
    expect(w.all(Seeker).map(placeOf)).toEqual([
      [150, 470],
      [250, 470],
    ]);
  });

  test('has its shots removed 10 beyond the field of 400×500', () => {
    const { run, w } = emptySky();
    for (const [x, y, angle] of [
      [4, 99, 180],
      [396, 99, 0],
      [99, 4, UP],
      [99, 496, DOWN],
    ])
      w.fire(Shot, { x, y, angle, stack: 2, speedGap: 0.01 });
    run.step();
    expect(w.all(Shot).map(placeOf)).toEqual([
      [-10, 99],
      [410, 99],
      [99, -10],
      [99, 510],
    ]);
  });
});

test('homing shots re-aim every tick: at the boss, else the nearest enemy, else straight up', () => {
  const { run, w } = emptySky();
  w.fire(Seeker, { x: 200, y: 300, speed: 0.001 });
  const aim = () => {
    run.step();
    return Math.round(w.all(Seeker)[0].angle);
  };
  expect(aim()).toBe(UP);
  const [far, near] = [50, 300].map((x) => w.spawn(Diver, { x, y: 298.4 }));
  expect(aim()).toBe(0);
  near.remove();
  far.warp(50, 298.4);
  expect(Math.abs(aim())).toBe(180);
  w.spawn(Boss, { x: 400, y: 100 });
  expect(aim()).toBe(-45);
});

describe('enemy bullets', () => {
  test('come in three types', () => {
    expect(HAZARDS.map(({ shape }) => shape.radius)).toEqual([10, 3, 2]);
  });

  test('hit once a tick at most, and only the one that hit is removed', () => {
    const { run, w } = emptySky();
    for (const kind of HAZARDS) w.fire(kind, { x: 200, y: 440, ring: 2 });
    run.step();
    expect([w.state.lives, w.count(HAZARDS)]).toEqual([4, 5]);
  });

  test('leave the ship 80 ticks without fire or damage, and five hits lose the game', () => {
    const { run, w } = emptySky();
    w.fire(Pellet, { x: 200, y: 440, speed: 0, stack: 5, speedGap: 0 });
    const cues = Array.from({ length: 90 }, () => advance(run, 1, { fire: true }));
    expect(ticksOf(cues.map((each) => named(each, 'crash').length))).toEqual([1, 82]);
    expect(ticksOf(cues.map((each) => named(each, 'fired', Shot).length))).toEqual([1]);
    expect([
      named(
        advanceUntil(run, () => w.outcome),
        'crash',
      ).length,
      w.outcome,
    ]).toEqual([3, 'lost']);
  });

  test.each([
    [7, 0, 4],
    [7.1, 1, 5],
    [13, 1, 5],
    [13.1, 0, 5],
  ])('passing at %d px grazes or hits as it should', (offset, safeGrazes, lives) => {
    const { run, w } = emptySky();
    w.fire(Pellet, { x: 200 + offset, y: 400, angle: DOWN, speed: 2 });
    const grazes = named(advance(run, 60), 'grazed', Pellet).length;
    // One that hits has grazed on its way in.
    expect(grazes).toBe(lives === 5 ? safeGrazes : 1);
    expect([w.state.graze, run.score, w.state.lives]).toEqual([grazes, 20 * grazes, lives]);
  });

  test('cannot be grazed while the ship is down', () => {
    const { run, w } = emptySky({ downUntil: 80 });
    w.fire(Pellet, { x: 210, y: 400, angle: DOWN });
    advance(run, 60);
    expect([w.state.graze, run.score]).toEqual([0, 0]);
  });
});

describe('items', () => {
  test('give 300 points or 1 power, up to 10', () => {
    const { run, w } = emptySky({ power: 8 });
    const collect = (kind) => {
      w.fire(kind, { x: 200, y: 440, angle: DOWN });
      run.step();
      return [run.score, w.state.power];
    };
    expect([PointItem, PowerItem, PowerItem, PowerItem].map(collect)).toEqual([
      [300, 8],
      [300, 9],
      [300, 10],
      [300, 10],
    ]);
  });

  test('drop from an enemy worth 100, hop up 36 even at the top edge, and fall at 1.5', () => {
    const { run, w } = emptySky();
    w.spawn(Scout, { x: 50, y: 0 }).hurt(99);
    const heights = track(run, 60, () => w.all(ITEMS)[0].y);
    expect(rounded([run.score, Math.min(...heights), heights[59] - heights[58]])).toEqual([100, -36, 1.5]);
  });

  test('are collected by the ship alone, also while it is down', () => {
    const { run, w } = emptySky({ downUntil: 80 });
    w.fire(PointItem, { x: 50, y: 200, angle: DOWN });
    w.fire(Shot, { x: 50, y: 210, angle: UP });
    advance(run, 3);
    expect([run.score, w.count(PointItem)]).toEqual([0, 1]);
    w.fire(PointItem, { x: 200, y: 440, angle: DOWN });
    run.step();
    expect(run.score).toBe(300);
  });

  test('in the stage are enough for full power', () => {
    const run = start(rules);
    run.world.state.downUntil = Infinity;
    const cues = advanceUntil(run, () => run.world.phase.name !== 'stage');
    expect(named(cues, 'spawned').length).toBeGreaterThanOrEqual(20);
    expect(new Set(named(cues, 'fired').map(({ other }) => other))).toEqual(new Set(ENEMIES));
  });
});

describe('the boss', () => {
  const shoot = (w, boss, shots) => w.fire(Shot, { x: boss.x, y: boss.y + 30, angle: UP, stack: shots, speedGap: 0 });

  test('has 500 HP and a radius of 60, and enters in 45 ticks, immune', () => {
    const { run, w } = reach('fans');
    const heights = track(run, 45, () => {
      if (w.phase.age === 40) shoot(w, w.one(Boss), 1);
      return w.one(Boss).y;
    });
    expect(rounded(heights)).toEqual(rounded(heights.map((_, i) => -100 + 180 * Math.sin(((i + 1) * Math.PI) / 90))));
    expect([w.one(Boss).hp, Boss.shape.radius, run.score]).toEqual([500, 60, 0]);
  });

  test('loses 1 HP and pays 10 for a hit, which spends the shot', () => {
    const { run, w, boss } = fighting('fans');
    shoot(w, boss, 3);
    run.step();
    expect([boss.hp, run.score, w.count(Shot)]).toEqual([497, 30, 0]);
  });

  test.each([
    ['fans', 333, 'sweep'],
    ['sweep', 166, 'triangle'],
  ])('changes from %s at %i HP, paying 1,000 and five items', (phase, hp, next) => {
    const { run, w, boss } = fighting(phase);
    boss.hp = hp + 1;
    advance(run, 30);
    expect(w.phase.name).toBe(phase);
    shoot(w, boss, 1);
    run.step();
    expect([w.phase.name, run.score, w.count(ITEMS)]).toEqual([next, 1010, 5]);
    shoot(w, boss, 1);
    advance(run, 45);
    expect([boss.hp, ...placeOf(boss)]).toEqual([hp, 200, 80]);
  });

  test('first bobs ±20 and fires aimed 5-ways', () => {
    const { run, w, boss } = fighting('fans');
    run.step();
    expect(rounded(w.all(Needle).map(({ angle }) => angle))).toEqual([80, 85, 90, 95, 100]);
    const heights = track(run, 179, () => boss.y);
    expect([heights[43], heights[133], heights[178]]).toEqual([100, 60, 80]);
  });

  test('then sweeps between 70 and 330 at 2 a tick, resting 20 ticks at each end', () => {
    const { run, boss } = fighting('sweep');
    const columns = track(run, 400, () => boss.x);
    const rest = (x) => Array(20).fill(x);
    const leg = (from, step, length) => Array.from({ length }, (_, i) => from + step * (i + 1));
    const expected = [
      ...leg(200, 2, 64),
      ...rest(330),
      ...leg(330, -2, 129),
      ...rest(70),
      ...leg(70, 2, 129),
      ...rest(330),
    ];
    expect(rounded(columns.slice(0, expected.length))).toEqual(expected);
  });

  test.each([201, 69.5, 331, -40])('turns at both ends when it starts sweeping from %d', (x) => {
    const { run, w } = emptySky({ downUntil: Infinity });
    run.step();
    const boss = w.spawn(Boss, { x, y: 80 });
    boss.run(sweep);
    const columns = track(run, 700, () => boss.x).slice(250);
    expect([Math.min(...columns), Math.max(...columns)]).toEqual([70, 330]);
  });

  test('sprays every 5 ticks as it sweeps, and rings every 10 at the last', () => {
    const volleys = (phase, kind) => track(fighting(phase).run, 21, (cues) => named(cues, 'fired', kind)[0]?.value);
    expect(ticksOf(volleys('sweep', Orb))).toEqual([1, 6, 11, 16, 21]);
    expect(volleys('triangle', Pellet).filter(Boolean)).toEqual([20, 20, 20]);
  });

  test('at last flies the triangle, 45 ticks a leg, eased by sin(2° · tick)', () => {
    const { run, boss } = fighting('triangle');
    const corners = [
      [200, 80],
      [70, 80],
      [200, 160],
      [330, 80],
      [70, 80],
    ];
    for (let leg = 1; leg < corners.length; leg++) {
      for (let tick = 1; tick <= 45; tick++) {
        run.step();
        const share = Math.sin((2 * tick * Math.PI) / 180);
        expect(rounded(placeOf(boss))).toEqual(
          rounded(corners[leg - 1].map((from, axis) => from + (corners[leg][axis] - from) * share)),
        );
      }
    }
  });

  test('pays 10,000 and ten items once, however many shots arrive, and is then gone', () => {
    const { run, w, boss } = fighting('triangle');
    boss.hp = 1;
    shoot(w, boss, 5);
    const cues = advance(run, 1);
    expect([run.score, w.count(ITEMS), w.count(Shot), named(cues, 'died', Boss).length]).toEqual([10_010, 10, 4, 1]);
    w.state.downUntil = 0;
    w.one(Ship).warp(boss.x, boss.y);
    expect([
      named(
        advanceUntil(run, () => w.outcome),
        'hit',
        Shot,
      ),
      w.state.lives,
      w.outcome,
    ]).toEqual([[], 5, 'won']);
  });

  test('scatters items of both types over −50..50', () => {
    const { run } = fighting('triangle');
    const offsets = [];
    const kinds = new Set();
    for (let round = 0; round < 100; round++) {
      const w = run.checkpoints.at(-1).resume().world;
      for (let draw = 0; draw < round * 30; draw++) w.rng.next();
      const boss = w.one(Boss);
      boss.hurt(500);
      for (const item of w.all(ITEMS).slice(-10)) {
        offsets.push(item.x - boss.x, item.y - boss.y);
        kinds.add(item.kind);
      }
    }
    expect(rounded([Math.min(...offsets), Math.max(...offsets), kinds.size])).toEqual([-50, 50, 2]);
  });
});
