// The six machines that march. Each faces right, and moves by the distance that it has walked.
import { sin } from 'tamaya';
import { enamel, outline, type Pen, paint, palette, recoil, shine, sprite } from 'tamaya/browser';
import { mainspring } from '../../../art/ground/fittings.ts';
import { legs, type Stance } from '../../../art/ground/legs.ts';
import { armour, head } from '../../../art/ground/walker.ts';
import { block, finish, flanks, hull, turning } from '../workshop.ts';
import type { Machine } from './machine.ts';

function stance(width: number, stride: number, girth: number, places: readonly number[]): Stance {
  return { feet: places.map((x) => ({ x, y: width })), stride, girth };
}

const TROT = stance(13, 9, 0.85, [9, 0, -9]);
const SPRINT = stance(11, 17, 0.7, [6, -9]);
const PLOD = stance(13, 8, 1.15, [2, -11]);
const TIPTOE = stance(15, 9, 0.65, [12, -12]);

const beetle = turning([-11, 11, 8.5], (ctx) => {
  armour(ctx, [3, 0.5, 4, 6.5, -1, 8.2, -7.5, 6, -10.5, 0.7], finish.bone);
  flanks(ctx, () => paint.dome(ctx, -2.5, 4.2, 1.2));
  head(ctx, 5.6);
});

const key = turning([-6, 1, 5], (ctx) => {
  paint.plate(ctx, outline.mirrorY([0, 0.9, -2, 0.9, -2, 4.4, -5.4, 4.4, -5.4, 1.6, -4.4, 0]), enamel.brass, {
    bevel: 0.6,
  });
});

const walker: Machine = {
  size: 12,
  plates: [beetle, key, legs.shin, mainspring],
  draw(pen, { walked }) {
    legs.draw(pen, TROT, walked);
    pen.draw(key, { x: -9.5, scaleY: 0.25 + 0.75 * Math.abs(sin(90 + 9 * walked)) });
    pen.draw(beetle, { angle: legs.sway(TROT, walked) });
  },
};

const dart = turning([-9, 16, 5.5], (ctx) => {
  hull(ctx, [16, 0, 5, 4.8, -3, 4, -8.5, 1.4], finish.copper, 1.1, () => {
    paint.line(ctx, [-9, 0, 2, 0], finish.bone.light, 1.6);
  });
  paint.eye(ctx, 5.6, 0, 2.1);
});

const fin = turning([-13, 1, 2.5], (ctx) => hull(ctx, [0.5, 1, -4, 2.2, -13, 0], finish.bone, 0.6));

const runner: Machine = {
  size: 11,
  plates: [dart, fin, fin],
  draw(pen, { walked }) {
    shine(pen, 5, { x: -19, scaleX: 3.4, tint: palette.fire, alpha: 0.3, layer: 'shadows' });
    legs.draw(pen, SPRINT, walked);
    for (const side of [-1, 1]) pen.draw(fin, { x: -3, y: 2 * side, angle: -20 * side + 8 * sin(10 * walked) });
    pen.draw(dart, { angle: legs.sway(SPRINT, walked) });
  },
};

const tick = turning([-5, 6, 4], (ctx) => {
  hull(ctx, [6, 0, 2.5, 3.6, -2, 3.2, -5, 0], enamel.brass, 0.9);
  paint.eye(ctx, 1.4, 0, 1.5);
});

const winglet = turning([-8, 1, 2.2], (ctx) => hull(ctx, [0.5, 0, -5, 2.1, -8, 0], finish.bone, 0.6), 2);

const swarm: Machine = {
  size: 7,
  plates: [tick, winglet],
  draw(pen, { walked }) {
    const beat = 50 + 20 * sin(55 * walked);
    for (const side of [-1, 1]) pen.draw(winglet, { x: 0.5, y: 1.5 * side, angle: -side * beat });
    pen.draw(tick);
  },
};

