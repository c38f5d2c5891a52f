import { readFileSync } from 'node:fs';
import { createMixer, soundRuleFor } from 'tamaya/browser';
import { describe, expect, test, vi } from 'vitest';
import { classics } from '../browser/support/sound-classics.ts';
import { above, strayNotes } from './harmony.ts';

// The drawing library looks at the browser's name as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

describe.each([
  ['boss', 150],
  ['circles', 132],
  ['machine-gun', 120],
  ['cannons', 96],
])('%s', (id, bpm) => {
  const { soundtrack } = classics[id];
  const { tune } = soundtrack;
  const lead = tune.notes.filter(({ part }) => part === 'lead');

  test('every cue has an effect or is silent on purpose, and danger rises and falls', async () => {
    const { play } = classics[id];
    const unmapped = new Set();
    const dangers = [];
    for (const bot of ['idle', 'naive', 'skilled']) {
      const { run, step } = play(bot);
      while (run.world.outcome === undefined) {
        for (const cue of step()) if (!soundRuleFor(soundtrack, cue)) unmapped.add(`${cue.name} ${cue.kind?.name}`);
        if (run.world.tick % 30 === 1) dangers.push(soundtrack.danger(run.world));
      }
    }
    expect([...unmapped]).toEqual([]);
    const thresholds = Object.values(tune.parts).flatMap(({ danger }) => danger ?? []);
    expect(Math.min(...dangers)).toBeLessThan(Math.min(...thresholds));
    expect(Math.max(...dangers)).toBeGreaterThanOrEqual(Math.max(...thresholds));
  });

  test('cues that the rules name, however rare, are heard', () => {
    const rules = readFileSync(new URL(`../../games/classics/${id}/rules.ts`, import.meta.url), 'utf8');
    const named = [...rules.matchAll(/\.cue\(([^,)]*)/g)].flatMap(([, name]) => name.match(/(?<=')[\w-]+(?=')/g));
    const isHeard = (name) => [soundRuleFor(soundtrack, { name })?.play ?? []].flat().length > 0;
    expect([...named, 'lost'].filter((name) => !isHeard(name))).toEqual([]);
  });

  test('the tune has 32 bars at its tempo, and every part plays', () => {
    expect([tune.bars, tune.bpm]).toEqual([32, bpm]);
    expect(new Set(tune.notes.map(({ part }) => part))).toEqual(new Set(Object.keys(tune.parts)));
    expect(Object.keys(tune.parts)).toEqual(expect.arrayContaining(['kick', 'bass', 'pad', 'lead']));
  });

  test('every note is in the key or its chord, and long ones in the chord', () => {
    expect(strayNotes(tune)).toEqual([]);
  });

  test('the motif returns and comes to rest on the tonic, and then the lead gives way for a section', () => {
    const bars = (from, to) => lead.filter(({ at }) => at >= from && at < to).map(({ pitches }) => pitches[0]);
    expect(bars(8, 12)).toEqual(bars(0, 4));
    expect(bars(15, 16).map((pitch) => above(tune.key.root, pitch))).toEqual([0]);
    expect(bars(16, 24)).toEqual([]);
  });

  test('with no Web Audio the mixer is silent, throws nothing and leaves the world alone', async () => {
    const { game, play } = classics[id];
    const mixer = createMixer();
    await mixer.load(game, soundtrack);
    mixer.unlock();
    mixer.startMusic();
    mixer.menu('confirm');
    const [heard, unheard] = [play(), play()];
    for (let tick = 0; tick < 1200; tick++) {
      mixer.afterTick(heard.run, heard.step());
      unheard.step();
    }
    mixer.destroy();
    expect(heard.run.hash()).toBe(unheard.run.hash());
  });
});

test('each classic has a key of its own', () => {
  expect(new Set(Object.values(classics).map(({ soundtrack }) => soundtrack.tune.key.root)).size).toBe(4);
});

test.each([
  [{ wave: 'sine', hz: [440, 0], decay: 1 }, "a layer's hz must be more than 0, but is 440,0"],
  [{ wave: 'sine', at: Number.NaN, decay: 1 }, "a layer's at must be at least 0, but is NaN"],
  [{ wave: 'sine' }, "a layer's decay must be more than 0, but is undefined"],
  [{ wave: 'saw', decay: 1 }, "a layer's wave must be one of sine, triangle, square, sawtooth, noise, but is saw"],
])('a layer that cannot be played is named: %j', async (layer, message) => {
  const { game } = classics.boss;
  const loading = createMixer().load(game, { effects: [{ cue: 'won', play: { layers: [layer] } }] });
  await expect(loading).rejects.toThrow(`${message}, in the soundtrack of "boss"`);
});
