// The enemies without legs: Tanker, Plough and Skimmer, and the Mortar's shell.
import { clamp, distance, sin } from 'tamaya';
import {
  bulletArt,
  type Ctx,
  enamel,
  outline,
  type Pen,
  paint,
  palette,
  pulse,
  shine,
  specks,
  sprite,
} from 'tamaya/browser';
import { platePair } from '../../art/ground/armour.ts';
import { dirt } from '../../art/ground/dirt.ts';
import { chitin, mainspring, part } from '../../art/ground/fittings.ts';
import { vents } from '../../art/parts.ts';
import { MORTAR_RANGE } from '../rules/enemies.ts';
import { CENTRE } from '../rules/kit.ts';
import { EYE, type Machine, wreck } from './machine.ts';

const CLEAT = 3;

/** Three moments of a track, which is played by the distance rolled. */
const tracks = [0, 1, 2].map((shift) =>
  sprite(
    28,
    10,
    (ctx) => {
      paint.plate(ctx, outline.slab(24, 6.5, 1.6), enamel.iron, {
        bevel: 0.7,
        decorate() {
          for (let x = shift - 12; x < 12; x += CLEAT) paint.line(ctx, [x, -4, x, 4], enamel.pewter.body, 1);
        },
      });
    },
    { shadow: 2 },
  ),
);

function drawTracks(pen: Pen, x: number, apart: number, rolled: number): void {
  for (const y of [-apart, apart]) pen.draw(tracks[Math.floor(rolled) % CLEAT], { x, y });
}

const tank = part(24, (ctx) => {
  paint.plate(ctx, outline.moved(outline.slab(10, 11, 3), 16, 0), enamel.pewter, { bevel: 1 });
  paint.eye(ctx, 17.5, 0, 2.2, EYE);
  const fuel = { shadow: '#8A2E16', body: '#F08A34', light: '#FFE9B0' };
  paint.plate(ctx, outline.rounded(outline.mirrorY([13, 9, -21, 9]), 8), fuel, {
    bevel: 2.6,
    decorate() {
      for (const [i, x] of [-15, -9, -4, 2, 7].entries()) paint.glow(ctx, x, 3 * sin(140 * i), 3.4, '#FFF3D6', 0.8);
      for (const x of [-4, -17, 9]) paint.line(ctx, [x, -10, x, 10], enamel.iron.body, 1.8);
    },
  });
  paint.dome(ctx, -4, 0, 2.4);
});

const rivets = (ctx: Ctx): void => {
  for (const x of [-3, 3]) paint.dome(ctx, x, 0.3, 0.7);
};
const STAVE = [6, -2.6, 6, 2.6, -6, 2.6, -6, -2.6];

export const tanker: Machine = {
  sprites: [tracks, tank],
  armour: [-10.5, 2.5].flatMap((x) => platePair({ x, y: 7.6 }, STAVE, rivets)),
  wreckage: [tracks[0], mainspring],
  draw(pen, { data }, plates) {
    shine(pen, 36, { x: -4, tint: palette.fire, alpha: 0.16 + 0.14 * pulse(pen, 70), layer: 'shadows' });
    drawTracks(pen, -3, 10, data.walked);
    pen.group({ y: 0.4 * sin(40 * data.walked) }, () => {
      pen.draw(tank);
      plates();
    });
  },
  explode(fx) {
    wreck(fx, tanker, 30);
    dirt.dust(fx, 70, 12);
    dirt.smoulder(fx.after(20), 120);
  },
};

const ploughBody = part(22, (ctx) => {
  paint.mirrored(ctx, 'y', () =>
    paint.plate(ctx, [0, 4, 16, 0, 16, 2, 5, 16, 2.5, 15, 6, 7], enamel.brass, { bevel: 0.6 }),
  );
  paint.plate(ctx, outline.moved(outline.slab(24, 16, 4), -7, 0), enamel.pewter, {
    bevel: 1.5,
    decorate: () => vents(ctx, -17, -3.3, 6, 4),
  });
  paint.mirrored(ctx, 'y', () => {
    paint.plate(ctx, outline.disc(2.8, -8, 5), enamel.brass, { bevel: 0.7, lift: 2 });
    paint.fill(ctx, outline.disc(1.5, -8, 5), palette.ink);
  });
  paint.eye(ctx, -0.5, 0, 2.8, EYE);
});

