// Figures on the field, for counts and rewards. They are cut like the panel's typeface.
import type { Pen, Placement } from '../stage/pen.ts';
import { type Sprite, sprite } from '../stage/sprite.ts';
import type { Outline } from './outline.ts';
import { paint } from './paint.ts';
import { palette } from './palette.ts';

const ADVANCE = 8;
const NARROW = 4;
const RING = [-1.2, -4.5, 1.2, -4.5, 2.5, -3.2, 2.5, 3.2, 1.2, 4.5, -1.2, 4.5, -2.5, 3.2, -2.5, -3.2, -1.2, -4.5];
const SIX = [1.8, -4.5, -1, -4.5, -2.5, -3, -2.5, 3.2, -1.2, 4.5, 1.2, 4.5, 2.5, 3.2, 2.5, 0.8, 1.2, -0.5, -2.5, -0.5];
const LOOP = [-1.2, 0, -2.5, 1.2, -2.5, 3.2, -1.2, 4.5, 1.2, 4.5, 2.5, 3.2, 2.5, 1.2, 1.2, 0, -1.2, 0];
const BOWL = [-2.3, 4.5, 1.2, 4.5, 2.5, 3.2, 2.5, 1, 1.2, -0.2, -0.8, -0.2];

const flipped = (stroke: Outline): Outline => stroke.map((value, i) => (i % 2 === 0 ? value : -value));

function glyph(...strokes: Outline[]): Sprite {
  return sprite(11, 15, (ctx) => {
    for (const stroke of strokes) paint.line(ctx, stroke, palette.ink, 4.6);
    for (const stroke of strokes) paint.line(ctx, stroke, '#FAFAFA', 1.9);
  });
}

const glyphs: Readonly<Record<string, Sprite>> = {
  0: glyph(RING),
  1: glyph([-2, -2.8, 0.6, -4.5, 0.6, 4.5]),
  2: glyph([-2.3, -4.5, 1.2, -4.5, 2.5, -3.2, 2.5, -1.2, -2.5, 2, -2.5, 4.5, 2.5, 4.5]),
  3: glyph(BOWL, flipped(BOWL)),
  4: glyph([-0.3, -4.5, -2.7, 2, 2.7, 2], [1.6, -1, 1.6, 4.5]),
  5: glyph([...BOWL, -2.3, -0.2, -2.3, -4.5, 2.2, -4.5]),
  6: glyph(SIX),
  7: glyph([-2.5, -4.5, 2.5, -4.5, 2.5, -3, -0.8, 4.5]),
  8: glyph(LOOP, flipped(LOOP)),
  9: glyph(SIX.map((value) => -value)),
  '+': glyph([-2.4, 0, 2.4, 0], [0, -2.4, 0, 2.4]),
  '-': glyph([-2.2, 0, 2.2, 0]),
  '×': glyph([-2, -0.8, 2, 3.6], [2, -0.8, -2, 3.6]),
  '.': glyph([0, 4.3, 0, 4.5]),
  s: glyph([2, -1.6, -1.4, -1.6, -2.2, -0.8, -2.2, 0.6, 2.2, 2.2, 2.2, 3.7, 1.4, 4.5, -2, 4.5]),
};

function advanceOf(sign: string): number {
  return sign === '.' ? NARROW : ADVANCE;
}

/** Digits and the signs + - × . s, 11 pixels high, in the pen's tint. Any other sign leaves a space. */
export const numerals = {
  glyphs,

  /** In field pixels, at a scale of 1. */
  widthOf(text: string): number {
    return [...text].reduce((width, sign) => width + advanceOf(sign), 0);
  },

  /** Draws a text about its middle. */
  draw(pen: Pen, text: string, placement: Placement = {}): void {
    pen.group(placement, () => {
      let left = -numerals.widthOf(text) / 2;
      for (const sign of text) {
        if (sign in glyphs) pen.draw(glyphs[sign], { x: left + advanceOf(sign) / 2 });
        left += advanceOf(sign);
      }
    });
  },
};
