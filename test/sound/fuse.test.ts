import { readdirSync, readFileSync } from 'node:fs';
import { soundRuleFor } from 'tamaya/browser';
import { describe, expect, test, vi } from 'vitest';
import { SCENES } from '../../games/fuse/rules/index.ts';
import { BOSS_TUNES } from '../../games/fuse/sound/boss-tunes.ts';
import soundtrack from '../../games/fuse/sound/index.ts';
import { ending, STAGE_TUNES } from '../../games/fuse/sound/stage-tunes.ts';
import { NAMES } from '../../games/fuse/words.ts';
import { strayNotes } from './harmony.ts';

// The drawing library looks at the browser's name as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const SONGS = [...STAGE_TUNES, ...BOSS_TUNES];

describe.each(SONGS.map((tune, index) => [index + 1, tune]))('tune %i', (_number, tune) => {
  test('has 32 bars at 150 BPM, in which every part plays and the lead rests for the bridge', () => {
    expect([tune.bars, tune.bpm]).toEqual([32, 150]);
    expect(new Set(tune.notes.map(({ part }) => part))).toEqual(new Set(Object.keys(tune.parts)));
    expect(tune.notes.filter(({ part, at }) => part === 'lead' && at >= 16 && at < 24)).toEqual([]);
  });

  test('has every note in its key or its chord, and long ones in the chord', () => {
    expect(strayNotes(tune)).toEqual([]);
  });
});

test('the ending is in tune too', () => {
  expect(strayNotes(ending)).toEqual([]);
});

test('each stage, each boss and the ending has a tune of its own, and a boss falls in silence', () => {
  const heard = SCENES.map(({ name }) => soundtrack.tuneFor({ phase: { name } }));
  const changes = heard.filter((tune, i) => tune !== heard[i - 1]);
  expect(changes).toEqual([...STAGE_TUNES.flatMap((tune, i) => [tune, BOSS_TUNES[i], undefined]), ending]);
  expect(new Set(changes).size).toBe(10);
});

test('every cue that the rules name is heard', () => {
  const folder = new URL('../../games/fuse/rules/', import.meta.url);
  const sources = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const text = sources.map((file) => readFileSync(new URL(file, folder), 'utf8')).join();
  const named = new Set([...text.matchAll(/\.cue\('([\w-]+)'/g)].map(([, name]) => name));
  expect(named.size).toBeGreaterThan(25);
  const isHeard = (name) => [soundRuleFor(soundtrack, { name })?.play ?? []].flat().length > 0;
  // A leap always comes with a burn.
  expect([...named].filter((name) => !isHeard(name))).toEqual(['leap']);
});

test('every stage, boss and attack is named in both languages', () => {
  const named = SCENES.filter(({ part }) => part === 'waves' || part === 'attack');
  const names = new Set(named.flatMap(({ name, stage }) => [name, stage.boss.name]));
  expect(new Set(Object.keys(NAMES))).toEqual(names);
  for (const { ja } of Object.values(NAMES)) expect(ja).not.toMatch(/[a-z]/i);
});