function chevrons(ctx: Ctx): void {
  for (const y of [-5, 0, 5]) paint.line(ctx, [-9, y - 2.5, 9, y + 2.5], enamel.iron.body, 1.9);
}

export const plough: Machine = {
  sprites: [tracks, ploughBody],
  armour: [
    ...platePair({ x: 13, y: 5.5 }, [9, -5.5, 2, 5.5, -7, 5.5, -1.5, -5.5]),
    ...platePair({ x: 7, y: 16.5 }, [8, -5.5, -1, 7.5, -7.5, 7, -1, -5.5], chevrons, enamel.brass),
  ],
  wreckage: [tracks[0], mainspring, tracks[1]],
  draw(pen, { data }, plates) {
    drawTracks(pen, -9, 11, data.walked);
    pen.group({ x: 0.4 * sin(110 * data.walked) }, () => {
      pen.draw(ploughBody);
      plates();
    });
  },
};

const skimmerBody = part(
  17,
  (ctx) => {
    paint.mirrored(ctx, 'y', () => paint.plate(ctx, [5, 0, -6, 15, -7.5, 14, 0, 0], enamel.brass, { bevel: 0.5 }));
    paint.plate(ctx, outline.mirrorY([14, 0, 6, 3.6, -4, 3.4, -9, 1, -15, 0]), enamel.iron, { bevel: 0.9 });
    paint.eye(ctx, 6.5, 0, 2.1, EYE);
  },
  14,
);

/** A rotor, blurred by its speed. It is 10 in radius. */
export const rotor = sprite(
  22,
  22,
  (ctx) => {
    paint.around(ctx, 3, () => {
      paint.fill(ctx, outline.band(1, 10, -50, 0), `${chitin.light}24`);
      paint.plate(ctx, [0, -0.7, 10, -1.1, 10, 0.7, 0, 0.7], enamel.brass, { bevel: 0.3, lift: 0 });
    });
    paint.dome(ctx, 0, 0, 1.6);
  },
  { detail: 1.5 },
);

export const skimmer: Machine = {
  sprites: [skimmerBody, rotor],
  armour: [
    ...platePair({ x: 0, y: 6.5 }, [7, -3.6, 2.5, 3.5, -4.5, 3, -3.5, -3.6]),
    ...platePair({ x: -5, y: 14 }, [7.5, -4, 1, 3, -8, 5.5, -1.5, 0, 0.5, -4.4]),
  ],
  wreckage: [rotor],
  draw(pen, { id }, plates) {
    // The gap to its shadow is what says that it flies.
    pen.group(
      { shadow: 17 + 2 * sin(4 * pen.time + 70 * id), scaleY: 0.94 + 0.06 * sin(5 * pen.time + 50 * id) },
      () => {
        pen.draw(specks.flame, { x: -12, angle: 180, scale: 0.6, tint: EYE, layer: 'glow' });
        pen.draw(skimmerBody);
        plates();
        pen.draw(rotor, { x: -2, angle: 31 * pen.calmTime, scale: 0.8 });
      },
    );
  },
};

const bomb = bulletArt.ring(4.5);

export const shell = {
  bomb,

  /** It swells as it climbs, and its shadow falls away from it. */
  draw(pen: Pen): void {
    const height = sin(180 * clamp(distance(CENTRE, pen) / MORTAR_RANGE, 0, 1));
    shine(pen, 11, { x: 14 * height, y: 20 * height, tint: palette.ink, additive: false, layer: 'shadows' });
    pen.circle(12 + 3 * height + 2 * pulse(pen, 24), {
      stroke: 0.9,
      tint: palette.ring,
      alpha: 0.7,
      layer: 'warnings',
    });
    pen.draw(bomb, { scale: 0.8 + 0.35 * height, layer: 'top' });
  },
};
