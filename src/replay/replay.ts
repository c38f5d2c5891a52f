import { type CommandField, type Control, type Outcome, SECOND, type World } from '../index.ts';

/** The most that a replay may be. Past a limit it is refused. */
export const REPLAY_LIMITS = Object.freeze({
  /** Six hours. */
  ticks: 6 * 60 * 60 * SECOND,
  /** Unpacked. */
  bytes: 32 * 1024 * 1024,
  /** Of a file that holds one, such as a page with the game in it. */
  fileBytes: 64 * 1024 * 1024,
});

/** Why a replay was refused, for a host that words it in another language. */
export type ReplayFault =
  'foreign' | 'newer' | 'cut' | 'too-long' | 'too-large' | 'damaged' | 'altered-program' | 'missing';

/** A file that is no replay, or that is cut, altered, too new or too large. The message gives the cause. */
export class ReplayError extends Error {
  override name = 'ReplayError';

  constructor(
    readonly code: ReplayFault,
    message: string,
  ) {
    super(message);
  }
}

/** What one control did: its changes, or for a command each time that it was given. */
export interface Track {
  readonly name: string;
  readonly type: Control['type'];
  /** A command's fields. */
  readonly fields?: Readonly<Record<string, CommandField>>;
  /** In rising order. */
  readonly ticks: ArrayLike<number>;
  /** For each part of the control, such as x and y, a whole number for each of `ticks`. */
  readonly values: readonly ArrayLike<number>[];
}

/** What a replay says about itself. Only `verify` can tell whether the result is true. */
export interface ReplaySummary {
  /** The game's id. */
  readonly game: string;
  readonly seed: number;
  readonly difficulty: string;
  /** Empty in a game that has no levels. */
  readonly level: string;
  readonly ticks: number;
  readonly score: number;
  /** Null if the run was still going, and had not been cleared. */
  readonly outcome: Outcome | null;
  /** The hash of the last state. */
  readonly hash: string;
  /** Names the program that recorded it, for when today's rules no longer fit. */
  readonly version: string;
  /** It was not played in one go: a player took over from an earlier run, or went back to an earlier phase. */
  readonly assisted: boolean;
}

/** A whole run: how it began, every input, and what came of it. */
export interface Replay extends ReplaySummary {
  readonly tracks: readonly Track[];
  /** After each full second, the first 32 bits of the state's hash. */
  readonly hashes: ArrayLike<number>;
}

/** How a run would be judged if it stopped now. One that is in endless play has already won. */
export function standing({ outcome, cleared }: World): Outcome | null {
  return outcome ?? (cleared ? 'won' : null);
}

export function shortHash(hash: string): number {
  return Number.parseInt(hash.slice(0, 8), 16);
}

/** A number of ticks as minutes and seconds, rounded up. */
export function clockTime(ticks: number): string {
  const seconds = Math.ceil(ticks / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
