import { accelerate, bounce, bullet, gravity, home, turn, veer, wait } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { firstContact, gap, randomAngle, randomShape } from '../support/brute-force.ts';
import { forSeeds } from '../support/seeds.ts';
import { actor, arena, touch } from '../support/worlds.ts';

const SIDE = 600;
const place = (rng) => ({ x: rng.range(0, SIDE), y: rng.range(0, SIDE) });
const speedUpTo = (rng, top) => (rng.chance(0.1) ? 0 : rng.range(0, top));

/** Kinds with random shapes, which the brute force finds again by kind. */
function kindsOf(rng, shapes, define, name, count, options = () => ({})) {
  return Array.from({ length: count }, (_, i) => {
    const shape = randomShape(rng, rng.chance(0.1) ? 120 : 16);
    const kind = define(`${name} ${i}`, { ...shape, ...options() });
    shapes.set(kind, shape);
    return kind;
  });
}

function spawnSome(w, rng, kinds, count, topSpeed) {
  for (let i = 0; i < count; i++) {
    w.spawn(rng.pick(kinds), {
      ...place(rng),
      angle: randomAngle(rng),
      speed: speedUpTo(rng, topSpeed),
      scale: rng.range(0.5, 2),
    });
  }
}

const posed = (thing, shapes) => ({
  id: thing.id,
  shape: shapes.get(thing.kind),
  scale: thing.scale,
  angle: thing.angle,
});

function actorMoves(w, kinds, shapes) {
  return w.all(kinds).map((a) => ({
    ...posed(a, shapes),
    x: a.previousX,
    y: a.previousY,
    moveX: a.x - a.previousX,
    moveY: a.y - a.previousY,
  }));
}

function straightMoves(w, kinds, shapes) {
  return w.all(kinds).map((b) => ({ ...posed(b, shapes), x: b.x, y: b.y, moveX: b.vx, moveY: b.vy }));
}

/** Every contact between the two lists, earliest first. */
function allContacts(movers, targets, margin) {
  const pairs = movers.flatMap((mover) =>
    targets.map((target) => ({ mover, target, time: firstContact(mover, target, margin) })),
  );
  return pairs.filter(({ time }) => time !== undefined).sort((a, b) => a.time - b.time || a.target.id - b.target.id);
}

const nameOf = ({ mover, target }) => `${mover.id} on ${target.id}`;

