// The steps that a bullet can follow. They are data: `program.ts` carries them out, and `steer.ts` those that go on.
import { cos, DOWN, sin } from '../../math/trig.ts';
import type { ActorKind } from '../actors/actor.ts';
import { checkKind, type Kinds, listOf } from '../kind.ts';
import { count, finite, Mistake, mustBe, pastLimit, positive } from '../mistake.ts';
import type { BulletKind, Volley } from './bullet.ts';

const MOST_STEPS = 10_000;
const WALLS = ['left', 'right', 'top', 'bottom'] as const;

/** A side of the field. */
export type Wall = (typeof WALLS)[number];

export interface Homing {
  readonly op: 'home';
  /** Undefined for the game's player. */
  readonly prey: readonly ActorKind[] | undefined;
  readonly preferred: readonly ActorKind[];
  /** The most that it turns in a tick, and half of that; undefined if it turns at once. */
  readonly limit: Readonly<Record<'cos' | 'sin' | 'halfCos' | 'halfSin', number>> | undefined;
  readonly otherwise: number | undefined;
  readonly ticks: number;
}

export interface Gravity {
  readonly op: 'gravity';
  readonly x: number;
  readonly y: number;
  readonly topSpeed: number;
}

export interface Bounce {
  readonly op: 'bounce';
  readonly times: number;
  readonly walls: readonly Wall[];
}

export interface Orbit {
  readonly op: 'orbit';
  readonly degrees: number;
  readonly grow: number;
  readonly around: 'shooter' | 'muzzle';
}

export type Instruction =
  | { readonly op: 'wait'; readonly ticks: number }
  | { readonly op: 'face' | 'veer' | 'turn'; readonly degrees: number }
  | { readonly op: 'aim'; readonly prey: readonly ActorKind[] | undefined }
  | { readonly op: 'setSpeed'; readonly speed: number }
  | { readonly op: 'accelerate'; readonly rate: number; readonly to: number | undefined }
  | { readonly op: 'burst'; readonly kind: BulletKind; readonly volley: Volley }
  | { readonly op: 'become'; readonly kind: BulletKind }
  | { readonly op: 'vanish' }
  | { readonly op: 'hold' | 'thaw' | 'release' }
  | { readonly op: 'loop'; readonly length: number }
  | Homing
  | Gravity
  | Orbit
  | Bounce;

/** One thing that a bullet does. */
export type Step = Instruction | { readonly op: 'repeat'; readonly times: number; readonly steps: readonly Step[] };

/** Flies on for this many ticks before the next step. */
export function wait(ticks: number): Step {
  return { op: 'wait', ticks: count(ticks, 'the ticks of wait()') };
}

/** Points in this direction at once. */
export function face(angle: number): Step {
  return { op: 'face', degrees: finite(angle, 'the angle of face()') };
}

/** Turns clockwise by this many degrees at once. */
export function veer(degrees: number): Step {
  return { op: 'veer', degrees: finite(degrees, 'the degrees of veer()') };
}

/** Points at the nearest of these actors at once, if there is one; by default at the game's player. */
export function aimAt(prey?: Kinds<ActorKind>): Step {
  return { op: 'aim', prey: prey && listOf(prey, 'the target of aimAt()', 'actor') };
}

/** From now on turns clockwise by this many degrees a tick. `turn(0)` flies straight again. */
export function turn(degreesPerTick: number): Step {
  return { op: 'turn', degrees: finite(degreesPerTick, 'the rate of turn()') };
}

/** Takes this speed at once and stops accelerating. It keeps its heading at 0, and flies backwards below. */
export function setSpeed(speed: number): Step {
  return { op: 'setSpeed', speed: finite(speed, 'the speed of setSpeed()') };
}

/** From now on gains this much speed a tick; with `to`, moves towards that speed at this rate and stays there. */
export function accelerate(perTick: number, { to }: { to?: number } = {}): Step {
  if (to !== undefined) finite(to, 'the "to" of accelerate()');
  return { op: 'accelerate', rate: finite(perTick, 'the rate of accelerate()'), to };
}

/** From now on is pulled by this much a tick, down unless `angle` says otherwise, up to `topSpeed`. */
export function gravity(perTick: number, { angle = DOWN, topSpeed }: { angle?: number; topSpeed?: number } = {}): Step {
  finite(perTick + angle, 'the pull and angle of gravity()');
  const limit = topSpeed === undefined ? Infinity : positive(topSpeed, 'the top speed of gravity()');
  return { op: 'gravity', x: cos(angle) * perTick, y: sin(angle) * perTick, topSpeed: limit };
}

/** How a bullet homes. */
export interface HomeOptions {
  /** The most degrees that it turns in a tick. By default it turns at once. */
  rate?: number;
  /** While one of these lives, it is the target, however far away. */
  prefer?: Kinds<ActorKind>;
  /** The direction to take with no target. By default it flies on. */
  otherwise?: number;
  /** It gives up after this many ticks, so that no bullet circles for ever. The default is 600. */
  ticks?: number;
}

