import type { Instrument, SoundLayer } from './layers.ts';

/** Two oscillators this far apart, seven cents each way, beat slowly and sound wide. */
const DETUNED = [0.996, 1.004];

/** Stock instruments, for a tune's parts and for `phrase`. */
export const stockInstruments = {
  /** A plucked saw over a sine. Its overtones carry it on a phone's speaker. */
  bass: (hz, seconds) => [
    { wave: 'sawtooth', hz, hold: seconds * 0.8, sustain: 0.6, decay: 0.07, lowpass: [1900, 480, 0.16], q: 4 },
    { wave: 'sine', hz, gain: 0.4, attack: 0.004, hold: seconds * 0.8, sustain: 0.8, decay: 0.07 },
  ],
  /** Slow, warm strings. */
  pad: (hz, seconds) =>
    DETUNED.map((detune) => ({
      wave: 'sawtooth',
      hz: hz * detune,
      attack: seconds * 0.15,
      hold: seconds * 0.85,
      sustain: 0.75,
      decay: 0.6,
      lowpass: [900, 1900, seconds * 0.6],
    })),
  /** A bright, singing saw. */
  lead: (hz, seconds) => {
    const note = { attack: 0.008, hold: seconds * 0.9, sustain: 0.7, decay: 0.16, vibrato: 16 };
    return [
      { ...note, wave: 'sawtooth', hz, lowpass: [5200, 2800, 0.25] },
      { ...note, wave: 'square', hz: hz * 0.502, gain: 0.35, lowpass: 2200 },
    ];
  },
  /** A hollow pipe with a breath at the start. */
  flute: (hz, seconds) => [
    { wave: 'sine', hz, fm: [2, 0.7], attack: 0.03, hold: seconds * 0.88, sustain: 0.75, decay: 0.2, vibrato: 14 },
    { wave: 'noise', bandpass: hz * 3, q: 3, gain: 0.4, attack: 0.015, decay: 0.16 },
  ],
  /** A horn that opens as it is blown. */
  brass: (hz, seconds) =>
    [1, 1.005].map((detune, index) => ({
      wave: 'sawtooth',
      hz: hz * detune,
      gain: index === 0 ? 1 : 0.4,
      attack: 0.025,
      hold: seconds * 0.85,
      sustain: 0.7,
      decay: 0.2,
      lowpass: [hz * 1.5, hz * 4.5, 0.09],
      vibrato: 9,
    })),
  /** A short string, for arpeggios. */
  pluck: (hz) => [{ wave: 'square', hz, decay: 0.36, lowpass: [hz * 8, hz * 1.5, 0.16], q: 2 }],
  /** A music box's tine. */
  bell: (hz, seconds) => [
    { wave: 'sine', hz, fm: [4, 0.6], decay: 0.45 + seconds },
    { wave: 'sine', hz: hz * 2, gain: 0.25, decay: 0.25 },
  ],
} satisfies Record<string, Instrument>;

/** Stock drums, for a tune's parts. */
export const stockDrums = {
  kick: [
    { wave: 'noise', bandpass: 2600, gain: 1.2, decay: 0.018 },
    { wave: 'triangle', hz: [700, 220, 0.03], gain: 0.5, decay: 0.06 },
    { wave: 'sine', hz: [190, 52, 0.06], hold: 0.02, decay: 0.24, drive: 2 },
  ],
  snare: [
    { wave: 'triangle', hz: [260, 175, 0.04], gain: 0.8, decay: 0.13 },
    { wave: 'noise', highpass: 900, lowpass: [9000, 4500], decay: 0.24 },
  ],
  hat: [{ wave: 'noise', highpass: 6500, lowpass: 11_000, decay: 0.06 }],
  tom: [
    { wave: 'noise', bandpass: 1100, gain: 1.8, decay: 0.1 },
    { wave: 'triangle', hz: [480, 290, 0.12], gain: 0.45, decay: 0.2 },
    { wave: 'sine', hz: [210, 105, 0.16], decay: 0.42, drive: 1.5 },
  ],
  cymbal: [
    { wave: 'noise', highpass: 3800, lowpass: [12_000, 6000], decay: 1.7 },
    { wave: 'sine', hz: 1370, fm: [1.47, 3], highpass: 3000, gain: 0.12, decay: 1 },
  ],
} satisfies Record<string, readonly SoundLayer[]>;
