// The turning heads of Cannon and Frost.
import type { Point } from 'tamaya';
import { type Ctx, type Enamel, enamel, outline, paint, palette, type Sprite } from 'tamaya/browser';
import { steel } from '../../../art/ground/fittings.ts';
import { block, crystal, FROST, finish, flanks, hull, turning } from '../workshop.ts';

/** A gun that points right. */
export interface Gun {
  readonly breech: Sprite;
  readonly barrel: Sprite;
  /** Where the lamp of each shell is. A barrel lies level with each. */
  readonly lamps: readonly Point[];
  readonly muzzle: number;
  readonly light: string;
  /** Turns about the first lamp. */
  readonly wheel?: Sprite;
}

function socket(ctx: Ctx, x: number, y = 0): void {
  paint.dome(ctx, x, y, 2.9, enamel.iron);
}

function stripe(ctx: Ctx, x: number, { body }: Enamel, width = 1.8): void {
  paint.line(ctx, [x, -14, x, 14], body, width);
}

function tube(length: number, half: number, rings: readonly number[]): Sprite {
  return turning([0, length, half + 2], (ctx) => {
    paint.plate(ctx, outline.mirrorY([1, half + 0.5, length - 1, half]), steel, { bevel: 0.6 * half, lift: 0 });
    for (const x of rings) block(ctx, [x, 0, 1.8, 2 * half + 1.8], enamel.cyan, 0.4);
    block(ctx, [length - 2, 0, 4, 2 * half + 2.4], enamel.ivory);
  });
}

/** A long crystal between two prongs. */
function prongs(length: number, half: number): Sprite {
  return turning([0, length, half + 1], (ctx) => {
    crystal(ctx, [2, 0, length - 2, 0.52 * half]);
    flanks(ctx, () => {
      const prong = [
        2,
        0.45 * half,
        0.55 * length,
        0.6 * half,
        0.8 * length,
        0.45 * half,
        0.55 * length,
        half,
        2,
        half,
      ];
      paint.plate(ctx, prong, enamel.ivory, { bevel: 0.6 });
    });
  });
}

/** Crystals that fan out behind a round tank. */
function chiller(radius: number, spikes: readonly number[], length: number): Sprite {
  return turning([-length - 6, radius + 1, length + 4], (ctx) => {
    for (const angle of spikes) {
      ctx.save();
      ctx.translate(-1, 0);
      ctx.rotate((angle * Math.PI) / 180);
      crystal(ctx, [3, 0, length, 0.2 * length]);
      ctx.restore();
    }
    paint.plate(ctx, outline.disc(radius, -1), enamel.ivory, { bevel: 1 });
    paint.plate(ctx, outline.disc(radius - 1.8, -1), finish.cobalt, { bevel: 0.7, lift: 0 });
    socket(ctx, -1);
  });
}

const cannon = { light: palette.cyan, lamps: [{ x: -2, y: 0 }] };
const frost = { light: FROST, lamps: [{ x: -1, y: 0 }] };

const light: Gun = {
  ...cannon,
  muzzle: 18,
  barrel: tube(18, 2.2, []),
  breech: turning([-9, 7, 7], (ctx) => {
    hull(ctx, [6.5, 3.8, 2, 6.8, -5, 6.8, -8.5, 3.4], enamel.ivory, 1.3, () => stripe(ctx, 3.6, enamel.cyan));
    socket(ctx, -2);
  }),
};

const heavy: Gun = {
  ...cannon,
  muzzle: 21,
  barrel: tube(21, 2.7, [11, 14]),
  breech: turning([-12, 9, 10.5], (ctx) => {
    block(ctx, [-9, 0, 5, 8], steel);
    flanks(ctx, () => paint.plate(ctx, [8.5, 5, 4, 10.2, -5, 10.2, -7, 5], enamel.cyan, { bevel: 0.9 }));
    hull(ctx, [8, 4, 3, 7.2, -6, 7.2, -9, 4], enamel.ivory, 1.3, () => paint.seam(ctx, [3.6, -8, 3.6, 8]));
    socket(ctx, -2);
  }),
};

