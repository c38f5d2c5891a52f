import type { Kind } from './kind.ts';

/**
 * What the engine announces by itself.
 *
 * | Name | `kind` | `other` | `value` |
 * |---|---|---|---|
 * | `fired` | bullet | shooter, if any | bullets in the volley |
 * | `lit` | beam whose warning is over | shooter, if any | |
 * | `hit`, `grazed` | bullet | actor | |
 * | `bounced`, `landed`, `cancelled` | bullet | | |
 * | `spawned`, `died` | actor | | |
 * | `hurt` | actor | | damage |
 * | `phase` | | | the phase's index |
 * | `won`, `lost` | | | |
 */
export type EngineCue =
  | 'fired'
  | 'lit'
  | 'hit'
  | 'grazed'
  | 'bounced'
  | 'landed'
  | 'cancelled'
  | 'spawned'
  | 'hurt'
  | 'died'
  | 'phase'
  | 'won'
  | 'lost';

/** Something that happened, for picture and sound. Cues never feed back into the rules. */
export interface Cue {
  /** An `EngineCue`, or a name that the rules gave to `world.cue`. */
  readonly name: EngineCue | (string & {});
  readonly x: number;
  readonly y: number;
  /** The heading of the bullet or actor concerned, or 0. */
  readonly angle: number;
  /** What it happened to. */
  readonly kind: Kind | undefined;
  /** Who else took part. */
  readonly other: Kind | undefined;
  /** The id of the actor concerned, or 0. */
  readonly actorId: number;
  readonly value: number;
}
