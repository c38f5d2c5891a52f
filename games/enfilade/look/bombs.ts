// Mortar bombs in their arcs, their blasts, and the tar that some leave.
import { type Actor, type Bullet, type Cue, clamp, polar, Rng, sin } from 'tamaya';
import {
  type Fx,
  fade,
  type LookBuilder,
  outline,
  type Pen,
  paint,
  palette,
  shine,
  specks,
  sprite,
} from 'tamaya/browser';
import { dirt } from '../../art/ground/dirt.ts';
import { steel } from '../../art/ground/fittings.ts';
import type { World } from '../rules/kit.ts';
import { BLAST, Bomb, Bomblet, TAR_TICKS, TarPool } from '../rules/pieces.ts';
import { lagOf } from './clock.ts';
import { flare } from './flare.ts';
import { TAR } from './pieces/mortars.ts';
import { finish } from './workshop.ts';

const CENTRE = { x: 0, y: 0 };
const POOL = TarPool.shape.radius;
/** A bomb climbs this many pixels for each tick of its flight. */
const LOFT = 1.1;
const CRATER_TICKS = 420;

const ball = sprite(14, 14, (ctx) => {
  paint.dome(ctx, 0, 0, 5, steel);
  paint.line(ctx, [-3.2, 3.2, 3.2, -3.2], finish.amber.body, 2.2);
});

const pool = sprite(2 * POOL + 14, 2 * POOL + 14, (ctx) => {
  const rng = new Rng(3);
  const shore = Array.from({ length: 60 }, (_, step) => {
    const { x, y } = polar(CENTRE, 6 * step, POOL * (0.96 + 0.05 * sin(30 * step) + 0.04 * sin(48 * step + 70)));
    return [x, y];
  }).flat();
  paint.plate(ctx, shore, TAR, { bevel: 1.2, lift: 0 });
  paint.around(ctx, 7, () => paint.dome(ctx, POOL + rng.range(0, 4), rng.spread(8), rng.range(1, 2.2), TAR));
  for (const radius of [0.5, 0.7]) {
    paint.line(ctx, outline.band(radius * POOL, radius * POOL, 200, 250), fade(TAR.light, 0.6), 1.2);
  }
});

function drawBomb(pen: Pen, { x, y, vx, vy, age, data, kind }: Bullet<typeof Bomb.data>, lag: number): void {
  const size = kind === Bomb ? 1 : 0.6;
  const flown = Math.max(0, age - lag);
  const placeAt = (ticks: number): { x: number; y: number; height: number } => {
    const share = ticks / data.ticks;
    return { x: x + vx * (ticks - age), y: y + vy * (ticks - age), height: 4 * share * (1 - share) };
  };
  const [now, end] = [placeAt(flown), placeAt(data.ticks)];
  const rise = LOFT * data.ticks;
  const share = flown / data.ticks;
  if (kind === Bomb) {
    pen.circle(BLAST, { x: end.x, y: end.y, stroke: 1, tint: palette.fire, alpha: 0.35 * share, layer: 'shadows' });
  }
  const shadow = { x: now.x, y: now.y, scale: size * (0.5 + 0.2 * now.height), alpha: 1 - 0.4 * now.height };
  pen.draw(specks.glow, { ...shadow, tint: palette.ink, layer: 'shadows' });
  for (let back = 1; back <= Math.min(8, flown); back++) {
    const past = placeAt(flown - 1.2 * back);
    shine(pen, size * (6 - 0.5 * back), {
      x: past.x,
      y: past.y - rise * past.height,
      tint: palette.fire,
      alpha: 0.6 - back / 16,
    });
  }
  pen.draw(ball, { x: now.x, y: now.y - rise * now.height, scale: size * (0.8 + 0.5 * now.height) });
}

function drawPool(pen: Pen, { age, id }: Actor): void {
  const spread = 1 - (1 - clamp(age / 12, 0, 1)) ** 3;
  pen.group({ scale: spread, alpha: (TAR_TICKS - age) / 24, layer: 'scars' }, () => {
    pen.draw(pool, { scaleX: id % 2 === 0 ? 1 : 0.92, alpha: 0.92 });
    for (const bubble of [0, 1, 2]) {
      const swell = pen.calm ? 0.5 : (age / 40 + bubble / 3) % 1;
      const place = polar(CENTRE, 137.5 * (id + bubble + 3 * Math.floor(age / 40 + bubble / 3)), 0.55 * POOL);
      pen.circle(1 + 3 * swell, { ...place, stroke: 0.8, tint: TAR.light, alpha: 1 - swell * swell });
    }
  });
}

function blast(fx: Fx, { value }: Cue): void {
  flare(fx, value);
  fx.emit(specks.scorch, { life: CRATER_TICKS, scale: value / 38, alpha: 0.3, fade: 1, layer: 'scars' });
  if (value === BLAST) dirt.dust(fx, value, 4);
}

export function showBombs(show: LookBuilder<World>): void {
  show.sprites(pool);
  // The world knows only a bomb's shadow, so the pen draws it in the air.
  show.bullet([Bomb, Bomblet], ball, { role: 'shot', alpha: 0 });
  show.overlay((pen, w) => {
    if (!w.outcome) w.each([Bomb, Bomblet], (bomb) => drawBomb(pen, bomb, lagOf(pen, w)));
  });
  show.actor(TarPool, drawPool);
  show.on('blast', blast);
}
