// Playing games headless.
export { guardDeterminism } from './determinism.ts';
export { type Dodge, type DodgeOptions, type DodgePatternOptions, dodge, dodgePattern } from './dodge/dodge.ts';
export {
  EMITTER,
  type PatternGame,
  type PatternGameOptions,
  patternGame,
  SHIP_SPEED,
  TARGET,
  type TracedPattern,
} from './pattern-game.ts';
export { type Bot, type Bots, idle, type PlayOptions, type PlayResult, pilot, play } from './play.ts';
export { delayed, type Reflexes } from './reaction.ts';
export { type PatternOptions, type Sample, startPattern, trace } from './trace.ts';
