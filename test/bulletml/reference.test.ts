// Against libbulletml. Neither its answers nor other people's patterns are part of this project, so these tests run
// only where they are given: see the BulletML page of the manual.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { trace } from 'tamaya/bots';
import { bulletml } from 'tamaya/bulletml';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  action,
  bulletsOf,
  changeDirection,
  changeSpeed,
  direction,
  expectSamples,
  ref,
  repeat,
  speed,
  tag,
  term,
  VANISH,
  wait,
} from '../support/bulletml.ts';
import { forSeeds } from '../support/seeds.ts';

const { BULLETML_REFERENCE, BULLETML_ORACLE } = process.env;

function expectAnswer(input, { rank, rand, samples, chaotic }) {
  let places = [];
  const listed = samples.find(({ positions }) => positions);
  const afterTick = (run) => {
    if (run.world.tick === listed?.tick) places = bulletsOf(run);
  };
  const ticks = samples.map(({ tick }) => tick);
  expectSamples(trace(bulletml(input), ticks, { rank, fixedRand: rand, afterTick }), samples, { countsOnly: chaotic });
  for (const [x, y] of chaotic ? [] : (listed?.positions ?? [])) {
    const match = places.findIndex((place) => Math.abs(place.x - x) <= 0.01 && Math.abs(place.y - y) <= 0.01);
    expect(match, `a bullet at (${x}, ${y})`).not.toBe(-1);
    places.splice(match, 1);
  }
}

describe.skipIf(!BULLETML_REFERENCE)('real patterns', () => {
  const lines = BULLETML_REFERENCE
    ? readFileSync(join(BULLETML_REFERENCE, 'expected.jsonl'), 'utf8').trim().split('\n')
    : [];
  const read = (file) => readFileSync(join(BULLETML_REFERENCE, 'files', file));

  test.each(lines.map((line) => JSON.parse(line)))('$file at rank $rank', (answer) =>
    expectAnswer(read(answer.file), answer),
  );

  test('the empty template is refused', () => {
    expect(() => bulletml(read('official-samples/template.xml'))).toThrow(
      'there is no <action> whose label begins with "top"',
    );
  });
});

/** A random pattern in the part of the language that libbulletml can run. References point only forward, so it ends. */
function randomPattern(rng) {
  const LEVELS = 3;
  const some = (most, make) => Array.from({ length: rng.int(0, most) }, make).join('');
  const maybe = (make) => (rng.chance(0.5) ? make() : '');
  const number = (low, high) => {
    const value = rng.range(low, high).toFixed(2);
    return rng.pick([value, value, `${value}*$rank`, `${value}+$rand/2`, `(${value}-$${rng.int(1, 3)})*0.9`]);
  };
  const type = (...more) => rng.pick([undefined, 'absolute', 'relative', 'sequence', ...more]);
  const course = () =>
    maybe(() => direction(number(-400, 400), type('aim'))) + maybe(() => speed(number(-1, 3), type()));
  const reference = (kind, level) =>
    ref(kind, `${kind}${rng.int(level + 1, LEVELS)}`, ...Array.from({ length: rng.int(0, 3) }, () => number(0, 4)));
  const actionOrRef = (level) => (rng.chance(0.6) ? action(commands(level + 1)) : reference('action', level));
  const bulletParts = (level) => course() + (level < LEVELS ? some(3, () => actionOrRef(level)) : '');
  const fireParts = (level) =>
    course() + (level < LEVELS && rng.chance(0.4) ? reference('bullet', level) : tag('bullet')(bulletParts(level)));
  const axis = (name) => maybe(() => tag(name, type())(number(-0.3, 0.3)));
  const command = (level) =>
    rng.pick([
      () => wait(number(-1, 25)),
      () => wait(number(-1, 5)),
      () => tag('fire')(fireParts(level)),
      () => tag('fire')(fireParts(level)),
      () => changeSpeed(number(-0.5, 1), number(-1, 20), type()),
      () => changeDirection(number(-400, 400), number(-1, 20), type('aim')),
      () => tag('accel')(axis('horizontal'), axis('vertical'), term(number(-1, 20))),
      () => (rng.chance(0.2) ? VANISH : ''),
      ...(level < LEVELS
        ? [() => repeat(number(-1, 4), commands(level + 1)), () => actionOrRef(level), () => reference('fire', level)]
        : []),
    ])();
  const commands = (level) => command(level) + some(12 - 2 * level, () => command(level));
  const library = [1, 2, 3].flatMap((level) => [
    tag('action', `action${level}`)(commands(level)),
    tag('bullet', `bullet${level}`)(bulletParts(level)),
    tag('fire', `fire${level}`)(fireParts(level)),
  ]);
  return tag('bulletml', rng.pick([undefined, 'horizontal']))(
    tag('action', 'top1')(commands(0)),
    tag('action', 'top2')(commands(0)),
    ...library,
  );
}

test.skipIf(!BULLETML_ORACLE)('random patterns give what libbulletml gives', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tamaya-bulletml-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let fired = 0;
  forSeeds(500, (rng) => {
    const text = randomPattern(rng);
    writeFileSync(join(folder, 'random.xml'), text);
    const settings = [rng.range(0.1, 1), rng.range(0.1, 1)].map((value) => value.toFixed(3));
    const answer = JSON.parse(
      spawnSync(BULLETML_ORACLE, [join(folder, 'random.xml'), ...settings], { encoding: 'utf8' }).stdout,
    );
    expectAnswer(text, answer);
    fired += answer.samples.at(-1)?.fired ?? 0;
  });
  expect(fired).toBeGreaterThan(10_000);
});
