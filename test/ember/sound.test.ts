import { readdirSync, readFileSync } from 'node:fs';
import { start } from 'tamaya';
import { soundRuleFor } from 'tamaya/browser';
import { expect, test, vi } from 'vitest';
import { emberFrom } from '../../games/ember/rules/index.ts';
import sound from '../../games/ember/sound/index.ts';
import { ironHour, nightWatch } from '../../games/ember/sound/tune.ts';

// The drawing library looks at the browser's name as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

test('every cue that the rules name is heard, but for the single embers of a detonation', () => {
  const folder = new URL('../../games/ember/rules/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const source = files.map((name) => readFileSync(new URL(name, folder), 'utf8')).join('');
  const cues = [...source.matchAll(/\.cue\('([\w-]+)'/g)].map(([, name]) => name);
  expect(cues.filter((name) => [soundRuleFor(sound, { name })?.play ?? []].flat().length === 0)).toEqual(['blown']);
});

test('the theme has 32 bars at 120 BPM, and gives way to another for a boss', () => {
  expect([nightWatch.bars, nightWatch.bpm]).toEqual([32, 120]);
  const tunes = [4, 5, 20].map((wave) => {
    const run = start(emberFrom({ wave }));
    run.step();
    return sound.tuneFor(run.world);
  });
  expect(tunes.map((tune) => tune === ironHour)).toEqual([false, true, true]);
});

test('in both tunes every part plays, and every long note is in its chord', () => {
  for (const { notes, parts } of [nightWatch, ironHour]) {
    expect(new Set(notes.map(({ part }) => part))).toEqual(new Set(Object.keys(parts)));
    const clashes = ({ pitches, chord }) =>
      pitches.some((pitch) => !chord.tones.includes((pitch - chord.root + 120) % 12));
    expect(
      notes.filter((note) => note.length > 0.25 && clashes(note)).map(({ part, at }) => `${part} at ${at}`),
    ).toEqual([]);
  }
});
