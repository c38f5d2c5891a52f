// Authors' own sound files, heard through the real mixer.
import { expect } from '@playwright/test';
import { SILENT, test } from './support/sound-fixture.ts';

const near = (...pitches) => pitches.map((hz) => expect.closeTo(hz, -1.5));

test('a file is levelled, panned and limited like any other effect', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    const { record, wav, beep } = bundle;
    const dry = { pitch: 'key', reverb: 0, volume: -10 };
    const effects = Object.entries({
      synthesised: beep(dry, 0.3),
      faint: { ...dry, file: wav([[880, 0.3]], { sides: [0.02] }) },
      lopsided: { ...dry, file: wav([[880, 0.3]], { sides: [0.9, 0], rate: 44_100 }) },
      softer: { ...dry, file: wav([[880, 0.3]]), volume: -20 },
    }).map(([cue, play]) => ({ cue, play }));
    const cues = [...effects.map(({ cue }) => ({ name: cue })), { name: 'lopsided', x: 400 }];
    const tape = await record({
      soundtrack: { effects },
      seconds: 3,
      onTick: ({ tick, emit }) => (tick < 150 ? tick % 30 === 0 && emit(cues[tick / 30]) : emit({ name: 'faint' })),
    });
    const [standard, ...levels] = [0, 0.5, 1, 1.5].map((at) => tape.level(at + 0.15, at + 0.25));
    const rightOverLeft = (at) => tape.level(at, at + 0.2, [1]) - tape.level(at, at + 0.2, [0]);
    return {
      levels: levels.map((level) => level - standard),
      pitch: tape.pitch(0.55, 0.75),
      sides: [rightOverLeft(1), rightOverLeft(2)],
      voices: tape.mostVoices,
    };
  });
  expect(heard.levels).toEqual([0, 0, -10].map((decibels) => expect.closeTo(decibels, -0.3)));
  expect([heard.pitch]).toEqual(near(880));
  expect(heard.sides[0]).toBeCloseTo(0, 1);
  expect(heard.sides[1]).toBeGreaterThan(10);
  expect(heard.voices).toBe(4);
});

test('a tune from a file loops after its intro with no gap, keeps its stereo, and holds in a pause', async ({
  page,
}) => {
  const heard = await page.evaluate(async () => {
    const { record, wav, tuneFile } = bundle;
    const tones = [200, 400, 800, 1600].map((hz) => [hz, 0.5]);
    const tune = tuneFile(wav(tones, { sides: [0.5, 0.05] }), { loop: [0.5, 1.5] });
    const tape = await record({
      soundtrack: { tune },
      seconds: 6,
      onTick({ mixer, tick, emit }) {
        if (tick === 0) mixer.startMusic();
        mixer.setPaused(tick >= 162 && tick < 222);
        if (tick === 288) mixer.stopMusic();
        emit();
      },
    });
    const levels = Array.from({ length: 200 }, (_, i) => tape.level(0.5 + i / 100, 0.51 + i / 100));
    return {
      pitches: [0.2, 0.7, 1.2, 1.7, 2.2, 3.8, 4.2].map((at) => tape.pitch(at, at + 0.2)),
      unevenness: Math.max(...levels) - Math.min(...levels),
      leftOverRight: tape.level(1, 2, [0]) - tape.level(1, 2, [1]),
      silences: [tape.level(3, 3.6), tape.level(5.8, 6)],
    };
  });
  expect(heard.pitches).toEqual(near(200, 400, 800, 400, 800, 400, 800));
  expect(heard.unevenness).toBeLessThan(1);
  expect(heard.leftOverRight).toBeCloseTo(20, 0);
  expect(Math.max(...heard.silences)).toBeLessThan(SILENT);
});

test('one file gives way to another, and a pause does not bring the first back', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    const { record, wav, tuneFile } = bundle;
    const [calm, duel] = [300, 900].map((hz) => tuneFile(wav([[hz, 0.5]])));
    const tape = await record({
      soundtrack: { tune: calm, tuneFor: ({ tick }) => (tick < 20 ? calm : duel) },
      seconds: 6,
      async onTick({ mixer, tick, emit }) {
        if (tick === 0) mixer.startMusic();
        mixer.setPaused(tick >= 72 && tick < 78);
        const decoded = tick === 20 && bundle.nextDecoding();
        emit();
        await decoded;
      },
    });
    return [0.7, 1.5, 5].map((at) => tape.pitch(at, at + 0.2));
  });
  expect(heard).toEqual(near(300, 900, 900));
});

test('a file that cannot be used gets a message that says why', async ({ page }) => {
  const messages = await page.evaluate(async () => {
    const { record, wav, tuneFile } = bundle;
    const effect = (file) => ({ effects: [{ cue: 'ping', play: { file } }] });
    const broken = tuneFile('data:audio/ogg,nonsense');
    const soundtracks = [
      effect('data:audio/ogg,nonsense'),
      effect(wav([[100, 31]], { rate: 3000 })),
      effect(undefined),
      { tune: tuneFile(wav([[100, 1]]), { loop: [2] }) },
      { tuneFor: () => broken },
    ];
    async function onTick({ tick, emit }) {
      const decoded = tick === 0 && bundle.nextDecoding();
      emit();
      await decoded;
    }
    const messages = [];
    for (const soundtrack of soundtracks)
      await record({ soundtrack, seconds: 0.1, onTick }).catch(({ message }) => messages.push(message));
    return messages.map((message) => message.replace(/^the sound file "data:audio.*\) /, 'FILE '));
  });
  const unplayable = 'FILE cannot be played: it is missing, damaged, or in a format that this browser does not know';
  expect(messages).toEqual([
    unplayable,
    'FILE lasts 31 seconds, and the limit for one effect is 30',
    'a sound file must be given by its URL, but is "undefined", in the soundtrack of "toy"',
    'FILE lasts 1 seconds, so it cannot loop from 2',
    unplayable,
  ]);
});
