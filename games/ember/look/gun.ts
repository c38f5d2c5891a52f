// The turret with its upgrades and shields, and what leaves its barrels.
import { type Actor, distance, type Point, polar } from 'tamaya';
import {
  bulletArt,
  effects,
  enamel,
  type Fx,
  outline,
  type Pen,
  paint,
  palette,
  pulse,
  shine,
  specks,
} from 'tamaya/browser';
import { dirt } from '../../art/ground/dirt.ts';
import { part } from '../../art/ground/fittings.ts';
import { turret } from '../../art/ground/turret.ts';
import { SHIELD_THROW } from '../rules/combat.ts';
import { Plough } from '../rules/enemies.ts';
import { Round, Turret } from '../rules/gun.ts';
import { CENTRE, type World } from '../rules/kit.ts';
import type { Ranks, Upgrade } from '../rules/upgrades.ts';
import { FITTINGS } from './fittings.ts';
import type { Show } from './machine.ts';

const HUB: Point = { x: 0, y: 0 };
/** What concerns the embers stands on the plinth, each kind between two of the turret's feet. */
const STORES: readonly (readonly [Upgrade, number])[] = [
  ['bank', 90],
  ['tar', 180],
  ['burst', 0],
  ['dynamo', 270],
];
/** Where the first, second and third of a kind go, across the line that it stands on. */
const ACROSS = [[0], [-0.5, 0.5], [-1, 1, 0]];

const emitter = part(6, (ctx) => {
  paint.plate(ctx, outline.polygon(4.6, 6), enamel.ivory, { bevel: 0.8 });
  paint.eye(ctx, 0, 0, 2.1, palette.cyan);
});

function eachRank(rank: number, draw: (across: number) => void): void {
  for (const across of ACROSS[rank - 1] ?? []) draw(across);
}

function muzzleOf({ choke }: Ranks): number {
  return 30 + 3 * choke;
}

function drawShields(pen: Pen, shields: number): void {
  for (let i = 0; i < shields; i++) pen.draw(emitter, polar(HUB, [225, 45, 315, 135][i], 33));
  if (shields === 0) return;
  const alpha = 0.1 + 0.04 * shields + 0.05 * pulse(pen, 150);
  pen.draw(specks.wave, { scale: 0.6, tint: palette.cyan, alpha, layer: 'glow' });
}

function drawTurret(pen: Pen, { angle }: Actor, { state }: World): void {
  const { ranks } = state;
  const muzzle = muzzleOf(ranks);
  const isFiring = state.stage === 'fight';
  turret.draw(pen, angle, {
    muzzle,
    bore: 1 + 0.13 * ranks.slug,
    spin: isFiring ? (18 + 3 * ranks.feed) * pen.time : 700 * (1 - 0.96 ** pen.since('fired')),
    onBase() {
      drawShields(pen, state.shields);
      for (const [upgrade, side] of STORES) {
        eachRank(ranks[upgrade], (across) => pen.draw(FITTINGS[upgrade], polar(HUB, side + 21 * across, 29)));
      }
    },
    onBarrels() {
      for (let i = 0; i < ranks.choke; i++) pen.draw(FITTINGS.choke, { x: muzzle - 4 - 7 * i, scale: 0.9 + 0.14 * i });
      eachRank(ranks.pierce, (across) =>
        pen.draw(FITTINGS.pierce, { x: across === 0 ? 25 : 21, y: across && 5 * across + 4 * Math.sign(across) }),
      );
    },
    onHead() {
      const feeding = isFiring ? 6 * pen.time : 0;
      eachRank(ranks.heat, (across) => {
        pen.draw(FITTINGS.heat, { x: -16 + 2 * Math.abs(across), y: 8 * across, scale: 0.9 });
        shine(pen, 9, { x: -16, y: 8 * across, tint: palette.fire, alpha: 0.2 + 0.2 * pulse(pen, 45) });
      });
      eachRank(ranks.feed, (across) => pen.draw(FITTINGS.feed, { x: 7.5 * across - 2, y: 13, angle: feeding }));
      eachRank(ranks.slug, (across) => pen.draw(FITTINGS.slug, { x: 4.4 * across, y: -12, angle: -90 }));
    },
  });
}

/** The smoke that a round leaves along its way. Many hang in the air at once, and show the gun's spread. */
function trail(fx: Fx, angle: number, ranks: Ranks): void {
  const flown = distance(CENTRE, fx) - muzzleOf(ranks);
  if (flown <= 0) return;
  fx.play(26, (pen, progress) => {
    const length = flown * (1 - 0.6 * progress);
    pen.box(length, 1 + 2.2 * progress, {
      ...polar(HUB, angle, -length / 2),
      angle,
      corner: 1,
      tint: '#A8E4F0',
      alpha: 0.3 * (1 - progress) ** 2,
      layer: 'shadows',
    });
  });
}

export function showGun(show: Show): void {
  show.sprites(turret, emitter, FITTINGS);
  show.actor(Turret, (pen, gun, world) =>
    world.outcome === 'lost' ? turret.drawWreck(pen) : drawTurret(pen, gun, world),
  );
  show.on('lost', turret.explode);

  // Tracers start short, so that their tails do not stick out behind the turret.
  show.bullet(Round, bulletArt.bolt(2.4, 52), { alpha: 0.9, pop: -0.85 });
  show.on('fired', Round, (fx, { angle }, { state }) => {
    turret.eject(fx, angle);
    const { x, y } = polar(HUB, angle, muzzleOf(state.ranks) + 8);
    // The blast lifts the salt to either side of the muzzle.
    fx.at(x, y).emit(specks.smoke, {
      life: [24, 40],
      angle: angle + fx.rng.pick([-65, 65]),
      speed: [0.8, 1.8],
      drag: 0.09,
      scale: 0.2,
      grow: 3,
      alpha: 0.2,
      fade: 1,
      tint: '#C9C2D8',
    });
  });
  show.on('landed', Round, (fx, { angle }, { state }) => {
    trail(fx, angle, state.ranks);
    // Were each to leave a pock, a resting crosshair would blacken its place.
    if (fx.rng.chance(0.35)) dirt.strike(fx, angle);
    else dirt.dust(fx, 13, 3);
  });
  show.on('hit', Round, (fx, { angle, other }, { state }) => {
    trail(fx, angle, state.ranks);
    if (other === Plough) effects.sparks(fx, 3, 6, palette.ivory, angle + fx.rng.pick([-115, 115]));
    else effects.impact(fx, angle, palette.cyan);
  });
  show.on('deflected', (fx, { value: outwards }) => effects.sparks(fx, 3, 6, palette.needle, outwards));

  show.on('shielded', (fx) => {
    fx.freeze();
    fx.flash(0.5);
    fx.shake(6);
    for (const delay of [0, 5, 10]) effects.ring(fx.after(delay), 2 * SHIELD_THROW - 6 * delay, palette.cyan, 30);
    effects.sparks(fx, 40, 9, palette.cyan);
    dirt.dust(fx, 130, 24);
    dirt.toss(fx, emitter, fx.rng.range(0, 360), 60);
  });
  show.on('power-up', (fx) => {
    effects.ring(fx, 56, palette.green, 26);
    effects.light(fx, 50, palette.green, 30);
    effects.sparks(fx, 22, 4.5, palette.green);
  });
}
