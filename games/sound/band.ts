// What the games' tunes share, beyond the stock instruments.
import { type Instrument, type SoundLayer, stockDrums, type TunePart } from 'tamaya/browser';

/** A round square wave with a chirp at the start. */
export const chip: Instrument = (hz, seconds) => [
  { wave: 'square', hz, hold: seconds * 0.8, sustain: 0.55, decay: 0.14, lowpass: [4800, 2400, 0.15], vibrato: 18 },
  { wave: 'triangle', hz: hz * 2, gain: 0.5, decay: 0.1 },
];

/** An overdriven steel string, bent up to its note. */
export const twang: Instrument = (hz, seconds) => {
  const string = { hz: [hz * 0.98, hz, 0.04], hold: seconds * 0.9, sustain: 0.3, decay: 0.25, vibrato: 22 } as const;
  return [
    { wave: 'noise', bandpass: 2800, gain: 0.6, decay: 0.02 },
    { ...string, wave: 'sawtooth', lowpass: [4200, 1500, 0.3], q: 4, drive: 1.4 },
    { ...string, wave: 'triangle', hz: hz / 2, gain: 0.5 },
  ];
};

/** A clock's escapement. */
export const woodblock: readonly SoundLayer[] = [
  { wave: 'noise', bandpass: 3200, gain: 0.6, decay: 0.012 },
  { wave: 'sine', hz: [1250, 1100], fm: [1.6, 0.5], decay: 0.06 },
];

export const shaker: readonly SoundLayer[] = [{ wave: 'noise', bandpass: 7000, q: 1.5, attack: 0.014, decay: 0.08 }];

/** The drum kit, balanced. The kick keeps time alone until danger brings in the rest. */
export const drumKit = {
  kick: { sound: stockDrums.kick, volume: -7, reverb: 0 },
  hat: { sound: stockDrums.hat, volume: -26, pan: 0.35, reverb: 0.05 },
  snare: { sound: stockDrums.snare, volume: -12, reverb: 0.25, danger: 0.25 },
  cymbal: { sound: stockDrums.cymbal, volume: -21, pan: -0.4, danger: 0.25 },
  tom: { sound: stockDrums.tom, volume: -13, pan: -0.25, reverb: 0.25, danger: 0.75 },
} satisfies Record<string, TunePart>;

/** Eight bars: seven of a groove, and a fill that leads into the next section. */
export function withFill(groove: string, fill: string): string {
  return `${groove} | `.repeat(7) + fill;
}

/** One stroke, to open eight bars. */
export const OPENING = 'x | . | . | . | . | . | . | .';
