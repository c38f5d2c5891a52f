// Recording runs, storing them, checking them and seeking in them.
export { readReplay, replayText } from './carriers.ts';
export { decodeReplay, encodeReplay } from './codec.ts';
export { joinPieces } from './pieces.ts';
export { type Recording, record } from './recording.ts';
export {
  clockTime,
  REPLAY_LIMITS,
  type Replay,
  ReplayError,
  type ReplayFault,
  type ReplaySummary,
  standing,
  type Track,
} from './replay.ts';
export { type Mark, Timeline } from './timeline.ts';
export { type Verdict, type VerifyOptions, verify } from './verify.ts';
