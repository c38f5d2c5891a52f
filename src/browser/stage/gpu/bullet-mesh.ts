import { type BulletColumns, cos, sin } from '../../../index.ts';
import type { Atlas } from '../atlas.ts';
import type { BulletStyle } from '../look.ts';
import { BULLET_SHADER } from './shaders.ts';
import { TableMesh, type View } from './table-mesh.ts';

const POP_TICKS = 5;

/** The bullets of one kind, and how they look. */
export interface Flock {
  readonly columns: BulletColumns;
  readonly style: BulletStyle;
}

/** The moment that is drawn. */
export interface Moment {
  /** The latest tick, and how far the picture is from the one before towards it. */
  readonly tick: number;
  readonly alpha: number;
  /** The time by which things spin. */
  readonly clock: number;
}

/** The hot loop: no calls and no garbage, and sixteen bytes out for each bullet. */
function pack(
  out: Float32Array,
  first: number,
  bullets: BulletColumns,
  tick: number,
  alpha: number,
  pop: number,
): void {
  const { x, y, dx, dy, speed, since, scale, id, born, count } = bullets;
  const time = tick - 1 + alpha;
  const grownUp = tick - POP_TICKS;
  for (let row = 0, at = 4 * first; row < count; row++, at += 4) {
    let flown = speed[row] * (time - since[row]);
    let size = scale[row];
    if (born[row] > grownUp) {
      if (born[row] === tick) flown = 0;
      const youth = (born[row] - grownUp - alpha) / POP_TICKS;
      size *= 1 + pop * youth * youth;
    }
    if (id[row] === 0) size = 0;
    const headingX = dx[row];
    const headingY = dy[row];
    out[at] = x[row] + headingX * flown;
    out[at + 1] = y[row] + headingY * flown;
    out[at + 2] = headingX * size;
    out[at + 3] = headingY * size;
  }
}

/** Bullets of any number of kinds in one draw call. */
export class BulletMesh extends TableMesh {
  private quads = 0;
  private records = 0;

  constructor(atlas: Atlas, view: View) {
    super(BULLET_SHADER, 1, atlas, view);
  }

  /** Later flocks are drawn above earlier ones. */
  fill(flocks: readonly Flock[], { tick, alpha, clock }: Moment): void {
    const first = 2 * flocks.length;
    this.quads = flocks.reduce((sum, { columns }) => sum + columns.count, 0);
    this.records = first + this.quads;
    this.table.reserve(this.records);
    const { values } = this.table;
    let next = first;
    for (const [index, { columns, style }] of flocks.entries()) {
      pack(values, next, columns, tick, alpha, style.pop);
      next += columns.count;
      const turn = style.spin * clock;
      // Faint shots would turn grey, so they give off more light than they hide.
      const light = style.role === 'shot' ? Math.min(1, 1.5 * style.alpha) : style.alpha;
      const frame = this.atlas.frameOf(style.sprite);
      values.set([next, frame, style.alpha, style.upright ? 0 : 1, cos(turn), sin(turn), first, light], 8 * index);
    }
  }

  flush(): void {
    this.submit(this.quads, this.records);
  }
}
