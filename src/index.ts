// The headless engine: all that a game's rules need, and all that a host needs to run them.
export { type Ease, linear, sineIn, sineInOut, sineOut } from './math/ease.ts';
export { bearing, clamp, distance, hypot, intercept, lerp, type Point, polar } from './math/geometry.ts';
export { Rng } from './math/random.ts';
export type { Shape } from './math/sweep.ts';
export { atan2, cos, DOWN, LEFT, RIGHT, sin, UP, wrapAngle } from './math/trig.ts';
export type { Actor, ActorKind, ActorOptions, SpawnOptions } from './sim/actors/actor.ts';
export {
  type Bullet,
  type BulletKind,
  type BulletOptions,
  bullet,
  type Flock,
  type Volley,
} from './sim/bullets/bullet.ts';
export { type BeamOptions, beam, type LaserOptions, laser } from './sim/bullets/lasers.ts';
export {
  accelerate,
  aimAt,
  become,
  bounce,
  burst,
  face,
  freeze,
  gravity,
  type HomeOptions,
  home,
  type OrbitOptions,
  orbit,
  release,
  repeat,
  type Step,
  setSpeed,
  turn,
  vanish,
  veer,
  type Wall,
  wait,
} from './sim/bullets/steps.ts';
export { type ContactRule, otherBullets, type TouchOptions } from './sim/contacts/rules.ts';
export type { Cue, EngineCue } from './sim/cues.ts';
export { type Game, type GameOptions, type InputOf, type Kit, kit, type WorldOf } from './sim/game.ts';
export {
  type ButtonState,
  button,
  type Command,
  type CommandField,
  type Control,
  command,
  type InputFrame,
  type InputSchema,
  type InputState,
  pointer,
  stick,
} from './sim/input.ts';
export type { Instance, Kind, Kinds, ShapeOptions } from './sim/kind.ts';
export { LIMITS, Mistake } from './sim/mistake.ts';
export type { Phase } from './sim/phases.ts';
export {
  type Checkpoint,
  type Run,
  SECOND,
  type StartOptions,
  start,
} from './sim/run.ts';
export type { Pattern, PatternSetting, Script, Task, Wait } from './sim/scripts.ts';
export type { CancelOptions, Outcome, PhaseState, World } from './sim/world.ts';
