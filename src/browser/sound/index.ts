// Effects and music, synthesised in the page or read from files.
export type { Volumes } from './desk.ts';
export { stockDrums, stockInstruments } from './instruments.ts';
export type { Instrument, SoundLayer } from './layers.ts';
export { createMixer, type Mixer } from './mixer.ts';
export { phrase } from './notation.ts';
export { type SoundEffect, type SoundFile, type SoundRule, type Soundtrack, soundRuleFor } from './soundtrack.ts';
export { stockEffects } from './stock-effects.ts';
export { type Tune, type TuneOptions, type TunePart, tune } from './tune.ts';
export { type TuneFileOptions, tuneFile } from './tune-file.ts';
