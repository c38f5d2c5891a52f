// The controls and the state. Every other file builds on this one.
import { button, command, kit, type Point, SECOND, stick, type WorldOf } from 'tamaya';

export const WIDTH = 400;
export const HEIGHT = 500;
export const MIDDLE = WIDTH / 2;
export const LIVES = 3;
/** A tick before any other. */
export const LONG_AGO = -1000 * SECOND;

/** What the first minute is teaching. */
export type Lesson = 'fire' | 'power' | 'focus' | 'graze' | 'spark' | 'collect';

/** What hit the ship, as it was at that moment. */
export interface Culprit extends Point {
  /** The name of its kind. */
  kind: string;
  angle: number;
  /** Ticks since it appeared. */
  shownFor: number;
}

/** The fire that the latest spark started. */
export interface Burn {
  litAt: number;
  /** Bullets burned so far. */
  count: number;
  /** What those have done to their shooters. */
  damage: number;
}

export interface State {
  score: number;
  /** Counting the one in use. */
  lives: number;
  power: number;
  sparks: number;
  /** Grazes towards the next spark. */
  charge: number;
  multiplier: number;
  multiplierUntil: number;
  burn: Burn;
  /** The tick in which an enemy was last shot down, or in which this phase began. */
  killedAt: number;

  /** `struck` is the moment in which a spark still saves the ship, and `out` the wait for a continue. */
  ship: 'flying' | 'struck' | 'down' | 'out';
  /** The tick in which `ship` last changed. */
  shipSince: number;
  safeUntil: number;
  culprit: Culprit | undefined;

  /** Ticks of this phase. It stands still while the ship is out. */
  clock: number;
  /** The ship has not been hit in this phase. */
  clean: boolean;
  lesson: Lesson | undefined;

  grazes: number;
  bestBurn: number;
  cleanPhases: number;
  livesLost: number;
  livesEarned: number;
  /** The score that each continue has wiped. */
  forfeits: number[];
}

const state: State = {
  score: 0,
  lives: LIVES,
  power: 0,
  sparks: 1,
  charge: 0,
  multiplier: 1,
  multiplierUntil: LONG_AGO,
  burn: { litAt: LONG_AGO, count: 0, damage: 0 },
  killedAt: 0,
  ship: 'flying',
  shipSince: LONG_AGO,
  safeUntil: LONG_AGO,
  culprit: undefined,
  clock: 0,
  clean: true,
  lesson: undefined,
  grazes: 0,
  bestBurn: 0,
  cleanPhases: 0,
  livesLost: 0,
  livesEarned: 0,
  forfeits: [],
};

export const fuse = kit({
  input: {
    move: stick(),
    fire: button({ every: 6 }),
    spark: button(),
    focus: button(),
    continue: command({ answer: ['yes', 'no'] }),
  },
  state,
});

export type World = WorldOf<typeof fuse>;