/** From now on steers at the nearest of these actors, chosen anew every tick; by default at the game's player. */
export function home(
  prey?: Kinds<ActorKind>,
  { rate = 180, prefer = [], otherwise, ticks = 600 }: HomeOptions = {},
): Step {
  return {
    op: 'home',
    prey: prey && listOf(prey, 'the target of home()', 'actor'),
    preferred: listOf(prefer, 'the "prefer" of home()', 'actor'),
    limit:
      positive(rate, 'the rate of home()') < 180
        ? { cos: cos(rate), sin: sin(rate), halfCos: cos(rate / 2), halfSin: sin(rate / 2) }
        : undefined,
    otherwise: otherwise === undefined ? undefined : finite(otherwise, 'the "otherwise" of home()'),
    ticks: count(ticks, 'the ticks of home()'),
  };
}

/** Stands still for this many ticks, and then goes on as it did before. Put `aimAt` after it to re-aim. */
export function freeze(ticks: number): Step {
  return repeat(1, [{ op: 'hold' }, { op: 'wait', ticks: count(ticks, 'the ticks of freeze()') }, { op: 'thaw' }]);
}

/** How a bullet orbits. */
export interface OrbitOptions {
  /** Pixels that its circle widens in a tick; below 0 it narrows. */
  grow?: number;
  /** The actor that fired it, wherever that goes (the default), or the place from which it was fired. */
  around?: Orbit['around'];
}

/**
 * From now on circles clockwise by this many degrees a tick, at the distance that it has. It flies off on its tangent
 * at `release`, when it is given a heading, speed or place, and when the shooter that it circles is gone.
 */
export function orbit(degreesPerTick: number, { grow = 0, around = 'shooter' }: OrbitOptions = {}): Step {
  finite(degreesPerTick + grow, 'the rate and growth of orbit()');
  if (around !== 'shooter' && around !== 'muzzle')
    throw mustBe('what orbit() goes around', 'shooter or muzzle', around);
  return { op: 'orbit', degrees: degreesPerTick, grow, around };
}

/** Leaves its orbit on the tangent, at the speed that it had there. */
export function release(): Step {
  return { op: 'release' };
}

/** From now on bounces off the field's edges, or only off `walls`, this many times. `Infinity` is allowed. */
export function bounce(times = 1, walls: readonly Wall[] = WALLS): Step {
  for (const wall of walls) if (!WALLS.includes(wall)) throw mustBe('a wall', `one of ${WALLS.join(', ')}`, wall);
  return { op: 'bounce', times: times === Infinity ? times : count(times, 'the times of bounce()'), walls };
}

/** Fires other bullets from where it is, by default along its heading. It flies on unless `vanish` follows. */
export function burst<Data>(kind: BulletKind<Data>, volley: Omit<Volley<NoInfer<Data>>, 'lead'> = {}): Step {
  return { op: 'burst', kind: checkKind(kind, 'the kind of burst()', 'bullet'), volley };
}

/**
 * Starts afresh as another kind, with that kind's steps, range, lifetime and data, and its speed unless that is 0.
 * It keeps its place, heading, size, id, age and owner, and whom it has grazed or pierced.
 */
export function become(kind: BulletKind): Step {
  return { op: 'become', kind: checkKind(kind, 'the kind of become()', 'bullet') };
}

/** Is removed. */
export function vanish(): Step {
  return { op: 'vanish' };
}

/** Does `steps` this many times. With `Infinity` they must contain a `wait`. */
export function repeat(times: number, steps: readonly Step[]): Step {
  return { op: 'repeat', times: times === Infinity ? times : count(times, 'the times of repeat()'), steps };
}

/** Writes repeats out in full, so that a bullet's place in its steps is a single number. */
export function compileSteps(steps: readonly Step[], owner: string): Instruction[] {
  const program: Instruction[] = [];
  for (const step of steps) {
    if (typeof step?.op !== 'string') throw mustBe(`each step of ${owner}`, 'made by a call such as wait(10)', step);
    if (step.op !== 'repeat') {
      program.push(step);
      continue;
    }
    const body = compileSteps(step.steps, owner);
    if (step.times === Infinity) {
      if (!body.some(({ op }) => op === 'wait')) throw new Mistake(`${owner} repeats steps for ever with no wait`);
      program.push(...body, { op: 'loop', length: body.length });
    } else if (program.length + body.length * step.times > MOST_STEPS) {
      throw pastLimit(MOST_STEPS, 'steps', `a repeat in ${owner}`);
    } else if (body.length > 0) {
      for (let round = 0; round < step.times; round++) program.push(...body);
    }
  }
  return program;
}
