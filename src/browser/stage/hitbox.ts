import type { Shape } from '../../index.ts';
import { palette } from '../art/palette.ts';
import { fade } from './colour.ts';
import type { BulletStyle } from './look.ts';
import { sprite } from './sprite.ts';

/** A point is shown as a circle this small. */
const LEAST_RADIUS = 1;

/** The exact shape that collides, outlined on the inside. A box stays upright; a capsule lies along the heading. */
export function hitboxStyle({ radius, halfWidth, halfHeight, halfLength }: Shape): BulletStyle {
  const isBox = halfWidth > 0;
  const corner = isBox ? 0 : Math.max(radius, LEAST_RADIUS);
  const width = 2 * (halfWidth + halfLength + corner);
  const height = 2 * (halfHeight + corner);
  const outline = sprite(width + 2, height + 2, (ctx) => {
    ctx.roundRect(-width / 2, -height / 2, width, height, corner);
    ctx.strokeStyle = palette.ink;
    ctx.lineWidth = 1.5;
    ctx.stroke();
    ctx.clip();
    ctx.fillStyle = fade(palette.ink, 0.35);
    ctx.fill();
    ctx.strokeStyle = palette.green;
    ctx.lineWidth = 2;
    ctx.stroke();
  });
  return { sprite: outline, role: 'hazard', alpha: 1, upright: isBox, spin: 0, pop: 0 };
}
