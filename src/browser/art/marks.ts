import { clamp, polar } from '../../index.ts';
import type { Pen, Placement } from '../stage/pen.ts';
import { palette } from './palette.ts';

const CENTRE = { x: 0, y: 0 };

/** Small signs that a look draws with the pen. */
export const marks = {
  /** A bar that shows a share from 0 to 1. It is hidden while full. */
  health(pen: Pen, share: number, width: number, placement: Placement = {}): void {
    if (share >= 1) return;
    const filled = width * clamp(share, 0, 1);
    pen.group({ layer: 'warnings', ...placement }, () => {
      pen.box(width + 2, 4.5, { corner: 2, tint: palette.ink, alpha: 0.85 });
      pen.box(filled, 2.5, { x: (filled - width) / 2, corner: 1, tint: palette.fire });
    });
  },

  /** The point at which the player can be hit, above every bullet. */
  hitPoint(pen: Pen, radius: number): void {
    pen.circle(radius + 0.8, { tint: palette.ink, layer: 'top' });
    pen.circle(radius - 0.2, { tint: palette.cyan, layer: 'top' });
    pen.circle(0.55 * radius, { tint: '#FFFFFF', layer: 'top' });
  },

  /** A crosshair with a dark edge. */
  crosshair(pen: Pen, radius = 9): void {
    for (const [tint, stroke] of [[palette.ink, 3.4] as const, [palette.cyan, 1.4] as const]) {
      pen.circle(radius, { tint, stroke });
      pen.circle(stroke / 2 + 0.3, { tint });
      for (const angle of [0, 90, 180, 270]) {
        pen.line(polar(CENTRE, angle, radius - 3), polar(CENTRE, angle, radius + 4), { tint, stroke });
      }
    }
  },
};