const rail: Gun = {
  ...cannon,
  lamps: [{ x: -4, y: 0 }],
  muzzle: 27,
  barrel: turning([0, 28, 5.5], (ctx) => {
    paint.fill(ctx, outline.mirrorY([1, 1.6, 24, 1.6]), enamel.cyan.shadow);
    paint.line(ctx, [1, 0, 23, 0], palette.cyan, 1);
    flanks(ctx, () => paint.plate(ctx, [1, 1.4, 27.5, 1.4, 23, 3.8, 1, 4.2], enamel.ivory, { bevel: 0.7 }));
    for (const x of [9.5, 13.5, 17.5]) block(ctx, [x, 0, 2, 10.4 - x / 9], finish.gold, 0.5);
  }),
  breech: turning([-17, 8, 11], (ctx) => {
    flanks(ctx, () => paint.plate(ctx, [2, 4, -6, 10.5, -16.5, 10.5, -9, 4], enamel.cyan, { bevel: 0.9 }));
    hull(ctx, [7.5, 3.6, -3, 6.6, -11, 5, -14, 2], enamel.ivory, 1.3, () => stripe(ctx, -9.5, finish.gold, 1.4));
    socket(ctx, -4);
  }),
};

const twin: Gun = {
  ...cannon,
  lamps: [-4.6, 4.6].map((y) => ({ x: -2.5, y })),
  muzzle: 21,
  barrel: tube(21, 2.3, [12.5]),
  breech: turning([-13, 9, 13], (ctx) => {
    flanks(ctx, () => {
      block(ctx, [-9.5, 4.6, 6, 6], finish.gold);
      block(ctx, [-1, 10.6, 10, 4.4], enamel.cyan);
    });
    hull(ctx, [8, 8, 5, 10, -6, 10, -9, 7], enamel.ivory, 1.4, () => {
      stripe(ctx, 4, enamel.cyan);
      paint.seam(ctx, [-9, 0, 8, 0]);
    });
    flanks(ctx, () => socket(ctx, -2.5, 4.6));
  }),
};

const brittle: Gun = {
  ...frost,
  muzzle: 24,
  barrel: turning([0, 25, 10], (ctx) => {
    flanks(ctx, () => {
      ctx.rotate(0.42);
      crystal(ctx, [3, 0, 16, 2.6]);
    });
    crystal(ctx, [2, 0, 23, 3.6]);
    block(ctx, [8, 0, 2.6, 12], finish.gold, 0.6);
  }),
  breech: chiller(8, [85, -85, 148, -148, 116, -116, 180], 14),
};

const stasis: Gun = {
  ...frost,
  muzzle: 21,
  barrel: turning([0, 22, 9], (ctx) => {
    block(ctx, [8, 0, 10, 4], steel);
    paint.plate(ctx, outline.moved(outline.band(5.2, 8.4, 48, 312), 15.5, 0), enamel.ivory, { bevel: 0.8 });
    paint.eye(ctx, 15.5, 0, 3, FROST);
  }),
  breech: chiller(7, [], 5),
  wheel: turning([-13, 13, 13], (ctx) => {
    paint.plate(ctx, outline.band(8, 11.2, 0, 359), finish.gold, { bevel: 0.7 });
    paint.around(ctx, 12, (hour) => {
      if (hour % 3 === 0) crystal(ctx, [6.5, 0, 7, 2]);
      else paint.seam(ctx, [8.8, 0, 10.4, 0]);
    });
  }),
};

/** Each gun at levels 1 and 2, and its two branches. */
export const guns = {
  cannon: [light, heavy],
  rail,
  twin,
  frost: [
    { ...frost, muzzle: 17, barrel: prongs(17, 4.6), breech: chiller(6.4, [180, 130, -130], 9) },
    { ...frost, muzzle: 21, barrel: prongs(21, 5.8), breech: chiller(7.4, [100, -100, 140, -140, 180], 11.5) },
  ],
  brittle,
  stasis,
} satisfies Record<string, Gun | Gun[]>;
