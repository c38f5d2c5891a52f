import { command, kit, type Point, type WorldOf } from 'tamaya';
import { TILES } from './grid.ts';
import { type FoeName, VERBS, type Verb } from './names.ts';

export const LIVES = 20;
export const WAVES = 15;

/** What a shell cannot pass: a rock, a backstop or, if it has a `tilt`, a mirror. */
export interface Wall extends Point {
  readonly tilt?: number;
}

/** Enemies of one kind that come in file. */
export interface Column {
  readonly foe: FoeName;
  readonly count: number;
  readonly road: number;
  /** Ticks from the start of the wave to the first of them, and from each to the next. */
  readonly delay: number;
  readonly gap: number;
}

/** A wave that has begun and is not yet cleared. */
export interface Assault {
  readonly wave: number;
  readonly began: number;
  readonly columns: readonly Column[];
  /** How many of its enemies are on the road or still to come. */
  left: number;
  /** What shells have scored on it. A leak takes all of that back. */
  points: number;
  /** The same before rounding. */
  earned: number;
  leaked: boolean;
  /** What its points are multiplied by, for having been called early. */
  readonly daring: number;
  /** The hit points of all its boss's parts, or 0. */
  bossHp: number;
  readonly bossMaxHp: number;
}

export interface State {
  score: number;
  gold: number;
  lives: number;
  /** The latest wave to have begun. */
  wave: number;
  assaults: Assault[];
  /** The next wave, and the tick in which it begins by itself: `Infinity` while this one is still coming in. */
  coming: readonly Column[];
  comingAt: number;
  /** The seconds by which it has been called early. */
  skipped: number;
  walls: readonly Wall[];
  freeMirrors: number;
  /** The most enemies that one shell has hit. */
  bestLine: number;
  /** What the player has done at least once, so that lessons end when they are learnt. */
  learnt: Partial<Record<Verb | 'call', boolean>>;
  /** The lives that were left when the last wave was cleared. */
  livesAtVictory: number;
  /** After the last wave: the tick in which the game finishes unless the player chooses to keep going. */
  finishAt: number;
}

const state: State = {
  score: 0,
  gold: 60,
  lives: LIVES,
  wave: 0,
  assaults: [],
  coming: [],
  comingAt: Infinity,
  skipped: 0,
  walls: [],
  freeMirrors: 0,
  bestLine: 0,
  learnt: {},
  livesAtVictory: 0,
  finishAt: Infinity,
};

const anyTile = [0, TILES.length - 1] as const;

const enfilade = kit({
  input: {
    // One command for all that is done to tiles, so that orders given in one tick keep their order.
    orders: command({ verb: VERBS, tile: anyTile, to: anyTile }),
    signals: command({ signal: ['call', 'finish', 'continue'] }),
  },
  state,
});

export const { actor, touch, land, game } = enfilade;
export type World = WorldOf<typeof enfilade>;

/** `to` is the tile to move to or to lock on, or for a mirror its tilt in steps. Other verbs ignore it. */
export type Order = World['input']['orders'][number];
