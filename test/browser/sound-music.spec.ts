// How the mixer plays a tune, rendered offline.
import { expect } from '@playwright/test';
import { SILENT, test } from './support/sound-fixture.ts';

test('the tune loops on the beat, and danger brings a part in at a bar line', async ({ page }) => {
  const { lead, drum } = await page.evaluate(async () => {
    const { voices } = await bundle.record({
      soundtrack: { tune: bundle.scale, danger: (world) => (world.tick > 80 ? 0.5 : 0) },
      seconds: 4,
      onTick({ mixer, tick, emit }) {
        if (tick === 0) mixer.startMusic();
        emit();
      },
    });
    const beats = (list) => list.map(({ at }) => Number(((at - voices[0].at) * 4).toFixed(4)));
    const isDrum = ({ buffer }) => buffer.duration < 0.1;
    return { lead: beats(voices.filter((voice) => !isDrum(voice))), drum: beats(voices.filter(isDrum)) };
  });
  expect(lead.slice(0, 16)).toEqual([...Array(16).keys()]);
  expect(drum.slice(0, 4)).toEqual([8, 10, 12, 14]);
});

test('a pause holds the tune in its place and lets menus sound, and stopping fades it out', async ({ page }) => {
  const result = await page.evaluate(async () => {
    const sound = await bundle.record({
      soundtrack: { tune: bundle.scale },
      seconds: 4.5,
      onTick({ mixer, tick }) {
        if (tick === 0) mixer.startMusic();
        if (tick === 30 || tick === 126) mixer.setPaused(tick === 30);
        if (tick === 90) mixer.menu('move');
        if (tick === 180) mixer.stopMusic();
      },
    });
    const [paused, menu, resumed, fading, stopped] = [0.8, 1.5, 2.2, 3, 4].map((at) => sound.level(at, at + 0.2));
    const { voices } = sound;
    return { paused, menu, resumed, fading, stopped, beat: (voices.at(-1).at - voices[0].at - 1.6) * 4 };
  });
  expect(Math.max(result.paused, result.stopped)).toBeLessThan(SILENT);
  expect(Math.min(result.menu, result.resumed, result.fading)).toBeGreaterThan(-45);
  expect(result.beat).toBeCloseTo(Math.round(result.beat), 1);
});

test('a death that wins the game has its bang before the fanfare, and the tune ends', async ({ page }) => {
  const starts = await page.evaluate(async () => {
    const { voices } = await bundle.record({
      soundtrack: { tune: bundle.scale },
      seconds: 2,
      onTick({ mixer, tick, world, emit }) {
        if (tick === 0) mixer.startMusic();
        if (tick !== 30) return;
        world.outcome = 'won';
        emit({ name: 'died', kind: bundle.Giant }, { name: 'won' });
      },
    });
    return voices.map(({ at }) => at).filter((at) => at > 1);
  });
  expect(starts).toEqual([expect.closeTo(2.5, 1), expect.closeTo(2.8, 1)]);
});

test('the music makes room for an effect as loud as a warning, and comes back', async ({ page }) => {
  const [before, during, after] = await page.evaluate(async () => {
    const mute = { layers: [{ wave: 'sine', gain: 0, decay: 2 }] };
    const sound = await bundle.record({
      soundtrack: { tune: bundle.scale, effects: [{ cue: 'alarm', play: mute }] },
      seconds: 5,
      onTick({ mixer, tick, emit }) {
        if (tick === 0) mixer.startMusic();
        if (tick === 60) emit({ name: 'alarm' });
      },
    });
    return [0.5, 1.5, 4.5].map((at) => sound.level(at, at + 0.5));
  });
  expect(during).toBeCloseTo(before - 6, 0);
  expect(after).toBeCloseTo(before, 0);
});

test('the tune follows the world: on a bar line, in its own key, and keeping only what is heard', async ({ page }) => {
  const { notes, rates, renders, end } = await page.evaluate(async () => {
    const [first, second] = [bundle.drone('C major', 0.2), bundle.drone('D major', 0.3)];
    const tuneFor = ({ tick }) => (tick < 70 ? first : tick < 190 ? second : tick < 290 ? first : undefined);
    const renders = bundle.watchRenders();
    const sound = await bundle.record({
      soundtrack: { tune: first, tuneFor, effects: [{ cue: 'ping', play: bundle.beep({ pitch: 'key' }, 0.05) }] },
      seconds: 7.5,
      async onTick({ mixer, tick, emit }) {
        if (tick === 0) renders.count = 0;
        if (tick === 0) mixer.startMusic();
        emit(...(tick === 30 || tick === 170 ? [{ name: 'ping' }] : []));
        if (tick === 70 || tick === 190) await renders.reach(tick === 70 ? 2 : 4);
      },
    });
    const music = sound.voices.filter(({ buffer }) => buffer.duration > 0.15);
    return {
      notes: music.map(({ at, buffer }) => `${(at - music[0].at).toFixed(2)} ${buffer.duration < 0.25 ? 'a' : 'b'}`),
      rates: sound.voices.filter(({ buffer }) => buffer.duration < 0.15).map(({ rate }) => 12 * Math.log2(rate)),
      renders: renders.count,
      end: sound.level(7.2),
    };
  });
  expect(notes.slice(0, 10).join()).toBe('0.00 a,0.50 a,1.00 a,1.50 a,2.00 b,2.50 b,3.00 b,3.50 b,4.00 a,4.50 a');
  expect(rates).toEqual([expect.closeTo(0), expect.closeTo(2)]);
  // The first tune's two notes had been forgotten, and so were rendered again.
  expect(renders).toBe(4);
  expect(end).toBeLessThan(SILENT);
});

test('a cue’s value can pick the step of the pentatonic scale', async ({ page }) => {
  const semitones = await page.evaluate(async () => {
    const values = [[3], [1], [2, 6], [0], [Number.NaN]];
    const { voices } = await bundle.record({
      soundtrack: { effects: [{ cue: 'ping', play: bundle.beep({ pitch: 'value' }) }] },
      seconds: 0.2,
      onTick: ({ tick, emit }) => emit(...(values[tick] ?? []).map((value) => ({ name: 'ping', value }))),
    });
    return voices.map(({ rate }) => Math.round(12 * Math.log2(rate)));
  });
  expect(semitones).toEqual([4, 0, 12, 0, 0]);
});

test('a rule with a condition leaves other cues to the next rule', async ({ page }) => {
  const isLong = await page.evaluate(async () => {
    const when = (cue, world) => cue.value > 1 && world.tick < 2;
    const effects = [
      { cue: 'ping', when, play: bundle.beep({}, 0.3) },
      { cue: 'ping', play: bundle.beep() },
    ];
    const { voices } = await bundle.record({
      soundtrack: { effects },
      seconds: 0.1,
      onTick: ({ tick, emit }) => tick < 3 && emit({ name: 'ping', value: tick + 1 }),
    });
    return voices.map(({ buffer }) => buffer.duration > 0.2);
  });
  expect(isLong).toEqual([false, true, false]);
});
