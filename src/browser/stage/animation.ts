import type { Sprite } from './sprite.ts';

/** How an animation runs. */
export interface AnimationOptions {
  /** How long each frame is shown. The default is 6. */
  ticks?: number;
  /** With `false` it stops at its last frame. */
  loop?: boolean;
}

/** A sprite that shows these in turn: by the run's time, by a placement's `time`, or by a particle's age. */
export function animation(frames: readonly Sprite[], { ticks = 6, loop = true }: AnimationOptions = {}): Sprite {
  if (frames.length === 0) throw new RangeError('an animation needs at least one frame');
  if (!(ticks > 0)) throw new RangeError(`an animation's ticks must be above 0, but is ${ticks}`);
  return { ...frames[0], reel: { frames: [...frames], ticks, loop } };
}

/** The picture that a sprite shows at a time. */
export function stillOf(sprite: Sprite, time: number): Sprite {
  if (!sprite.reel) return sprite;
  const { frames, ticks, loop } = sprite.reel;
  const step = Math.max(0, Math.floor(time / ticks));
  // `pen.since` gives Infinity for a cue that has not come, which has no remainder.
  return stillOf(frames[(loop ? step % frames.length : Math.min(step, frames.length - 1)) || 0], time);
}
