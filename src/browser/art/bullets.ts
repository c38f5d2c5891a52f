import { fade, mix } from '../stage/colour.ts';
import { type Sprite, sprite } from '../stage/sprite.ts';
import { type Outline, outline } from './outline.ts';
import { paint } from './paint.ts';
import { enamel, palette } from './palette.ts';

/** The white at the heart of every hazard. */
export const CORE = '#FFF8F4';
const HALO = 3;

/** A white core, a coloured body and a dark rim, which read against any scenery and in any crowd. */
function hazard(width: number, height: number, colour: string, shape: (inset: number) => Outline): Sprite {
  const half = Math.min(width, height) / 2;
  const rim = Math.min(1.4, 0.6 + half / 12);
  return sprite(width + 2 * HALO, height + 2 * HALO, (ctx) => {
    ctx.save();
    ctx.shadowColor = fade(colour, 0.75);
    ctx.shadowBlur = HALO * ctx.getTransform().a;
    paint.fill(ctx, shape(0), mix(palette.ink, colour, 0.12));
    ctx.restore();
    paint.fill(ctx, shape(rim), mix(colour, palette.ink, 0.22));
    paint.fill(ctx, shape(rim + 0.1 * half), colour);
    paint.fill(ctx, shape(0.53 * half), mix(colour, CORE, 0.5));
    paint.fill(ctx, shape(0.64 * half), CORE);
  });
}

/** Stock sprites for bullets and items. Sizes are those that collide; hazards are drawn about twice as large. */
export const bulletArt = {
  /** A round hazard. */
  orb(radius: number, colour: string = palette.orb): Sprite {
    const size = 1.7 * radius + 1;
    return hazard(2 * size, 2 * size, colour, (inset) => outline.disc(size - inset));
  },

  /** A large round hazard with a dark band, so that a crowd of them stays easy to count. */
  ring(radius: number, colour: string = palette.ring): Sprite {
    const ball = bulletArt.orb(radius, colour);
    return sprite(ball.width, ball.height, (ctx) => {
      ball.paint(ctx);
      paint.fill(ctx, outline.band(0.98 * radius, 1.3 * radius, 0, 360), mix(colour, palette.ink, 0.68));
      paint.around(ctx, 3, () => {
        paint.fill(ctx, outline.band(1.07 * radius, 1.21 * radius, 0, 75), mix(colour, CORE, 0.6));
      });
    });
  },

  /** A slim, pointed hazard. */
  needle(radius: number, colour: string = palette.needle): Sprite {
    const [long, wide] = [4.5 * radius + 2, 1.8 * radius + 0.8];
    return hazard(2 * long, 2 * wide, colour, (inset) => {
      const [x, y] = [long - 1.9 * inset, 1.15 * (wide - inset)];
      return outline.rounded([x, 0, 0.1 * x, y, -x, 0, 0.1 * x, -y], 0.3 * x);
    });
  },

  /** A hazard with round ends, `length` from tip to tip. */
  capsule(radius: number, length: number, colour: string = palette.needle): Sprite {
    const [width, height] = [length + radius + 2, 3 * radius + 2];
    return hazard(width, height, colour, (inset) => {
      const cap = outline.disc(height / 2 - inset);
      return cap.map((value, i) => (i % 2 === 0 ? value + (Math.sign(value) * (width - height)) / 2 : value));
    });
  },

  /** A square-cut hazard. Draw it `upright`, as a box collides. */
  block(width: number, height: number, colour: string = palette.ring): Sprite {
    const rim = Math.min(width, height, 8) + 1;
    return hazard(width + rim, height + rim, colour, (inset) =>
      outline.rounded(outline.slab(width + rim - 2 * inset, height + rim - 2 * inset, 0.2), 2),
    );
  },

  /** The player's shot: a bright head with a tail `length` long. */
  bolt(radius: number, length: number, colour: string = palette.cyan): Sprite {
    const head = 2 * radius;
    const streak = (wide: number): Outline =>
      outline.rounded(outline.mirrorY([head, 0, -0.5 * radius, wide, -length, 0]), 0.8 * radius);
    const paintBolt = (ctx: CanvasRenderingContext2D): void => {
      paint.glow(ctx, 0, 0, head, colour, 0.6);
      paint.fill(ctx, streak(1.1 * radius), paint.blend(ctx, [0, 0, -length, 0], colour, colour, fade(colour, 0.1)));
      paint.fill(ctx, streak(0.45 * radius), paint.blend(ctx, [0, 0, -0.7 * length, 0], CORE, fade(CORE, 0)));
    };
    return sprite(length + head + 1, 2 * head, paintBolt, { pivot: [length, head] });
  },

  /** An item that is worth points. */
  diamond(size = 8): Sprite {
    return sprite(4 * size, 4 * size, (ctx) => {
      const gold = { shadow: '#A8651C', body: palette.gold, light: '#FFF8DA' };
      paint.glow(ctx, 0, 0, 2 * size, palette.gold, 0.3);
      paint.plate(ctx, [0, -size, 0.72 * size, 0, 0, size, -0.72 * size, 0], gold, { bevel: 0.36 * size, lift: 0 });
    });
  },

  /** An item that makes the player stronger. */
  chevron(size = 8): Sprite {
    return sprite(4 * size, 4 * size, (ctx) => {
      const jade = { ...enamel.ivory, shadow: '#1F8A5B', body: palette.green };
      const arrow = outline.mirrorX([0, -0.6, 0.85, 0.1, 0.85, 0.62, 0, -0.02]).map((value) => value * size);
      paint.glow(ctx, 0, 0, 2 * size, palette.green, 0.3);
      for (const y of [0.38, -0.38]) paint.plate(ctx, outline.moved(arrow, 0, y * size), jade, { bevel: 0.8, lift: 0 });
    });
  },
};