const casemate = turning([-14, 17, 11], (ctx) => {
  hull(ctx, [17, 0, 13, 10, 9, 10, 9, 0], enamel.brass, 0.9);
  paint.plate(ctx, outline.moved(outline.slab(25, 20, 3.5), -1.5, 0), enamel.pewter, { bevel: 2.2 });
  flanks(ctx, () => {
    for (const x of [-9.5, -4.2, 1.2, 6.5]) paint.dome(ctx, x, 6.7, 0.8, finish.bone);
  });
  paint.plate(ctx, outline.moved(outline.slab(13, 9.5, 2.5), 0.5, 0), finish.bone, { bevel: 1.2 });
  paint.dome(ctx, -9.5, 0, 2.2, enamel.iron);
  flanks(ctx, () => paint.eye(ctx, 3.2, 1.9, 1.3));
});

const tread = turning([-15, 15, 3.2], (ctx) => block(ctx, [0, 0, 29, 6], enamel.iron, 0.9));

/** A caterpillar track along the pen, 29 long. */
export function drawTrack(pen: Pen, walked: number): void {
  pen.draw(tread);
  for (let link = 0; link < 6; link++) {
    pen.box(1.5, 5, { x: ((4.4 * link + walked) % 26.4) - 13.2, tint: '#A99FB4' });
  }
}

const ironclad: Machine = {
  size: 16,
  plates: [casemate, tread, tread, mainspring],
  draw(pen, { walked }) {
    for (const y of [-12, 12]) pen.group({ x: -1, y }, () => drawTrack(pen, walked));
    pen.draw(casemate, { y: 0.3 * sin(70 * walked) });
  },
};

const bearer = turning([-13, 12, 9], (ctx) => {
  flanks(ctx, () => paint.line(ctx, [0, 3, 11, 7], enamel.brass.body, 2));
  hull(ctx, [4, 4, 1, 8, -5, 8, -7, 4.6], finish.bone, 1.2);
  paint.eye(ctx, -1, 0, 2.6);
});

const pavise = turning([2, 19, 18], (ctx) => {
  paint.plate(ctx, outline.moved(outline.band(17, 23, -48, 48), -7, 0), enamel.brass, { bevel: 1.2 });
  paint.plate(ctx, outline.moved(outline.band(21.4, 24, -45, 45), -7, 0), finish.bone, { bevel: 0.7 });
  hull(ctx, [19.5, 0, 14, 4, 9, 3], finish.bone, 0.9);
  flanks(ctx, () => paint.dome(ctx, 9.6, 10.4, 1.1, enamel.iron));
});

const bulwark: Machine = {
  size: 15,
  plates: [bearer, pavise, legs.shin, mainspring],
  draw(pen, { walked, shield }) {
    const struck = recoil(pen.since('parried'), 12);
    legs.draw(pen, PLOD, walked);
    pen.draw(mainspring, { x: -8, angle: 5 * walked, scale: 0.8 });
    pen.draw(bearer);
    pen.draw(pavise, { x: -2.5 * struck, angle: shield, flash: 0.7 * struck });
  },
};

const paintFlask = (ctx: CanvasRenderingContext2D): void => {
  paint.plate(ctx, outline.disc(7.4), finish.bone, { bevel: 1.1 });
  paint.dome(ctx, 0, 0, 5, { shadow: '#0F3A30', body: '#23875A', light: palette.green });
  paint.around(ctx, 2, (i) => paint.fill(ctx, outline.slab(i ? 2.2 : 7, i ? 7 : 2.2, 0.2), '#E6FFE8'));
};
const flask = sprite(18, 18, paintFlask, { shadow: 4 });

const censers = turning([-15, 15, 15], (ctx) =>
  paint.around(ctx, 3, () => {
    hull(ctx, [3, 1.4, 11, 1], enamel.brass, 0.5);
    paint.plate(ctx, outline.disc(3.5, 11.2), finish.verdigris, { bevel: 0.8 });
    paint.eye(ctx, 11.2, 0, 1.5, palette.green);
  }),
);

const mender: Machine = {
  size: 13,
  plates: [flask, censers, legs.shin],
  draw(pen, { walked }) {
    legs.draw(pen, TIPTOE, walked);
    pen.draw(censers, { angle: 4 * walked });
    pen.draw(flask);
    shine(pen, 30, { tint: palette.green, alpha: 0.2, layer: 'shadows' });
  },
};

/** The marchers by name. */
export const chassis = { walker, runner, swarm, ironclad, bulwark, mender };
