// Effects and music, all synthesised in the page.
export type { Volumes } from './desk.ts';
export { stockDrums, stockInstruments } from './instruments.ts';
export type { Instrument, SoundLayer } from './layers.ts';
export { createMixer, type Mixer } from './mixer.ts';
export { phrase } from './notation.ts';
export { type SoundEffect, type SoundRule, type Soundtrack, soundRuleFor } from './soundtrack.ts';
export { stockEffects } from './stock-effects.ts';
export { type Tune, type TuneNote, type TuneOptions, type TunePart, tune } from './tune.ts';