describe.each([5, 40, 1000])('at up to %i px a tick', (topSpeed) => {
  function scene(rng, contactsFor, hp = 1) {
    const shapes = new Map();
    const actors = kindsOf(rng, shapes, actor, 'target', 3, () => ({ hp }));
    const bullets = kindsOf(rng, shapes, bullet, 'shot', 3);
    const { run, w } = arena({ field: [SIDE, SIDE], margin: 1e6, contacts: contactsFor(actors, bullets) });
    spawnSome(w, rng, actors, rng.pick([1, 3, 10, 60]), topSpeed);
    for (let i = 0; i < 30; i++) {
      w.fire(rng.pick(bullets), {
        ...place(rng),
        angle: randomAngle(rng),
        speed: speedUpTo(rng, topSpeed),
        scale: rng.range(0.5, 2),
      });
    }
    const shots = straightMoves(w, bullets, shapes);
    // The dead cannot be listed afterwards.
    const targets = w.all(actors).map((a) => ({ ...posed(a, shapes), x: a.x, y: a.y, moveX: a.vx, moveY: a.vy }));
    run.step();
    return { shots, targets };
  }

  test('piercing bullets touch exactly what brute force finds, where it finds it, in order of impact', () => {
    let total = 0;
    forSeeds(60, (rng) => {
      const margin = rng.pick([0, 0, rng.range(0, 20)]);
      const seen = [];
      const note = (target, shot) => seen.push({ name: nameOf({ mover: shot, target }), x: shot.x, y: shot.y });
      const { shots, targets } = scene(rng, (actors, bullets) => [
        touch(actors, bullets, note, { pierce: true, margin }),
      ]);
      const expected = new Map(allContacts(shots, targets, margin).map((contact) => [nameOf(contact), contact]));
      expect(seen.map(({ name }) => name).sort()).toEqual([...expected.keys()].sort());
      let latest = 0;
      for (const { name, x, y } of seen) {
        const { mover, time } = expected.get(name);
        expect(Math.hypot(mover.x + mover.moveX * time - x, mover.y + mover.moveY * time - y)).toBeLessThan(1e-5);
        expect(time).toBeGreaterThanOrEqual(latest - 1e-9);
        latest = time;
      }
      total += seen.length;
    });
    expect(total).toBeGreaterThan(500);
  });

  test('each shot is spent on the first target that is still alive', () => {
    let total = 0;
    forSeeds(60, (rng) => {
      const seen = [];
      const hit = (target, shot) => {
        seen.push(nameOf({ mover: shot, target }));
        target.hurt(1);
      };
      const { shots, targets } = scene(rng, (actors, bullets) => [touch(actors, bullets, hit)], 2);
      const contacts = allContacts(shots, targets, 0);
      // Which of several shots that start inside a target comes first is the engine's choice, so follow it.
      const turnOf = (contact) => (seen.includes(nameOf(contact)) ? seen.indexOf(nameOf(contact)) : Infinity);
      contacts.sort((a, b) => a.time - b.time || turnOf(a) - turnOf(b) || 0);
      const spent = new Set();
      const wounds = new Map();
      const expected = contacts.filter(({ mover, target }) => {
        if (spent.has(mover) || wounds.get(target) === 2) return false;
        wounds.set(target, (wounds.get(target) ?? 0) + 1);
        return spent.add(mover);
      });
      expect(seen).toEqual(expected.map(nameOf));
      total += seen.length;
    });
    expect(total).toBeGreaterThan(200);
  });

  test('actors touch exactly the actors that brute force finds, each pair once', () => {
    let total = 0;
    forSeeds(60, (rng) => {
      const shapes = new Map();
      const kinds = kindsOf(rng, shapes, actor, 'body', 3);
      const seen = [];
      const { run, w } = arena({
        field: [SIDE, SIDE],
        contacts: [touch(kinds, kinds, (a, b) => seen.push(nameOf({ mover: b, target: a })))],
      });
      spawnSome(w, rng, kinds, rng.pick([4, 12, 40]), topSpeed);
      run.step();
      const moves = actorMoves(w, kinds, shapes);
      const expected = allContacts(moves, moves, 0).filter(({ mover, target }) => target.id < mover.id);
      expect(seen.toSorted()).toEqual(expected.map(nameOf).sort());
      total += seen.length;
    });
    expect(total).toBeGreaterThan(200);
  });
});

/** Now and then a target dashes, jumps, swells, appears or goes: all that a sleeping bullet does not expect. */
function upset(w, rng, kinds) {
  const target = rng.pick(w.all(kinds));
  const { x, y } = place(rng);
  if (rng.chance(0.05)) target.head(randomAngle(rng), speedUpTo(rng, rng.pick([1, 4, 30])));
  if (rng.chance(0.01)) target.warp(x, y);
  if (rng.chance(0.01)) Object.assign(target, { x, y });
  if (rng.chance(0.02)) target.scale = rng.range(0.5, 4);
  if (rng.chance(0.02) && w.count(kinds) < 6) spawnSome(w, rng, kinds, 1, 2);
  if (rng.chance(0.02) && w.count(kinds) > 1) target.remove();
}

const STEERING = (prey) => [
  [],
  [turn(1.5)],
  [accelerate(0.05)],
  [accelerate(0.1, { to: -3 })],
  [gravity(0.04, { angle: 30 })],
  [home(prey, { rate: 2 })],
];

