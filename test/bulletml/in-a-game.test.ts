import { bounce, DOWN, bullet as defineBullet, LEFT, polar, start } from 'tamaya';
import { bulletml } from 'tamaya/bulletml';
import { expect, test } from 'vitest';
import {
  action,
  bullet,
  changeDirection,
  changeSpeed,
  direction,
  file,
  fire,
  ref,
  repeat,
  speed,
  tag,
  top,
  VANISH,
  wait,
} from '../support/bulletml.ts';
import { actor, advance, game, named, rounded, touch } from '../support/worlds.ts';

const Orb = defineBullet('orb', { radius: 3 });
const Pod = defineBullet('pod', { radius: 8 });
const Boss = actor('boss');
const Ship = actor('ship', { radius: 3 });

const pods = bulletml(
  file(
    top(repeat(6, fire(direction('$rand*40-20'), speed(2), ref('bullet', 'pod')), wait(5))),
    tag(
      'bullet',
      'pod',
    )(action(changeDirection(0, 40), repeat(8, wait(10), fire(direction('$rand*360'), bullet())), VANISH)),
  ),
  'pods.xml',
);

function fight(pattern, setting = {}, options = {}) {
  const run = start(
    game({
      id: 'fight',
      field: [400, 500],
      player: Ship,
      setup: (w) => [w.spawn(Boss, { x: 200, y: 100 }), w.spawn(Ship, { x: 200, y: 200 })],
      phases: [{ name: 'attack', script: (w) => pattern(w.one(Boss), { bullet: Orb, ...setting }) }, { name: 'after' }],
      ...options,
    }),
  );
  return { run, w: run.world };
}

test('labels choose kinds, and the bullets belong to the actor', () => {
  const { run, w } = fight(pods, { kinds: { pod: Pod } });
  advance(run, 15);
  expect([w.count(Pod), w.count(Orb), w.one(Boss).inFlight(Orb)]).toEqual([3, 1, 1]);
});

test('a label that the file does not have is a mistake', () => {
  expect(() => fight(pods, { kinds: { pud: Pod } }).run.step()).toThrow(
    'pods.xml has no <bullet> labelled "pud"; its labels are "pod"',
  );
});

test('its bullets graze, hit and can be cancelled, and then fire no more', () => {
  const contacts = [
    touch(Ship, Pod, () => {}, { margin: 30, pierce: true }),
    touch(Ship, Pod, (_ship, _pod, w) => w.cancel([Pod, Orb])),
  ];
  const { run, w } = fight(pods, { kinds: { pod: Pod } }, { contacts });
  const cues = advance(run, 70);
  expect(['grazed', 'hit', 'cancelled'].map((name) => named(cues, name).length > 0)).toEqual([true, true, true]);
  expect([named(advance(run, 60), 'fired'), w.count([Pod, Orb])]).toEqual([[], 0]);
});

test('scripted bullets outlive the phase, and a copy of them runs the same', () => {
  const { run, w } = fight(pods, { kinds: { pod: Pod } });
  advance(run, 200);
  const [, after] = run.checkpoints;
  const resumed = after.resume();
  expect([after.tick, resumed.world.count(Pod)]).toEqual([31, 6]);
  expect(named(advance(resumed, w.tick - after.tick), 'fired').length).toBeGreaterThan(30);
  expect(resumed.hash()).toBe(run.hash());
});

test("the hash sees what a bullet's script has yet to do", () => {
  const hashWith = (ticks) => {
    const { run } = fight(bulletml(file(top(fire(bullet(action(wait('$rank*100'), VANISH)))))), { rank: ticks / 100 });
    advance(run, 5);
    return run.hash();
  };
  expect(hashWith(50)).not.toBe(hashWith(60));
});

