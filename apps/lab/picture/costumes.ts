import { type BulletKind, beam, bullet, clamp, laser } from 'tamaya';
import { bulletArt, type Look, type Sprite } from 'tamaya/browser';
import type { KindSketch } from '../sandbox/protocol.ts';
import { colourOf, wordsIn } from './colours.ts';

/** Bounds on a shape, in pixels from its centre. Beyond them it would look no different. */
const SMALLEST = 0.01;
const WIDEST = 700;
const LONGEST = 10_000;

/** A kind from the sandbox as the page knows it: harmless, and dressed. */
export interface Costume {
  readonly kind: BulletKind;
  readonly colour: string;
}

function kindOf({ name, form, item, warning, trail, ...shape }: KindSketch): BulletKind {
  const radius = clamp(shape.radius, SMALLEST, WIDEST);
  const length = 2 * (radius + Math.min(shape.halfLength, LONGEST));
  const [width, height] = [shape.halfWidth, shape.halfHeight].map((half) => 2 * clamp(half, SMALLEST, WIDEST));
  if (form === 'beam') return beam(name, { radius, length, warning });
  if (form === 'laser') return laser(name, { radius, trail: Math.max(1, trail) });
  if (shape.halfWidth > 0) return bullet(name, { item, box: [width, height] });
  return bullet(name, { item, radius, length: shape.halfLength > 0 ? length : undefined });
}

function spriteOf({ name, item, shape }: BulletKind, colour: string): Sprite {
  const { radius, halfLength, halfWidth, halfHeight } = shape;
  if (item) return bulletArt.diamond();
  if (halfWidth > 0) return bulletArt.block(2 * halfWidth, 2 * halfHeight, colour);
  if (halfLength > 0) return bulletArt.capsule(radius, 2 * (halfLength + radius), colour);
  if (wordsIn(name).includes('needle')) return bulletArt.needle(Math.max(radius, 1), colour);
  return radius < 8 ? bulletArt.orb(Math.max(radius, 1), colour) : bulletArt.ring(radius, colour);
}

/** Every kind that has been shown. One that an edit leaves alone keeps its sprite, so nothing is baked again. */
export class Costumes {
  readonly styles = new Map<BulletKind, NonNullable<ReturnType<Look['bullets']['get']>>>();
  readonly lasers = new Map<BulletKind, string>();
  private readonly known = new Map<string, Costume>();

  get size(): number {
    return this.known.size;
  }

  of(sketch: KindSketch, index: number): Costume {
    const colour = colourOf(sketch.name, index);
    const key = JSON.stringify([sketch, colour]);
    const costume = this.known.get(key) ?? this.make(sketch, colour);
    this.known.set(key, costume);
    return costume;
  }

  private make(sketch: KindSketch, colour: string): Costume {
    const kind = kindOf(sketch);
    if (kind.form !== 'bullet') this.lasers.set(kind, colour);
    else this.styles.set(kind, { sprite: spriteOf(kind, colour), upright: kind.item || kind.shape.halfWidth > 0 });
    return { kind, colour };
  }
}
