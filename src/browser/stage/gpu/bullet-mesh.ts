import { cos, type Flock, sin } from '../../../index.ts';
import { stillOf } from '../animation.ts';
import type { Atlas } from '../atlas.ts';
import type { BulletStyle } from '../look.ts';
import { BULLET_SHADER } from './shaders.ts';
import { TableMesh, type View } from './table-mesh.ts';

/** The bullets of one kind, and how they look. */
export interface StyledFlock {
  readonly flock: Flock;
  readonly style: BulletStyle;
}

/** The moment that is drawn. */
export interface Moment {
  /** The latest tick, and how far the picture is from the one before towards it. */
  readonly tick: number;
  readonly alpha: number;
  /** The time by which bullets spin and are animated. */
  readonly clock: number;
}

/** Bullets of any number of kinds in one draw call. */
export class BulletMesh extends TableMesh {
  private quads = 0;
  private records = 0;

  constructor(atlas: Atlas, view: View) {
    super(BULLET_SHADER, 1, atlas, view);
  }

  /** Later flocks are drawn above earlier ones. */
  fill(flocks: readonly StyledFlock[], { tick, alpha, clock }: Moment): void {
    const first = 2 * flocks.length;
    this.quads = flocks.reduce((sum, { flock }) => sum + flock.count, 0);
    this.records = first + this.quads;
    this.table.reserve(this.records);
    const { values } = this.table;
    let next = first;
    for (const [index, { flock, style }] of flocks.entries()) {
      flock.place(values, 4 * next, tick, alpha, style.pop);
      next += flock.count;
      const turn = style.spin * clock;
      // Faint shots would turn grey, so they give off more light than they hide.
      const light = style.role === 'shot' ? Math.min(1, 1.5 * style.alpha) : style.alpha;
      const frame = this.atlas.frameOf(stillOf(style.sprite, clock));
      values.set([next, frame, style.alpha, style.upright ? 0 : 1, cos(turn), sin(turn), first, light], 8 * index);
    }
  }

  flush(): void {
    this.submit(this.quads, this.records);
  }
}
