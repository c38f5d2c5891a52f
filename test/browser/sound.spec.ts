// The mixer's output, rendered offline through the graph that live play uses.
import { expect } from '@playwright/test';
import { SILENT, test } from './support/sound-fixture.ts';

for (const id of ['circles', 'boss', 'machine-gun', 'cannons']) {
  test(`${id}: the loudest moment peaks under 1.0, and its gunfire is 12 dB below a warning`, async ({ page }) => {
    const { peak, level, margin } = await page.evaluate(async (id) => {
      const moment = await bundle.recordLoudestMoment(bundle.classics[id]);
      const { warning, gunfire } = await bundle.measureGunfire(bundle.classics[id]);
      return { peak: moment.peak, level: moment.level(), margin: warning - gunfire };
    }, id);
    expect(peak).toBeLessThan(1);
    expect(level).toBeGreaterThan(-24);
    expect(margin).toBeGreaterThanOrEqual(12);
    expect(margin).toBeLessThan(20);
  });
}

test('200 shots in one tick make one voice, no louder than one shot', async ({ page }) => {
  const [one, many] = await page.evaluate(async () => {
    const { record, Ship } = bundle;
    const results = [];
    for (const length of [1, 200]) {
      const shots = Array.from({ length }, () => ({ name: 'fired', other: Ship }));
      const { voices, peak } = await record({ seconds: 1, onTick: ({ tick, emit }) => tick === 30 && emit(...shots) });
      results.push({ voices: voices.length, peak });
    }
    return results;
  });
  expect(many.voices).toBe(1);
  expect(many.peak).toBeGreaterThan(0.05);
  expect(many.peak).toBeLessThan(Math.min(1, one.peak * 1.5));
});

test('an effect has four voices and all have 24, and the limiter holds them at 40 dB too loud', async ({ page }) => {
  const result = await page.evaluate(async () => {
    const flood = (length) => {
      const effects = Array.from({ length }, (_, i) => ({ cue: `${i}`, play: bundle.beep({ volume: 40 }, 1) }));
      const cues = effects.map(({ cue }) => ({ name: cue }));
      return bundle.record({ soundtrack: { effects }, seconds: 1, onTick: ({ emit }) => emit(...cues) });
    };
    const [one, all] = [await flood(1), await flood(30)];
    return { one: one.mostVoices, all: all.mostVoices, peak: all.peak };
  });
  expect(result).toMatchObject({ one: 4, all: 24 });
  expect(result.peak).toBeGreaterThan(0.8);
  expect(result.peak).toBeLessThan(1);
});

test('a flood of quiet effects never cuts off a loud one', async ({ page }) => {
  const lasted = await page.evaluate(async () => {
    const quiet = Array.from({ length: 30 }, (_, i) => ({ cue: `${i}`, play: bundle.beep({ volume: -35 }) }));
    const { voices } = await bundle.record({
      soundtrack: { effects: [{ cue: 'alarm', play: bundle.beep({}, 1) }, ...quiet] },
      seconds: 1.5,
      onTick: ({ tick, emit }) =>
        emit(...(tick === 0 ? ['alarm'] : quiet.map(({ cue }) => cue)).map((name) => ({ name }))),
    });
    return voices[0].end - voices[0].at;
  });
  expect(lasted).toBeGreaterThan(0.95);
});

test('effects are panned by x, and share a reverb that outlasts them', async ({ page }) => {
  const { leanings, tail } = await page.evaluate(async () => {
    const places = { 30: 0, 60: 200, 90: 9000 };
    const sound = await bundle.record({
      soundtrack: { effects: [{ cue: 'beep', play: bundle.beep({ reverb: 0.1 }) }] },
      seconds: 2.5,
      onTick: ({ tick, emit }) => tick in places && emit({ name: 'beep', x: places[tick] }),
    });
    const leaning = (at) => sound.level(at, at + 0.05, [1]) - sound.level(at, at + 0.05, [0]);
    return { leanings: [0.5, 1, 1.5].map(leaning), tail: sound.level(1.8, 2) };
  });
  expect(leanings[0]).toBeLessThan(-9);
  expect(Math.abs(leanings[1])).toBeLessThan(1);
  expect(leanings[2]).toBeGreaterThan(9);
  expect(tail).toBeGreaterThan(SILENT);
});

test('the three volumes are separate', async ({ page }) => {
  const [full, noMusic, noEffects, half, off] = await page.evaluate(async () => {
    const results = [];
    for (const volumes of [{}, { music: 0 }, { effects: 0 }, { master: 0.5 }, { master: 0 }]) {
      const sound = await bundle.record({
        soundtrack: { tune: bundle.scale, effects: [{ cue: 'beep', play: bundle.beep({ reverb: 0 }) }] },
        seconds: 2,
        onTick({ mixer, tick, emit }) {
          if (tick === 0) mixer.setVolumes({ master: 1, music: 1, effects: 1, ...volumes });
          if (tick === 30) emit({ name: 'beep' });
          if (tick === 60) mixer.startMusic();
        },
      });
      results.push({ effects: sound.level(0.5, 1), music: sound.level(1, 2) });
    }
    return results;
  });
  expect(Math.min(full.effects, full.music)).toBeGreaterThan(-35);
  expect(noMusic.effects).toBeCloseTo(full.effects, 0);
  expect(noEffects.music).toBeCloseTo(full.music, 0);
  expect(half.music).toBeCloseTo(full.music - 12, 0);
  expect(Math.max(noMusic.music, noEffects.effects, off.music, off.effects)).toBeLessThan(SILENT);
});

