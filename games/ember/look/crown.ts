import { bearing, distance, lerp, type Point, polar, sin } from 'tamaya';
import { type Ctx, enamel, outline, type Pen, paint, palette, pulse, shine, sprite } from 'tamaya/browser';
import { platePair } from '../../art/ground/armour.ts';
import { chitin, part } from '../../art/ground/fittings.ts';
import { cog } from '../../art/parts.ts';
import { JEWELS, Jewel, type Setting, SWEEP } from '../rules/bosses/crown.ts';
import { CENTRE, type World } from '../rules/kit.ts';
import { EYE, type Machine } from './machine.ts';

const LINKS = 11;

const wheel = cog(24, 18, enamel.iron);
/** A point of the crown. Its fleur-de-lis trails outwards, and its spike is towards the turret. */
const mount = part(44, (ctx) => {
  paint.mirrored(ctx, 'y', () => {
    paint.plate(ctx, outline.rounded([-10, 5, -22, 8, -30, 17, -29, 24, -23, 17, -8, 16], 2), enamel.brass);
    paint.dome(ctx, -29, 24, 2.8, chitin);
  });
  paint.plate(ctx, outline.mirrorY([31, 0, 17, 6, -18, 4, -29, 8, -39, 0]), enamel.brass, {
    bevel: 1.8,
    decorate: () => paint.seam(ctx, [-34, 0, 27, 0], 0.8),
  });
  paint.dome(ctx, -39, 0, 3.4, chitin);
});
const gem = part(17, (ctx) => {
  const ruby = { shadow: '#4A0C34', body: '#D8387C', light: '#FFD6E8' };
  paint.plate(ctx, outline.gear(14, 8, 2.4), enamel.brass, { lift: 2.5 });
  paint.plate(ctx, outline.polygon(10.5, 6), ruby, { bevel: 4.4 });
  paint.glow(ctx, 0, 0, 6, '#FFE6F0', 0.8);
});
const link = part(11, (ctx) => {
  paint.plate(ctx, outline.slab(17, 4, 1.5), enamel.brass, { bevel: 0.9 });
  paint.plate(ctx, outline.polygon(5.4, 4), chitin, { bevel: 1.3 });
  paint.dome(ctx, 0, 0, 1.3);
});
const broom = sprite(2 * SWEEP + 4, 2 * SWEEP + 4, (ctx) => {
  paint.around(ctx, 5, () => {
    paint.fill(ctx, outline.band(20, SWEEP, -42, 0), `${palette.needle}30`);
    paint.plate(ctx, [14, -3, 28, -1, SWEEP, -9, SWEEP - 2, 3, 16, 4], enamel.pewter, { bevel: 0.9, lift: 0 });
  });
});

const inlay = (ctx: Ctx): void => paint.line(ctx, [-9, 1, 0, 3, 9, 0], enamel.brass.body, 1.6);

export const jewel: Machine<Setting> = {
  sprites: [wheel, mount, gem, link, broom],
  armour: [
    ...platePair({ x: -13, y: 11 }, [6, -1, 5, 7, -3, 5, -8, -5, 0, -7], inlay),
    ...platePair({ x: 13, y: 10 }, [-6, 0, -4, 8, 4, 4, 9, -6, 0, -6], inlay),
    ...platePair({ x: 0, y: 18 }, [6, -6, 8.5, 2, 0, 7.5, -8.5, 2, -6, -6], inlay),
  ],
  wreckage: [link, link, gem],
  facing: (foe) => foe.angleTo(CENTRE),
  draw(pen, { data }, plates) {
    const spin = pen.calmTime;
    if (data.isSweeping) pen.draw(broom, { angle: 13 * spin, scale: Math.min(1, 0.5 + pen.since('broke') / 40) });
    pen.draw(wheel, { angle: 3 * data.walked + spin });
    pen.draw(mount, { x: data.isCharging ? 5 + sin(40 * spin) : 0 });
    plates();
    pen.draw(gem);
    shine(pen, 22, { tint: EYE, alpha: 0.15 + (data.isCharging ? 0.5 : 0.2) * pulse(pen, 50) });
  },
  remains(pen) {
    for (const piece of [wheel, mount, gem]) pen.draw(piece);
  },
};

function drawLinks(pen: Pen, from: Point, to: Point): void {
  const start = bearing(CENTRE, from);
  const span = (bearing(CENTRE, to) - start + 360) % 360;
  for (let i = 1; i < LINKS; i++) {
    const angle = start + (span * i) / LINKS;
    const radius = lerp(distance(CENTRE, from), distance(CENTRE, to), i / LINKS) + sin(4 * pen.time + 60 * i);
    pen.draw(link, { ...polar(CENTRE, angle, radius), angle: angle + 90, layer: 'machines', shadow: 9 });
  }
}

/** The band that joins neighbouring jewels, until one of them dies or charges. */
export function drawBand(pen: Pen, world: World): void {
  const seated = world.all(Jewel).filter(({ data }) => !data.isCharging);
  for (const from of seated) {
    const to = seated.find(({ data }) => Math.round(data.seat - from.data.seat + 360) % 360 === 360 / JEWELS);
    if (to) drawLinks(pen, from, to);
  }
}