test('over many ticks no contact is missed or invented, however bullets curve and targets surprise them', () => {
  let total = 0;
  forSeeds(25, (rng) => {
    const shapes = new Map();
    const actors = kindsOf(rng, shapes, actor, 'target', 2, () => ({ edges: 'bounce', margin: 0 }));
    const bullets = kindsOf(rng, shapes, bullet, 'shot', 2, () => ({ steps: rng.pick(STEERING(actors)) }));
    const margin = rng.pick([0, 12]);
    const seen = [];
    const note = (target, mover) => seen.push(nameOf({ mover, target }));
    const { run, w } = arena({
      field: [SIDE, SIDE],
      margin: 1e6,
      update: (w) => upset(w, rng, actors),
      contacts: [touch(actors, bullets, note, { pierce: true, margin })],
    });
    spawnSome(w, rng, actors, 1, 2);
    for (let i = 0; i < 50; i++)
      w.fire(rng.pick(bullets), { ...place(rng), angle: randomAngle(rng), speed: speedUpTo(rng, 4) });
    const met = new Set();
    for (let tick = 0; tick < 150; tick++) {
      const before = straightMoves(w, bullets, shapes);
      run.step();
      const shots = w
        .all(bullets)
        .map((b, i) => ({ ...before[i], angle: b.angle, moveX: b.x - before[i].x, moveY: b.y - before[i].y }));
      const expected = allContacts(shots, actorMoves(w, actors, shapes), margin)
        .map(nameOf)
        .filter((name) => !met.has(name));
      expect(seen.splice(0).sort()).toEqual(expected.sort());
      for (const name of expected) met.add(name);
    }
    total += met.size;
  });
  expect(total).toBeGreaterThan(500);
});

test('a world that is copied every tick, so that no bullet ever sleeps, has the hashes of one left alone', () => {
  forSeeds(25, (rng) => {
    const shapes = new Map();
    const actors = kindsOf(rng, shapes, actor, 'target', 2, () => ({ edges: 'bounce', margin: 0 }));
    const options = () => ({
      steps: [...rng.pick([[], [wait(rng.int(1, 90)), veer(100)], [bounce(2)]]), ...rng.pick(STEERING(actors))],
      range: rng.pick([undefined, rng.range(0, 400)]),
      lifetime: rng.pick([undefined, rng.int(1, 200)]),
      margin: rng.pick([0, 30]),
    });
    const bullets = kindsOf(rng, shapes, bullet, 'shot', 3, options);
    const meddle = (_target, shot, w) => {
      const other = w.nearest(bullets, place(w.rng));
      if (w.rng.chance(0.3)) other.speed = w.rng.range(-5, 300);
      if (w.rng.chance(0.3)) other.become(w.rng.pick(bullets));
      if (w.rng.chance(0.3)) shot.angle += 120;
    };
    const update = (w) => {
      upset(w, w.rng, actors);
      const from = { x: w.rng.range(-60, SIDE + 60), y: w.rng.range(-60, SIDE + 60) };
      w.fire(w.rng.pick(bullets), { ...from, ring: 4, angle: randomAngle(w.rng), speed: speedUpTo(w.rng, 5) });
      if (w.rng.chance(0.1)) w.nearest(bullets, from).warp(...Object.values(place(w.rng)));
      if (w.rng.chance(0.1)) w.nearest(bullets, from).scale = w.rng.range(0.5, 5);
    };
    const contacts = [
      touch(actors, bullets, meddle, { pierce: true, margin: 10 }),
      touch(actors[0], bullets, () => {}),
    ];
    const { run, w } = arena({ field: [SIDE, SIDE], update, contacts }, { seed: rng.int(0, 1e6) });
    spawnSome(w, rng, actors, 1, 2);
    let sleepless = run.copy();
    for (let tick = 0; tick < 250; tick++) {
      run.step();
      sleepless = sleepless.copy();
      sleepless.step();
      expect(sleepless.hash()).toBe(run.hash());
    }
  });
});

test('in a crowd, tick after tick, each shot hits the target that brute force finds first', () => {
  forSeeds(6, (rng) => {
    const shapes = new Map();
    const actors = kindsOf(rng, shapes, actor, 'target', 2, () => ({ edges: 'bounce' }));
    const bullets = kindsOf(rng, shapes, bullet, 'shot', 1);
    const seen = [];
    const contacts = [touch(actors, bullets, (target, mover) => seen.push(nameOf({ mover, target })))];
    const { run, w } = arena({ field: [SIDE, SIDE], margin: 1e6, contacts });
    spawnSome(w, rng, actors, 250, 3);
    for (let tick = 0; tick < 4; tick++) {
      for (let i = 0; i < 20; i++) w.fire(bullets[0], { ...place(rng), angle: randomAngle(rng), speed: 150 });
      const shots = straightMoves(w, bullets, shapes);
      run.step();
      const firsts = shots.flatMap((shot) => allContacts([shot], actorMoves(w, actors, shapes), 0).slice(0, 1));
      expect(seen.splice(0).sort()).toEqual(firsts.map(nameOf).sort());
    }
  });
});

