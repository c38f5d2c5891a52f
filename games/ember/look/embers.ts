// The minefield: dark slugs that catch, glow and gutter, and the fire when they go off.
import { type Instance, sin } from 'tamaya';
import {
  actorOf,
  effects,
  type Fx,
  outline,
  type Pen,
  paint,
  palette,
  ramp,
  shine,
  specks,
  sprite,
} from 'tamaya/browser';
import { dirt } from '../../art/ground/dirt.ts';
import { blastRadius } from '../rules/combat.ts';
import { Shock } from '../rules/foe.ts';
import { Ember } from '../rules/gun.ts';
import type { Show } from './machine.ts';

const GUTTER_TICKS = 60;
const FLAMES = ramp('#FFF3D6', '#FFD490', '#FFB067', '#E07438', '#6A3A3C', '#2B2638');

const LUMP = [2.8, 0, 1.4, 2.3, -1.3, 2.1, -2.9, -0.2, -0.9, -2.5, 1.7, -1.8];

const slug = sprite(12, 12, (ctx) => {
  paint.glow(ctx, 0, 0, 6, palette.ink, 0.7);
  paint.fill(ctx, LUMP, '#120C18');
  paint.fill(ctx, outline.disc(1.1), '#D0562E');
});
/** It covers what is below and adds no light, so that a heap of them stays orange. */
const coal = sprite(16, 16, (ctx) => {
  paint.glow(ctx, 0, 0, 7, '#D8481C', 0.3);
  paint.fill(
    ctx,
    LUMP.map((value) => 1.25 * value),
    '#5A1A0E',
  );
  paint.fill(ctx, LUMP, '#FF8A38');
  paint.glow(ctx, 0, 0, 3.2, '#FFF0C4');
  paint.fill(ctx, [0.6, 1, 2.7, 0.2, 1.4, 2.3, -0.8, 2.1], '#7A2812');
});

function drawEmber(pen: Pen, { id, x, y, age, data }: Instance<typeof Ember>, size: number): void {
  const armedFor = age - data.arming;
  if (armedFor < 0) return;
  const alpha = Math.min(1, (data.life - age) / GUTTER_TICKS);
  const flicker = pen.calm ? 0 : sin((5 + (id % 4)) * pen.time + 97 * id);
  const scale = size * (1 + 0.1 * flicker + Math.max(0, 0.7 - armedFor / 12));
  pen.draw(coal, { x, y, alpha, scale, angle: 53 * id, layer: 'machines' });
  // One in a few lights the ground for its neighbours. That light does not add up either.
  if (id % 3 === 0)
    shine(pen, 26, {
      x,
      y,
      tint: '#B0441C',
      additive: false,
      alpha: alpha * (0.17 + 0.04 * flicker),
      layer: 'shadows',
    });
}

function flare(fx: Fx, size: number): void {
  const unit = size / 16;
  fx.emit(specks.fireball, {
    life: [14, 30],
    speed: [0.4 * unit, 2 * unit],
    drag: 0.1,
    scale: [0.3 * unit, 0.55 * unit],
    grow: 1.8,
    fade: 0.5,
    tint: FLAMES,
  });
}

function blow(fx: Fx, radius: number): void {
  const { rng } = fx;
  flare(fx, 0.6 * radius);
  if (rng.chance(0.5)) effects.sparks(fx, 1, 8);
  if (rng.chance(0.2)) dirt.dust(fx, 1.6 * radius, 1);
  if (rng.chance(0.05)) effects.ring(fx, radius, palette.fire);
  if (rng.chance(0.07))
    fx.emit(specks.glow, { life: 30, scale: radius / 6, tint: palette.fire, alpha: 0.13, fade: 1, layer: 'glow' });
  if (rng.chance(0.06)) fx.scar(specks.scorch, { scale: radius / 30, angle: rng.range(0, 360), alpha: 0.25 });
}

export function showEmbers(show: Show): void {
  show.sprites(coal);
  show.bullet(Ember, slug, { role: 'shot', alpha: 0.85, pop: 0.8 });
  show.scenery((pen, world) => {
    const size = 0.9 + 0.1 * world.state.ranks.heat;
    world.each(Ember, (ember) => drawEmber(pen, ember, size));
  });

  show.on('hit', Ember, (fx) => {
    flare(fx, 11);
    effects.impact(fx, fx.rng.range(0, 360));
  });
  show.on('cancelled', (fx) =>
    fx.emit(specks.glow, {
      life: [20, 50],
      speed: [0.3, 1.6],
      drag: 0.04,
      wind: { x: 0.4, y: -0.4 },
      scale: 0.22,
      grow: 0.3,
      tint: palette.fire,
      layer: 'glow',
    }),
  );

  show.on('blown', (fx, _cue, { state }) => blow(fx.after(fx.rng.int(0, 12)), blastRadius(state.ranks)));
  show.on('detonated', (fx, { value: count }) => {
    effects.ring(fx, 260, palette.fire, 16);
    for (const delay of [0, 6]) fx.after(delay).shake(Math.min(6, 2 + count / 12));
    fx.flash(Math.min(0.45, count / 120));
  });

  // A burst is drawn at just the size that it has in the rules.
  show.actor(Shock, () => {});
  show.on('spawned', Shock, (fx, cue, world) => {
    const radius = actorOf(cue, Shock, world)?.data.radius ?? 0;
    if (radius > 30) effects.ring(fx, radius, palette.fire, 20);
  });
}