test('it aims at the player, a kind, an actor or a place, and down when the target is gone', () => {
  const aimed = bulletml(file(top(fire(bullet()))));
  const Decoy = actor('decoy');
  const angleAt = (choose) => {
    const { run, w } = fight((boss, setting) => aimed(boss, { ...setting, target: choose(boss.world) }));
    w.one(Ship).warp(300, 200);
    w.spawn(Decoy, { x: 100, y: 100 });
    run.step();
    return Math.abs(w.all(Orb)[0].angle);
  };
  const targets = [
    () => undefined,
    () => Decoy,
    (w) => w.one(Decoy),
    () => ({ x: 300, y: 100 }),
    (w) => w.one(Ship).remove(),
  ];
  expect(rounded(targets.map(angleAt))).toEqual([45, 180, 180, 0, 90]);
});

test('it moves its actor only if asked', () => {
  const dive = bulletml(file(top(changeSpeed(2, 1), wait(10), changeSpeed(0, 1))));
  const heights = [false, true].map((moves) => {
    const { run, w } = fight(dive, { moves });
    advance(run, 30);
    return w.one(Boss).y;
  });
  expect(heights).toEqual([100, 120]);
});

test('a script goes on from the course that a bounce gave its bullet', () => {
  const Rubber = defineBullet('rubber', { steps: [bounce()] });
  const text = file(top(fire(direction(90, 'absolute'), speed(10), bullet(action(changeSpeed(20, 25))))));
  const { run, w } = fight(bulletml(text), { bullet: Rubber });
  advance(run, 30);
  expect(rounded([w.all(Rubber)[0].vx])).toEqual([-20]);
});

test('a pattern with no wait can be run in a loop', () => {
  const single = bulletml(file(top(fire(bullet()))));
  const { run, w } = fight(function* (boss, setting) {
    while (true) yield* single(boss, setting);
  });
  advance(run, 5);
  expect(w.count(Orb)).toBe(5);
});

const CENTRE = { x: 2000, y: 2000 };

/** Where the boss and its bullets are after a second, from where the boss began. */
function turnedTo(angle, pattern, setting = {}) {
  const setup = (w) => w.spawn(Boss, CENTRE);
  const { run, w } = fight(pattern, { angle, ...setting }, { field: [4000, 4000], setup });
  advance(run, 60);
  return [w.one(Boss), ...w.all(Orb)].map(({ x, y }) => ({ x: x - CENTRE.x, y: y - CENTRE.y }));
}

const PUSH = '<accel><horizontal>1</horizontal><vertical>2</vertical><term>10</term></accel>';

test.each([LEFT, 0, 217])('an angle of %i turns shots, changes, pushes and the actor alike', (angle) => {
  const pattern = bulletml(`<bulletml><action label="top">
    ${PUSH}<changeSpeed><speed>1</speed><term>5</term></changeSpeed>
    <fire><direction type="absolute">0</direction><bullet><action><wait>5</wait>${PUSH}</action></bullet></fire>
    <fire><direction type="aim">20</direction><bullet><action>
      <changeDirection><direction type="absolute">100</direction><term>20</term></changeDirection>
      <wait>30</wait><fire><bullet/></fire>
    </action></bullet></fire>
    <wait>100</wait>
  </action></bulletml>`);
  const [upright, turned] = [DOWN, angle].map((way) =>
    turnedTo(way, pattern, { moves: true, target: polar(CENTRE, way + 30, 300) }),
  );
  expect(turned).toHaveLength(4);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of(((angle - DOWN) * Math.PI) / 180));
  expect(turned).toEqual(
    upright.map(({ x, y }) => ({ x: expect.closeTo(x * cos - y * sin, 5), y: expect.closeTo(x * sin + y * cos, 5) })),
  );
});

test('a horizontal file that is turned to the left flies as it is written', () => {
  const written = (type) =>
    bulletml(`<bulletml type="${type}"><action label="top">
      <fire><direction type="absolute">270</direction><bullet><action>${PUSH}</action></bullet></fire>
    </action></bulletml>`);
  const [, { x, y }] = turnedTo(DOWN, written('vertical'));
  expect(turnedTo(LEFT, written('horizontal'))[1]).toEqual({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });
});
