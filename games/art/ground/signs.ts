// Signs that tell the player where to aim, what is coming and what a press would do.
import { type Point, polar } from 'tamaya';
import { enamel, type Fx, outline, type Pen, type Placement, paint, palette, shine, sprite } from 'tamaya/browser';

const CENTRE: Point = { x: 0, y: 0 };

const chevron = sprite(16, 20, (ctx) => {
  const shape = outline.mirrorY([5, 0, -1.5, 7.5, -5, 7.5, 0.5, 0]);
  paint.line(ctx, [...shape, 5, 0], palette.ink, 2);
  paint.fill(ctx, shape, '#FFFFFF');
});

const ARROW = [0, 0, 13, 12, 6, 12.6, 0.6, 17.6];

const pointer = sprite(
  22,
  26,
  (ctx) => {
    paint.line(ctx, [...ARROW, 0, 0], palette.ink, 4.4);
    paint.plate(ctx, ARROW, enamel.ivory, { lift: 0 });
  },
  { pivot: [4, 4] },
);

/** Draws lines over a dark edge, so that they read against anything. */
function edged(pen: Pen, stroke: number, lines: readonly (readonly [Point, Point])[]): void {
  for (const [from, to] of lines) pen.line(from, to, { stroke: stroke + 2, tint: palette.ink, alpha: 0.8 });
  for (const [from, to] of lines) pen.line(from, to, { stroke });
}

/** Signs in the pen's tint. */
export const signs = {
  /** An arrowhead that points right. */
  chevron,
  /** A cursor whose tip is its pivot. */
  pointer,

  /** The four corners of a rectangle. */
  brackets(pen: Pen, width: number, height: number, placement: Placement): void {
    const arms = [-1, 1].flatMap((across) =>
      [-1, 1].flatMap((down) => {
        const [x, y] = [(across * width) / 2, (down * height) / 2];
        const tips = [
          { x: x - 7 * across, y },
          { x, y: y - 7 * down },
        ];
        return tips.map((tip) => [{ x, y }, tip] as const);
      }),
    );
    pen.group(placement, () => edged(pen, 1.6, arms));
  },

  /** Four strokes from `inner` to `outer`: a plus, or turned by 45 degrees a cross. */
  cross(pen: Pen, inner: number, outer: number, stroke: number, placement: Placement): void {
    const arms = [0, 90, 180, 270].map((angle) => [polar(CENTRE, angle, inner), polar(CENTRE, angle, outer)] as const);
    pen.group(placement, () => edged(pen, stroke, arms));
  },

  /** A cross that reaches `size` shakes its head. */
  refuse(fx: Fx, size: number): void {
    fx.play(30, (pen, progress) => {
      const x = pen.calm ? 0 : 5 * (1 - progress) * Math.sin(20 * progress);
      const placement = { x, angle: 45, tint: palette.ring, alpha: 3 * (1 - progress), layer: 'warnings' } as const;
      signs.cross(pen, 0, size, size / 5, placement);
    });
  },

  /** Arrows that march the way an enemy has come in, as `progress` goes from 0 to 1. */
  warning(pen: Pen, angle: number, progress: number): void {
    const alpha = Math.min(1, 12 * progress, 4 * (1 - progress));
    pen.group({ angle, alpha, tint: palette.ring, layer: 'warnings' }, () => {
      shine(pen, 40, { x: 8, alpha: 0.3, layer: 'shadows' });
      for (const i of [0, 1, 2]) {
        const along = (i / 3 + (pen.calm ? 1 / 6 : 3 * progress)) % 1;
        pen.draw(chevron, {
          x: 30 + 36 * progress + 30 * along,
          alpha: 2 * Math.sin(Math.PI * along),
          scale: 1.1 - 0.4 * along,
        });
      }
    });
  },
};
