// Small marks that the other parts of the look draw with.
import { clamp, polar, sin, UP } from 'tamaya';
import { type Fx, numerals, type Pen, type Placement, palette, specks } from 'tamaya/browser';
import { WIDTH } from '../rules/index.ts';
import { CENTRE } from './workshop.ts';

const ARC_STEP = 12;

/** A share of a ring, clockwise from the top. */
export function drawArc(pen: Pen, radius: number, share: number, width: number, style: Placement): void {
  const end = 360 * clamp(share, 0, 1);
  for (let from = 0; from < end; from += ARC_STEP) {
    const sweep = Math.min(ARC_STEP, end - from);
    const angle = UP + from + sweep / 2;
    // Square ends do not overlap, which would show in a faint ring.
    pen.box(width, 2 * radius * sin(sweep / 2) + 0.2, { ...style, ...polar(CENTRE, angle, radius), angle });
  }
}

/** The bubble that shots glance off. */
export function drawShield(pen: Pen, radius: number): void {
  pen.group({ tint: palette.ivory, alpha: 0.55 + 0.12 * sin(8 * pen.time), layer: 'glow' }, () => {
    pen.draw(specks.wave, { scale: radius / 64, alpha: 0.45 });
    pen.circle(radius, { stroke: 1 });
  });
}

/** A figure that jumps up, hangs and fades, inside the field and below the bullets and a burning ship. */
export function popUp(fx: Fx, text: string, size: number, tint: string, ticks = 44): void {
  const room = 6 + (size * numerals.widthOf(text)) / 2;
  fx.at(clamp(fx.x, room, WIDTH - room) - fx.x, Math.max(0, 36 - fx.y)).play(ticks, (pen, progress) => {
    const left = 1 - progress;
    numerals.draw(pen, text, {
      y: 18 * (left ** 4 - 1),
      scale: size * (1 + 0.6 * left ** 10),
      tint,
      alpha: 4 * left,
      layer: 'glow',
      additive: false,
    });
  });
}
