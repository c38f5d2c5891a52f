import { Mistake } from 'tamaya';
import { phrase, stockDrums, stockInstruments, tune } from 'tamaya/browser';
import { describe, expect, test, vi } from 'vitest';

// The drawing library looks at the browser's name as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const parts = {
  lead: { sound: stockInstruments.lead },
  bass: { sound: stockInstruments.bass, lowest: 'A1' },
  pad: { sound: stockInstruments.pad, lowest: 'C4' },
  kick: { sound: stockDrums.kick },
};
const write = (section, options) =>
  tune({ bpm: 120, key: 'C major', parts, sections: [{ chords: 'C | G', ...section }], ...options });
const heard = (section) => write(section).notes.map(({ at, length, pitches }) => [at, length, ...pitches]);

describe('notation', () => {
  test('steps share their bar, and a hold crosses the bar line', () => {
    expect(heard({ lead: 'C4 . F#5 - | - Bb3' })).toEqual([
      [0, 0.25, 60],
      [0.5, 1, 78],
      [1.5, 0.5, 58],
    ]);
  });

  test('degrees follow the chords, and a short line repeats', () => {
    const pitches = write({ chords: 'Am | G', bass: '1 3 5 8' }).notes.flatMap((note) => note.pitches);
    expect(pitches).toEqual([33, 36, 40, 45, 43, 47, 50, 55]);
  });

  test('a chord is folded into one octave, and is struck again when it changes', () => {
    expect(heard({ chords: 'C G7', pad: 'x' })).toEqual([
      [0, 0.5, 60, 64, 67],
      [0.5, 0.5, 67, 71, 62, 65],
    ]);
  });

  test('drum steps need no spaces, and "o" is softer', () => {
    const [loud, soft] = write({ kick: 'x..o' }).notes;
    expect([loud.at, soft.at]).toEqual([0, 0.75]);
    expect(soft.gain).toBeLessThan(loud.gain);
  });

  test('sections follow each other', () => {
    const { bars, notes } = write({}, { sections: ['C | G', 'F'].map((chords) => ({ chords, kick: 'x' })) });
    expect([bars, ...notes.map(({ at }) => at)]).toEqual([3, 0, 1, 2]);
  });

  test('equal notes are rendered once', () => {
    expect(new Set(write({ lead: 'C4 C4 D4 C4 | C4 -' }).notes.map(({ layers }) => layers)).size).toBe(3);
  });

  test('a phrase places its notes in seconds', () => {
    const beep = (hz, seconds) => [{ wave: 'sine', hz, decay: seconds }];
    expect(phrase(beep, 'A4 . A5 -', 2, 0.5)).toEqual([
      { wave: 'sine', hz: 440, at: 0, decay: 0.5, gain: 0.5 },
      { wave: 'sine', hz: 880, at: 1, decay: 1, gain: 0.5 },
    ]);
  });
});

describe('a slip is named and placed', () => {
  test.each([
    [{ lead: 'C4 | H4' }, {}, '"H4" is not a note such as C4 or F#5, in bar 2 of "lead" in section 1'],
    [{ lead: 'C' }, {}, '"C" is not a note'],
    [{ lead: 'C4 | C4 - - - - - -' }, {}, '32 steps, not 7, in bar 2 of "lead" in section 1'],
    [{ lead: 'C4 |' }, {}, 'steps, not 0, in bar 2'],
    [{ lead: '. -' }, {}, '"-" has nothing to hold, in bar 1 of "lead"'],
    [{ lead: 'C4 | C4 | C4' }, {}, '3 bars do not fit 2 of chords, in "lead" in section 1'],
    [{ bass: '1 4' }, {}, '"4" is not one of the degrees 1, 3, 5, 8, 10, 12, in bar 1 of "bass"'],
    [{ kick: 'C4' }, {}, 'a drum plays "x" or "o", not "C4", in bar 1 of "kick"'],
    [{ tuba: 'C4' }, {}, `"tuba" in section 1 is not one of the tune's parts`],
    [{ chords: 'C | Gmin' }, {}, /"Gmin" is not a chord such as C, Cm, .* in bar 2 of the chords in section 1/],
    [{ chords: '. C' }, {}, 'a chord is missing, in bar 1 of the chords'],
    [{}, {}, 'at least one note'],
    [{ kick: 'x' }, { key: 'Cm' }, 'key must be like "D minor" or "Eb major", but is "Cm"'],
    [{ kick: 'x' }, { bpm: 0 }, 'bpm must be from 20 to 400, but is 0'],
  ])('%j %j', (section, options, message) => {
    expect(() => write(section, options)).toThrow(Mistake);
    expect(() => write(section, options)).toThrow(message);
  });
});
