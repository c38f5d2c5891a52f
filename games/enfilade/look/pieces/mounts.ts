// What a piece stands on. Each level adds to the one before, and shows its number in studs.
import { type Ctx, type Enamel, enamel, outline, paint, palette, type Sprite, sprite } from 'tamaya/browser';
import { steel } from '../../../art/ground/fittings.ts';
import { block, finish, hull } from '../workshop.ts';

/** Stands a polygon of `sides` on its flat, with a foot at each of `feet` corners. */
interface Footing {
  readonly sides: number;
  readonly feet: number;
  readonly accent: Enamel;
}

function studs(ctx: Ctx, level: number): void {
  block(ctx, [0, 15.6, 4 + 4.6 * level, 5.6], finish.slate, 0.5);
  for (let i = 0; i < level; i++) {
    const stud = outline.moved(outline.polygon(2.3, 4), 4.6 * (i - (level - 1) / 2), 15.6);
    paint.plate(ctx, stud, level === 3 ? finish.gold : enamel.ivory, { bevel: 0.6, lift: 0 });
  }
}

function mount({ sides, feet, accent }: Footing, level: number): Sprite {
  const radius = [12.5, 14.5, 16][level - 1] * (sides === 4 ? 1.2 : 1);
  const reach = [16, 19, 21.5][level - 1] * (feet === 4 ? 1 : 0.88);
  const paintMount = (ctx: Ctx): void => {
    ctx.save();
    ctx.rotate(Math.PI / feet);
    paint.around(ctx, feet, () => {
      const wide = 1.8 + 0.7 * level;
      hull(ctx, [8, wide, reach - 2, wide, reach, 0.5 * wide], level === 1 ? steel : finish.slate, 0.8);
      paint.dome(ctx, reach - 2.8, 0, 0.7 + 0.35 * level, [steel, accent, finish.gold][level - 1]);
    });
    ctx.rotate(Math.PI / sides - Math.PI / feet);
    const deck = (size: number): readonly number[] =>
      outline.rounded(outline.polygon(size, sides), sides === 4 ? 5 : 1);
    if (level > 1) paint.plate(ctx, deck(radius), accent, { bevel: 1.1 });
    paint.plate(ctx, deck(level > 1 ? radius - 2.1 : radius), finish.slate, { bevel: 1 });
    ctx.restore();
    paint.glow(ctx, 0, 0, 16, palette.ink, 0.9);
    studs(ctx, level);
  };
  return sprite(42, 42, paintMount, { shadow: 3 + level });
}

function levels(footing: Footing): Sprite[] {
  return [1, 2, 3].map((level) => mount(footing, level));
}

/** The mounts of each tower, by level. */
export const mounts = {
  cannon: levels({ sides: 8, feet: 4, accent: enamel.cyan }),
  frost: levels({ sides: 6, feet: 6, accent: finish.cobalt }),
  mortar: levels({ sides: 4, feet: 4, accent: finish.amber }),
};
