// Enemy bullets in eight forms and three hues, the ship's shots, and items.
import { polar } from 'tamaya';
import {
  bulletArt,
  effects,
  fade,
  type LookBuilder,
  mix,
  type Outline,
  outline,
  paint,
  palette,
  type Sprite,
  sprite,
} from 'tamaya/browser';
import {
  AMMUNITION,
  DrawnPoint,
  DrawnPower,
  type Form,
  GLINTS,
  type Hue,
  PointItem,
  PowerItem,
  RAYS,
  Seeker,
  Shot,
  type World,
} from '../rules/index.ts';
import { CENTRE } from './workshop.ts';

export const HUES: Record<Hue, string> = { rose: palette.orb, violet: palette.needle, coral: palette.ring };
export const CORE = '#FFF6F2';

/** A dark rim, a coloured body and a pale core: one shape at three sizes. */
function nested(shape: Outline, width: number, height: number, colour: string): Sprite {
  return sprite(width + 4, height + 4, (ctx) => {
    const scaled = (share: number): Outline => shape.map((value) => share * value);
    paint.line(ctx, [...shape, shape[0], shape[1]], fade(colour, 0.25), 3.6);
    paint.line(ctx, [...shape, shape[0], shape[1]], mix(palette.ink, colour, 0.12), 2);
    paint.fill(ctx, shape, colour);
    paint.fill(ctx, scaled(0.66), mix(colour, CORE, 0.5));
    paint.fill(ctx, scaled(0.48), CORE);
  });
}

const STAR = Array.from({ length: 10 }, (_, i) => polar(CENTRE, 36 * i, i % 2 === 0 ? 8.4 : 4.2)).flatMap(
  ({ x, y }) => [x, y],
);
/** A cherry petal, with its notch behind. */
const PETAL = outline.rounded(outline.mirrorY([9, 0, 0, 5, -8, 3, -5, 0]), 3);

/** A large bullet is a glass float, so that it hides little and a crowd of them is not white. */
function globe(radius: number, colour: string): Sprite {
  const size = 1.6 * radius;
  return sprite(2 * size + 6, 2 * size + 6, (ctx) => {
    paint.fill(ctx, outline.disc(size + 2.4), fade(colour, 0.25));
    paint.fill(ctx, outline.disc(size + 1.2), palette.ink);
    const glass = ctx.createRadialGradient(0, 0, 0, 0, 0, size);
    const stops = [CORE, CORE, colour, mix(colour, palette.ink, 0.4), colour, mix(colour, CORE, 0.7)];
    for (const [i, at] of [0, 0.24, 0.42, 0.68, 0.86, 1].entries()) glass.addColorStop(at, stops[i]);
    paint.fill(ctx, outline.disc(size), glass);
    paint.around(ctx, 3, () => paint.line(ctx, outline.band(0.66 * size, 0.66 * size, 0, 60), fade(CORE, 0.7), 1.1));
  });
}

const FORMS: Record<Form, { paint(radius: number, colour: string): Sprite; spin?: number }> = {
  pellet: { paint: bulletArt.orb },
  bead: { paint: (radius, colour) => bulletArt.orb(0.9 * radius, colour) },
  orb: { paint: (radius, colour) => bulletArt.orb(0.92 * radius, colour) },
  globe: { paint: globe, spin: 3 },
  ring: { paint: bulletArt.ring, spin: 4 },
  star: { paint: (_radius, colour) => nested(outline.rounded(STAR, 1), 17, 17, colour), spin: 5 },
  needle: { paint: bulletArt.needle },
  petal: { paint: (_radius, colour) => nested(PETAL, 18, 10, colour) },
};

const baked = new Map<string, Sprite>();

/** Each kind's sprite by the kind's name. Kinds of one form and hue share it. */
export const AMMUNITION_ART: ReadonlyMap<string, Sprite> = new Map(
  AMMUNITION.map(({ kind, form, hue }) => {
    const art = baked.get(form + hue) ?? FORMS[form].paint(kind.shape.radius, HUES[hue]);
    baked.set(form + hue, art);
    return [kind.name, art];
  }),
);

/** Hollow and thin, since it cannot hurt yet. */
const glint = sprite(20, 20, (ctx) => {
  paint.glow(ctx, 0, 0, 9, palette.ring, 0.3);
  paint.around(ctx, 4, () => paint.line(ctx, [4.6, 2.4, 7, 0, 4.6, -2.4], mix(palette.ring, CORE, 0.3), 1));
});

/** An item that is flying to the ship leaves a streak. */
function streaking(item: Sprite, colour: string): Sprite {
  const paintStreak = (ctx: CanvasRenderingContext2D): void => {
    paint.fill(ctx, [0, -3.6, 0, 3.6, -44, 0], paint.blend(ctx, [0, 0, -44, 0], fade(colour, 0.8), fade(colour, 0)));
    ctx.rotate(Math.PI / 2);
    item.paint(ctx);
  };
  return sprite(60, 28, paintStreak, { pivot: [45, 14] });
}

export function showBullets(show: LookBuilder<World>): void {
  for (const { kind, form } of AMMUNITION) {
    const art = AMMUNITION_ART.get(kind.name);
    if (art) show.bullet(kind, art, { role: 'hazard', spin: FORMS[form].spin ?? 0, pop: -0.5 });
  }
  for (const { kind, hue } of RAYS) show.laser(kind, HUES[hue]);
  show.bullet(GLINTS, glint, { role: 'hazard', spin: 7, pop: 1.5, alpha: 0.85 });
  show.bullet(Shot, bulletArt.bolt(2.4, 36), { role: 'shot' });
  show.bullet(Seeker, bulletArt.bolt(1.8, 34, '#4FB4FF'), { role: 'shot' });
  show.bullet(PointItem, bulletArt.diamond(7));
  show.bullet(PowerItem, bulletArt.chevron());
  show.bullet(DrawnPoint, streaking(bulletArt.diamond(6), palette.gold), { upright: false });
  show.bullet(DrawnPower, streaking(bulletArt.chevron(6.5), palette.green), { upright: false });

  show.on('hit', [Shot, Seeker], (fx, { angle }) => effects.impact(fx, angle, palette.cyan));
  // Whatever else is hit has a cue of the game's own.
  show.on('hit', () => {});
  show.on('deflected', (fx) => effects.sparks(fx, 2, 5, palette.ivory, 90));
  show.on('cancelled', (fx) => effects.glint(fx, 8, palette.gold));
}
