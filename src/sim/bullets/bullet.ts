import type { Point } from '../../math/geometry.ts';
import type { Shape } from '../../math/sweep.ts';
import type { Actor } from '../actors/actor.ts';
import { label, type ShapeOptions, shapeOf } from '../kind.ts';
import { checkMargin, count, finite, notNegative } from '../mistake.ts';
import { compileSteps, type Instruction, type Step } from './steps.ts';

/** What `bullet()` takes. */
export interface BulletOptions<Data> extends ShapeOptions {
  /** Pixels a tick, unless the volley says otherwise. The default is 0. */
  speed?: number;
  /** What each bullet does, in order. Only `wait` takes time. */
  steps?: readonly Step[];
  /** It lands after flying this far. */
  range?: number;
  /** It vanishes after this many ticks. */
  lifetime?: number;
  /** It is removed this far past the field's edge, unless it is heading in. The default is the game's `margin`. */
  margin?: number;
  /** It is something to collect, and no danger. This only chooses its stock look and sounds. */
  item?: boolean;
  /** Numbers of its own that each bullet carries, with their starting values. */
  data?: Data;
}

/** A kind of bullet, as `bullet()` returns it. */
export interface BulletKind<Data = unknown> {
  readonly type: 'bullet';
  readonly name: string;
  readonly shape: Shape;
  readonly speed: number;
  readonly range: number | undefined;
  readonly lifetime: number | undefined;
  readonly margin: number | undefined;
  readonly item: boolean;
  readonly data: Data;
  readonly program: readonly Instruction[];
  /** Which of `bullet()`, `beam()` and `laser()` made it. */
  readonly form: 'bullet' | 'beam' | 'laser';
  /** The ticks of a beam's warning, and of a laser's trail; otherwise 0. */
  readonly warning: number;
  readonly trail: number;
}

/** How bullets are fired. Rings, fans and stacks multiply: `{ ring: 4, fan: 3 }` fires twelve. */
export interface Volley<Data = unknown> {
  /** Where they start, if not at the shooter. */
  x?: number;
  y?: number;
  /** Their direction; by default the shooter's heading. With `aim` or `lead` it is added to that direction. */
  angle?: number;
  /** Fires at where this is now, or along the shooter's heading if it is `undefined`. */
  aim?: Point;
  /** Fires at where this actor will be, or at where it is if it cannot be caught. */
  lead?: Actor;
  /** This many, evenly round the circle. */
  ring?: number;
  /** This many side by side, `gap` degrees apart and symmetric about the direction. */
  fan?: number;
  /** The default is 10. */
  gap?: number;
  /** This many in line, each `speedGap` faster than the last. */
  stack?: number;
  /** The default is 0.5. */
  speedGap?: number;
  /** Turns each bullet by up to this many degrees either way, at random. */
  scatter?: number;
  /** Each starts this far out along its own direction. */
  offset?: number;
  speed?: number;
  /** Degrees that each turns every tick, clockwise. */
  turn?: number;
  /** Speed that each gains every tick. */
  accelerate?: number;
  range?: number;
  lifetime?: number;
  /** Multiplies their size. */
  scale?: number;
  /** Replaces parts of the kind's data. */
  data?: Partial<Data>;
}

/** A view of one bullet, which is a row in a table and no object. Using it after the tick has ended is a mistake. */
export interface Bullet<Data = unknown> extends Point {
  /** Older bullets have lower ids. */
  readonly id: number;
  readonly kind: BulletKind<Data>;
  readonly data: Data;
  readonly alive: boolean;
  /** Ticks since it was fired. */
  readonly age: number;
  /** For how many more ticks a beam is only a warning; otherwise 0. */
  readonly warning: number;
  /** The actor that fired it, or its parent, while that actor lives. */
  readonly owner: Actor | undefined;
  /** Pixels a tick. */
  readonly vx: number;
  readonly vy: number;
  angle: number;
  speed: number;
  scale: number;

  /** Jumps to a place, touching nothing on the way. */
  warp(x: number, y: number): void;
  /** Fires from where it is. */
  fire<ChildData>(kind: BulletKind<ChildData>, volley?: Volley<NoInfer<ChildData>>): void;
  /** Starts afresh as another kind, like the `become` step. */
  become(kind: BulletKind): void;
  remove(): void;
}

/** All bullets of one kind, for drawing them quickly. Ask the run for it again after each step. */
export interface Flock {
  readonly kind: BulletKind;
  readonly count: number;
  /**
   * Writes four numbers for each into `out` from `offset` on: x and y at `alpha` of the way through the latest tick,
   * which is `tick`, and its heading as a vector as long as its scale. `pop` adds that share to the scale of a new
   * bullet, fading over five ticks.
   */
  place(out: Float32Array, offset: number, tick: number, alpha: number, pop?: number): void;
  /**
   * Writes two numbers for each: the ticks since it became harmful, below 0 in a beam's warning, and the ticks until it
   * ends, which are very many if that is not known. Beams and lasers are drawn by them.
   */
  time(out: Float32Array, tick: number, alpha: number): void;
}

/** Defines a kind of bullet. Items, debris and anything else that is many and simple are bullets too. */
export function bullet<Data extends Record<keyof Data, number> = Record<never, never>>(
  name: string,
  options: BulletOptions<Data> = {},
): BulletKind<Data> {
  const owner = label({ type: 'bullet', name });
  const { speed = 0, steps = [], range, lifetime, margin, item = false, data = {} as Data } = options;
  for (const [key, value] of Object.entries<number>(data)) finite(value, `"${key}" in the data of ${owner}`);
  return Object.freeze({
    type: 'bullet',
    name,
    shape: shapeOf(options, owner),
    speed: finite(speed, `the speed of ${owner}`),
    range: range === undefined ? undefined : notNegative(range, `the range of ${owner}`),
    lifetime: lifetime === undefined ? undefined : count(lifetime, `the lifetime of ${owner}`),
    margin: checkMargin(margin, `the margin of ${owner}`),
    item,
    data,
    program: compileSteps(steps, owner),
    form: 'bullet',
    warning: 0,
    trail: 0,
  });
}
