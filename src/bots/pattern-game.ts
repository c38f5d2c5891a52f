// The settings in which a pattern runs by itself.
import {
  type Actor,
  type BulletKind,
  bullet,
  DOWN,
  type Game,
  kit,
  otherBullets,
  type PatternSetting,
  type Point,
  type Script,
  stick,
} from '../index.ts';

/** Where a lone pattern is fired from. */
export const EMITTER = Object.freeze({ x: 200, y: 100 });
/** Where its target starts. */
export const TARGET = Object.freeze({ x: 200, y: 400 });
/** Pixels a tick, for the ship of `patternGame`. */
export const SHIP_SPEED = 4;

/** A pattern in TypeScript or from BulletML. The second needs to be told what to fire. */
export type TracedPattern = (self: Actor, setting: PatternSetting & { bullet: BulletKind }) => Script;

/** What `patternGame` takes. */
export interface PatternGameOptions {
  /** From 0 to 1. The default is 0.5. */
  rank?: number;
  /** Where the ship starts. */
  from?: Point;
  /** A touch is only a `hit` cue, once for each bullet, and the game goes on. */
  harmless?: boolean;
  /** How far past the edge bullets are removed, as in `game()`. */
  margin?: number;
}

const input = { move: stick() };
const { actor, touch, game } = kit({ input });
const Emitter = actor('emitter', { angle: DOWN });
const Ship = actor('ship', { radius: 3, edges: 'confine' });
const Plain = bullet('plain bullet', { radius: 3 });

/** The type of `patternGame`'s game. */
export type PatternGame = Game<typeof input, Record<never, never>>;

/** A game of one pattern in a 400×500 field, lost when a bullet touches the ship. Its one level is named for its rank. */
export function patternGame(pattern: TracedPattern, options: PatternGameOptions = {}): PatternGame {
  const { rank = 0.5, from = TARGET, harmless = false, margin } = options;
  return game({
    id: 'pattern',
    field: [400, 500],
    levels: [String(rank)],
    margin,
    player: Ship,
    setup(w) {
      w.spawn(Emitter, EMITTER);
      w.spawn(Ship, { x: from.x, y: from.y });
    },
    update: (w) => w.one(Ship).move(w.input.move, SHIP_SPEED),
    contacts: [touch(Ship, otherBullets, (_ship, _bullet, w) => harmless || w.end('lost'), { pierce: true })],
    phases: [
      { name: 'pattern', enter: (w) => w.one(Emitter).run(pattern, { rank, target: w.one(Ship), bullet: Plain }) },
    ],
  });
}