test('pitch varies by 4%, and chains climb the pentatonic scale of the key until they break', async ({ page }) => {
  const { varied, chain } = await page.evaluate(async () => {
    const rates = async (options, isDue) => {
      const soundtrack = { tune: bundle.scale, effects: [{ cue: 'beep', play: bundle.beep(options) }] };
      const onTick = ({ tick, emit }) => isDue(tick) && emit({ name: 'beep' });
      return (await bundle.record({ soundtrack, seconds: 2, onTick })).voices.map(({ rate }) => rate);
    };
    return { varied: await rates({}, () => true), chain: await rates({ pitch: 'chain' }, (t) => t < 12 || t === 90) };
  });
  expect(Math.min(...varied)).toBeGreaterThanOrEqual(0.96);
  expect(Math.max(...varied)).toBeLessThanOrEqual(1.04);
  expect(Math.max(...varied) - Math.min(...varied)).toBeGreaterThan(0.07);
  // D minor, in semitones above C.
  expect(chain.map((rate) => Math.round(12 * Math.log2(rate)))).toEqual([
    2, 5, 7, 9, 12, 14, 17, 19, 21, 19, 17, 19, 2,
  ]);
});

test('stock sounds tell the player from the enemies, and fill the gaps in a soundtrack', async ({ page }) => {
  const heard = await page.evaluate(() => {
    const { Ship, Foe, Giant, Pellet, Gem } = bundle;
    return bundle.identify(
      [{ cue: 'bounced', kind: Gem, play: [] }],
      [
        { name: 'fired', other: Ship },
        { name: 'fired', kind: Pellet, other: Foe },
        { name: 'fired', kind: Gem },
        { name: 'hit', other: Foe },
        { name: 'hit', kind: Pellet, other: Ship },
        { name: 'hit', kind: Gem, other: Ship },
        { name: 'grazed', other: Ship },
        { name: 'hurt', kind: Ship },
        { name: 'died', kind: Foe },
        { name: 'died', kind: Giant },
        { name: 'bounced', kind: Gem },
        ...['bounced', 'landed', 'cancelled', 'spawned', 'phase', 'won', 'lost', 'warning', 'own'].map((name) => ({
          name,
        })),
      ],
    );
  });
  expect(heard.join(' ')).toBe(
    'shot enemyShot - hit crash pickup graze crash explosion+kill rupture+finalBang - ricochet thud sparkle - phase won crash+lost warning -',
  );
});

test("the boss ruptures for two seconds before its bang, by the game's clock", async ({ page }) => {
  const { starts, rupture, bang } = await page.evaluate(async () => {
    const { game, soundtrack } = bundle.classics.boss;
    const { kind } = soundtrack.effects.find((rule) => rule.cue === 'died');
    const onTick = ({ tick, emit }) => (tick === 30 ? emit({ name: 'died', kind }) : emit());
    const sound = await bundle.record({ game, soundtrack: { effects: soundtrack.effects }, seconds: 3.5, onTick });
    return { starts: sound.voices.map(({ at }) => at), rupture: sound.level(0.5, 2.4), bang: sound.level(2.5, 3) };
  });
  expect(starts).toEqual([expect.closeTo(0.5, 1), expect.closeTo(2.5, 1)]);
  expect(rupture).toBeGreaterThan(-25);
  expect(bang).toBeGreaterThan(rupture + 4);
});

test('after an interruption the next gesture starts the sound, with nothing queued', async ({ page }) => {
  const result = await page.evaluate(async () => {
    const sound = await bundle.record({
      soundtrack: { effects: [{ cue: 'beep', play: bundle.beep({ reverb: 0 }, 3) }] },
      seconds: 2.5,
      onTick({ mixer, tick, emit, setState }) {
        if (tick === 30) setState('interrupted');
        if (tick === 60) mixer.unlock();
        if (tick === 20 || (tick >= 30 && tick < 60) || tick === 120) emit({ name: 'beep' });
        else emit();
      },
    });
    return { voices: sound.voices.length, atGesture: sound.level(1, 2), later: sound.level(2, 2.5) };
  });
  expect(result.voices).toBe(2);
  expect(result.atGesture).toBeLessThan(SILENT);
  expect(result.later).toBeGreaterThan(-30);
});

test('a hidden tab suspends the sound, and showing it again resumes it', async ({ page }) => {
  const starts = await page.evaluate(async () => {
    const { voices } = await bundle.record({
      seconds: 1.5,
      onTick({ mixer, tick }) {
        if (tick % 30 !== 0) return;
        Object.defineProperty(document, 'hidden', { value: tick === 30, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        mixer.menu('move');
      },
    });
    return voices.map(({ at }) => at);
  });
  expect(starts).toEqual([0, expect.closeTo(1, 1)]);
});

test('an effect carries on after a pause, but not into a retry', async ({ page }) => {
  const [resumed, retried] = await page.evaluate(async () => {
    const sound = await bundle.record({
      soundtrack: { effects: [{ cue: 'beep', play: bundle.beep({ reverb: 0 }, 3) }] },
      seconds: 2.5,
      onTick({ mixer, tick, emit }) {
        const isPaused = tick % 60 >= 30;
        mixer.setPaused(isPaused);
        if (tick === 120) mixer.startMusic();
        if (!isPaused) emit(...(tick === 0 ? [{ name: 'beep' }] : []));
      },
    });
    return [sound.level(1, 1.5), sound.level(2, 2.4)];
  });
  expect(resumed).toBeGreaterThan(-20);
  expect(retried).toBeLessThan(SILENT);
});
