// The band that plays both of Enfilade's tunes.
import { type Instrument, type SoundLayer, stockInstruments, type TunePart } from 'tamaya/browser';
import { drumKit, woodblock } from '../../sound/band.ts';

const { bass, bell, brass, flute, pad } = stockInstruments;

/** A struck pair of wires, slightly out of tune with each other. */
export const dulcimer: Instrument = (hz) => [
  { wave: 'noise', bandpass: 3400, gain: 0.3, decay: 0.012 },
  { wave: 'sawtooth', hz, lowpass: [hz * 7, hz * 1.6, 0.2], gain: 0.6, decay: 0.5 },
  { wave: 'triangle', hz: hz * 1.004, decay: 0.7 },
];

/** Low strings, bowed hard. */
const cello: Instrument = (hz, seconds) =>
  [0.997, 1.003].map((detune) => ({
    wave: 'sawtooth',
    hz: hz * detune,
    attack: Math.min(0.07, seconds / 6),
    hold: seconds * 0.7,
    sustain: 0.8,
    decay: 0.16,
    lowpass: 1500,
    q: 2,
    vibrato: 12,
  }));

const anvil: readonly SoundLayer[] = [
  { wave: 'noise', bandpass: 4200, gain: 0.8, decay: 0.02 },
  { wave: 'sine', hz: 1174.7, fm: [1.41, 1.6], decay: 0.32 },
  { wave: 'sine', hz: 3140, gain: 0.25, decay: 0.12 },
];

/** While the player builds, it is a horn over a clock. The nearer the enemy comes, the more of an army joins in. */
export const orchestra = {
  ...drumKit,
  kick: { ...drumKit.kick, volume: -8, danger: 0.1 },
  snare: { ...drumKit.snare, volume: -14, danger: 0.3 },
  hat: { sound: woodblock, volume: -27, pan: 0.4, reverb: 0.2 },
  anvil: { sound: anvil, volume: -22, pan: 0.5, reverb: 0.4, danger: 0.6 },
  bass: { sound: bass, lowest: 'G1', volume: -12, reverb: 0 },
  pad: { sound: pad, lowest: 'F3', volume: -19, reverb: 0.55 },
  horn: { sound: brass, volume: -11, pan: 0.08, reverb: 0.5 },
  flute: { sound: flute, volume: -12, pan: -0.1, reverb: 0.55, echo: 0.15 },
  dulcimer: { sound: dulcimer, lowest: 'F3', volume: -18, pan: -0.45, reverb: 0.35 },
  cellos: { sound: cello, lowest: 'G2', volume: -17, pan: 0.3, reverb: 0.2, danger: 0.45 },
  descant: { sound: bell, volume: -19, pan: 0.55, reverb: 0.5, echo: 0.2, danger: 0.2 },
} satisfies Record<string, TunePart>;
