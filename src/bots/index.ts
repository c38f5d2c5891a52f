// Playing games headless.
export { type Bot, type Bots, idle, type PlayOptions, type PlayResult, pilot, play } from './play.ts';
export { delayed, type Reflexes } from './reaction.ts';
export { EMITTER, type PatternOptions, type Sample, startPattern, TARGET, type TracedPattern, trace } from './trace.ts';
