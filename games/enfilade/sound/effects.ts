// Enfilade's own effects. Each is a click, a body and a tail of noise. Those with notes are written in C.
import { phrase, type SoundEffect, type SoundLayer, stockEffects, stockInstruments } from 'tamaya/browser';
import { fieldworks, tick } from '../../sound/fieldworks.ts';
import { dulcimer } from './orchestra.ts';

const { bell, brass, flute } = stockInstruments;

function air(from: number, to: number, decay: number, gain: number, at = 0): SoundLayer {
  return { wave: 'noise', bandpass: [from, to], q: 1.4, gain, at, attack: 0.006, decay };
}

function thud(hz: number, decay: number, gain = 0.7, at = 0): SoundLayer {
  return { wave: 'sine', hz: [hz, hz / 3, decay / 2], gain, at, decay, drive: 2 };
}

function metal(hz: number, decay: number, gain: number, at = 0): SoundLayer {
  return { wave: 'sine', hz, fm: [1.41, 1.3], gain, at, decay };
}

function ratchet(teeth: number, gap: number, hz: number, rise: number): SoundLayer[] {
  return Array.from({ length: teeth }, (_, tooth) => ({ ...tick(hz + rise * tooth, gap * tooth), gain: 1.6 }));
}

const effects = {
  cannon: { ...fieldworks.boom, volume: -18, every: 7 },
  rail: {
    volume: -18,
    reverb: 0.25,
    every: 7,
    layers: [
      tick(3600),
      { wave: 'sawtooth', hz: [2400, 160, 0.1], lowpass: 4200, gain: 0.6, decay: 0.16 },
      air(5000, 900, 0.25, 0.7),
    ],
  },
  frost: {
    volume: -21,
    reverb: 0.35,
    every: 7,
    layers: [
      tick(4200),
      { wave: 'sine', hz: [1900, 820, 0.09], fm: [3.5, 0.5], gain: 0.7, decay: 0.15 },
      air(7000, 3200, 0.24, 0.9),
    ],
  },
  mortar: {
    volume: -17,
    reverb: 0.25,
    every: 7,
    layers: [
      tick(700),
      { wave: 'triangle', hz: [150, 340, 0.05], decay: 0.15 },
      thud(170, 0.2, 0.5),
      air(600, 2200, 0.4, 0.4),
    ],
  },
  blast: { ...stockEffects.explosion, volume: -11, every: 6 },
  /** The first enemy that a shell meets is only a knock. */
  knock: { ...stockEffects.hit, volume: -22, every: 6 },
  /** The hook: each further enemy on one shell is a step up the scale. */
  skewer: {
    volume: -12,
    reverb: 0.3,
    pitch: 'value',
    every: 2,
    layers: [...phrase(dulcimer, 'C5', 0.1), { wave: 'sine', hz: 1046.5, gain: 0.3, decay: 0.12 }],
  },
  bank: {
    volume: -17,
    reverb: 0.5,
    pitch: 'value',
    every: 5,
    layers: [
      { ...tick(5200), gain: 0.8 },
      { wave: 'sine', hz: 1046.5, fm: [3, 0.7], decay: 0.4 },
      air(6000, 8000, 0.2, 0.2),
    ],
  },
  block: {
    volume: -15,
    every: 6,
    layers: [tick(2600), metal(310, 0.22, 1), metal(845, 0.12, 0.5), air(3200, 1200, 0.14, 0.5)],
  },
  stop: { ...stockEffects.thud, volume: -23, every: 7 },
  pop: {
    volume: -17,
    every: 3,
    layers: [tick(3000), { wave: 'triangle', hz: [900, 260], decay: 0.07 }, air(3000, 900, 0.14, 1)],
  },
  burst: { ...stockEffects.explosion, volume: -11, every: 5 },
  wreck: {
    ...stockEffects.explosion,
    volume: -5,
    layers: [...stockEffects.explosion.layers, metal(210, 0.6, 0.3, 0.08), thud(110, 0.6)],
  },
  coin: {
    volume: -21,
    reverb: 0.3,
    pitch: 'key',
    every: 6,
    delay: 5,
    layers: [{ ...tick(6000), gain: 0.5 }, ...phrase(bell, 'G6 C7', 0.1), air(7000, 9000, 0.1, 0.1)],
  },
  build: {
    volume: -7,
    reverb: 0.2,
    layers: [
      tick(1200),
      thud(230, 0.2),
      metal(520, 0.2, 0.3),
      ...ratchet(3, 0.05, 2000, 400).map((layer) => ({ ...layer, at: 0.1 + (layer.at ?? 0) })),
      air(1400, 500, 0.3, 0.6),
    ],
  },
  upgrade: {
    volume: -7,
    reverb: 0.35,
    pitch: 'key',
    layers: [
      ...ratchet(4, 0.04, 1800, 400),
      ...phrase(dulcimer, '. C4 G4 C5 Eb5 G5 C6 -', 0.5),
      air(1200, 6000, 0.6, 0.4),
    ],
  },
  sell: {
    volume: -9,
    reverb: 0.3,
    pitch: 'key',
    layers: [...ratchet(4, 0.035, 3000, -500), ...phrase(bell, '. . C7 G6 C7 G6', 0.36), air(3000, 700, 0.3, 0.5)],
  },
  turn: {
    volume: -13,
    layers: [
      ...ratchet(2, 0.045, 2200, 600),
      { wave: 'triangle', hz: 620, gain: 0.5, decay: 0.08 },
      air(2400, 1400, 0.1, 0.3),
    ],
  },
  gift: { ...stockEffects.sparkle, volume: -7 },
  heal: {
    volume: -17,
    reverb: 0.5,
    pitch: 'key',
    every: 30,
    layers: [{ ...tick(3000), gain: 0.4 }, ...phrase(flute, 'F5 G5 Bb5', 0.27), air(2500, 5000, 0.4, 0.2)],
  },
  halt: {
    volume: -14,
    reverb: 0.45,
    every: 10,
    layers: [
      ...ratchet(3, 0.02, 4200, 900),
      { wave: 'sine', hz: [2600, 1300, 0.04], fm: [2.76, 0.8], gain: 0.6, decay: 0.35 },
      air(8000, 4000, 0.35, 0.5),
    ],
  },
  /** It winds up for the two seconds of the warning. */
  jamWarning: {
    volume: 0,
    reverb: 0.3,
    layers: [
      ...[0, 0.5, 0.9, 1.22, 1.48, 1.68, 1.84].flatMap((at): SoundLayer[] => [
        tick(2400, at),
        { wave: 'square', hz: 660 + 300 * at, lowpass: 2600, gain: 0.6, at, hold: 0.05, decay: 0.07 },
      ]),
      { wave: 'sawtooth', hz: [90, 520], lowpass: [400, 2400], q: 5, gain: 0.45, attack: 1.8, decay: 0.15 },
      { wave: 'noise', bandpass: [600, 4000], q: 2, gain: 0.5, attack: 1.8, decay: 0.15 },
    ],
  },
  jam: {
    volume: -4,
    reverb: 0.3,
    layers: [
      ...ratchet(6, 0.037, 4600, -450),
      { wave: 'sawtooth', hz: [620, 50], fm: [1.41, 2], lowpass: [4000, 300], hold: 0.25, decay: 0.6, drive: 3 },
      air(5000, 800, 0.7, 0.8),
    ],
  },
  /** Metal groans as a boss unfolds. */
  unfold: {
    volume: -1,
    reverb: 0.4,
    layers: [
      ...ratchet(7, 0.1, 900, 130),
      thud(140, 0.7),
      {
        wave: 'sawtooth',
        hz: [62, 124],
        fm: [2.01, 1.5],
        lowpass: [500, 1800],
        q: 5,
        gain: 0.6,
        attack: 0.1,
        hold: 0.55,
        decay: 0.4,
      },
      metal(260, 0.7, 0.6, 0.75),
      air(5200, 1400, 0.9, 0.8, 0.75),
    ],
  },
  /** The Train's whistle is a minor chord. */
  whistle: {
    volume: -3,
    reverb: 0.55,
    pitch: 'key',
    delay: 20,
    layers: [
      tick(1800),
      ...['C5', 'Eb5', 'G5'].flatMap((note) => phrase(flute, `${note} . ${note} - - - - .`, 1.3)),
      air(3200, 2200, 1.4, 0.9),
    ],
  },
  bugle: {
    volume: -6,
    reverb: 0.5,
    pitch: 'key',
    layers: [tick(2400), ...phrase(brass, 'C4 - Eb4 F4 G4 - C5 - - - - .', 0.94), air(3000, 1500, 0.8, 0.3, 0.47)],
  },
  cleared: {
    volume: -8,
    reverb: 0.5,
    pitch: 'key',
    delay: 12,
    layers: [
      tick(3000),
      ...phrase(bell, 'G5 Bb5 C6 - G6 - - .', 0.8),
      ...phrase(dulcimer, 'C4 G4', 0.4, 0.7),
      air(2000, 6000, 0.8, 0.2),
    ],
  },
} satisfies Record<string, SoundEffect>;

export const sounds: Readonly<Record<keyof typeof effects, SoundEffect>> = effects;
