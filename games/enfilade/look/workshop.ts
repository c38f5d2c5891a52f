// The finishes and tools that Enfilade's machines are made with.
import { type Ctx, type Enamel, type Outline, outline, type Paint, paint, type Sprite, sprite } from 'tamaya/browser';

/** Enamels beyond the house's own. The first five are the player's. */
export const finish = {
  slate: { shadow: '#10172C', body: '#2F3D5E', light: '#7F93B8' },
  cobalt: { shadow: '#1A2A6E', body: '#3F6FD8', light: '#A9CCFF' },
  ice: { shadow: '#4F7FC4', body: '#B5E0FF', light: '#F2FBFF' },
  amber: { shadow: '#7A3A1C', body: '#EE9446', light: '#FFDDA6' },
  gold: { shadow: '#8A5A1C', body: '#EDBE4E', light: '#FFF3C4' },
  bone: { shadow: '#5E5068', body: '#D0BFB6', light: '#FBF0E0' },
  copper: { shadow: '#552A26', body: '#DA8658', light: '#FAD0A8' },
  verdigris: { shadow: '#1C4640', body: '#5FA888', light: '#CDF2D2' },
} as const satisfies Record<string, Enamel>;

/** The light of all that chills. */
export const FROST = '#A9D4FF';

/**
 * A part that turns, painted pointing right, from `back` to `front` and `half` to each side. Four facings in a tight
 * box take a third of the room of eight, and Enfilade has very many parts.
 */
export function turning([back, front, half]: readonly [number, number, number], paintPart: Paint, shadow = 3): Sprite {
  return sprite(front - back + 2, 2 * half + 2, paintPart, { pivot: [1 - back, half + 1], facings: 4, shadow });
}

/** A plate that is given by its lower half, and has rounded corners. */
export function hull(ctx: Ctx, half: Outline, enamel: Enamel, bevel = 1.1, decorate?: () => void): void {
  paint.plate(ctx, outline.rounded(outline.mirrorY(half), bevel), enamel, { bevel, decorate });
}

/** A rectangular plate about (x, y). */
export function block(ctx: Ctx, [x, y, width, height]: Outline, enamel: Enamel, bevel = 0.7): void {
  const cut = Math.min(1.4, width / 5, height / 5);
  paint.plate(ctx, outline.moved(outline.slab(width, height, cut), x, y), enamel, { bevel, lift: 0.8 });
}

/** Paints something on both flanks of a machine. */
export function flanks(ctx: Ctx, paintFlank: () => void): void {
  paint.mirrored(ctx, 'y', paintFlank);
}

/** A cut crystal that points right from (x, y). */
export function crystal(ctx: Ctx, [x, y, length, half]: Outline, enamel: Enamel = finish.ice): void {
  const shape = outline.mirrorY([0, 0, 0.3 * length, half, 0.62 * length, 0.85 * half, length, 0]);
  paint.plate(ctx, outline.moved(shape, x, y), enamel, { bevel: 0.55 * half, lift: 0.6 });
}