test('homing bullets steer at the target that brute force finds nearest, however the targets cluster', () => {
  forSeeds(40, (rng) => {
    const Prey = actor('prey', { radius: 5 });
    const Seeker = bullet('seeker', { speed: 3, steps: [home(Prey)] });
    const { run, w } = arena({ field: [SIDE, SIDE], margin: 1e6 });
    const [width, height] = rng.pick([
      [SIDE, SIDE],
      [SIDE, 30],
      [2, 2],
      [0, SIDE],
      [20 * SIDE, 20 * SIDE],
    ]);
    for (let i = rng.pick([1, 8, 200]); i > 0; i--) {
      // Whole numbers make ties, and a giant takes the grid's other path.
      const spot = { x: rng.int(0, width), y: rng.int(0, height), scale: rng.chance(0.03) ? 50 : 1 };
      w.spawn(Prey, { ...spot, angle: rng.int(0, 3) * 90, speed: rng.int(0, 4) });
    }
    for (let i = 0; i < 40; i++) w.fire(Seeker, { x: rng.int(-300, 900), y: rng.int(-300, 900) });
    for (let tick = 0; tick < 5; tick++) {
      const starts = w.all(Seeker).map(({ x, y }) => ({ x, y }));
      run.step();
      for (const [i, seeker] of w.all(Seeker).entries()) {
        const away = ({ x, y }) => (x - starts[i].x) ** 2 + (y - starts[i].y) ** 2;
        const prey = w.all(Prey).reduce((best, each) => (away(each) < away(best) ? each : best));
        if (away(prey) === 0) continue;
        expect(seeker.vx).toBeCloseTo((3 * (prey.x - starts[i].x)) / Math.sqrt(away(prey)), 9);
        expect(seeker.vy).toBeCloseTo((3 * (prey.y - starts[i].y)) / Math.sqrt(away(prey)), 9);
      }
      if (w.count(Prey) > 1) rng.pick(w.all(Prey)).remove();
    }
  });
});

test('nearest, within, cancel and count agree with brute force for actors and bullets', () => {
  forSeeds(60, (rng) => {
    const shapes = new Map();
    const actors = kindsOf(rng, shapes, actor, 'target', 2);
    const bullets = kindsOf(rng, shapes, bullet, 'shot', 2);
    const { run, w } = arena({ field: [SIDE, SIDE], margin: 1e6 });
    spawnSome(w, rng, actors, 30, 1000);
    for (let i = 0; i < 60; i++)
      w.fire(rng.pick(bullets), { ...place(rng), angle: randomAngle(rng), speed: speedUpTo(rng, 1000), ring: 2 });
    if (rng.chance(0.7)) run.step();
    const centre = place(rng);
    const radius = rng.range(0, 400);
    const away = ({ x, y }) => (x - centre.x) ** 2 + (y - centre.y) ** 2;
    const reaches = (thing) =>
      gap({ ...posed(thing, shapes), x: thing.x, y: thing.y }, { ...centre, angle: 0, scale: 1, shape: { radius } }) <=
      0;
    const ids = (things) => things.map(({ id }) => id);
    for (const kinds of [actors, bullets]) {
      for (const thing of w.all(kinds)) if (rng.chance(0.2)) thing.remove();
      const byDistance = w.all(kinds).sort((a, b) => away(a) - away(b) || a.id - b.id);
      expect(w.count(kinds)).toBe(byDistance.length);
      expect(w.nearest(kinds, centre).id).toBe(byDistance[0].id);
      expect(w.nearest(kinds, centre, radius)?.id).toBe(byDistance.find((thing) => away(thing) <= radius ** 2)?.id);
      expect(ids(w.within(kinds, centre, radius))).toEqual(ids(byDistance.filter(reaches)));
    }
    const spared = ids(w.all(bullets).filter((thing) => !reaches(thing)));
    expect(w.count(bullets) - w.cancel(bullets, { within: { ...centre, radius } })).toBe(spared.length);
    expect(ids(w.all(bullets))).toEqual(spared);
  });
});
