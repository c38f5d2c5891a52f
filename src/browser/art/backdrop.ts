import { type Paint, type Sprite, type SpriteOptions, sprite } from '../stage/sprite.ts';

/** More than the field ever shakes. */
const VERGE = 8;

/**
 * A picture of the whole field, with (0, 0) at its top left corner, painted or from the URL of an image. It reaches
 * 8 pixels past every edge, so that shaking shows no gap.
 */
export function backdrop(
  [width, height]: readonly [width: number, height: number],
  art: Paint | string,
  options: Pick<SpriteOptions, 'detail' | 'pixelArt'> = {},
): Sprite {
  return sprite(width + 2 * VERGE, height + 2 * VERGE, art, { ...options, pivot: [VERGE, VERGE] });
}
