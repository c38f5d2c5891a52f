// The hook: a shell that grows hotter with every enemy and mirror, and leaves its line of fire glowing.
import { type Bullet, type Cue, clamp, cos, sin } from 'tamaya';
import {
  bulletArt,
  effects,
  type Fx,
  type LookBuilder,
  type Pen,
  paint,
  palette,
  ramp,
  shine,
  specks,
  sprite,
} from 'tamaya/browser';
import { dirt } from '../../art/ground/dirt.ts';
import { heat } from '../rules/arms.ts';
import { WALL_REACH, wallAt } from '../rules/flight.ts';
import type { World } from '../rules/kit.ts';
import { FrostShell, RailShell, type Shell, Shells } from '../rules/pieces.ts';
import { lagOf } from './clock.ts';
import { announce, LEGIBLE } from './rewards.ts';
import { FROST } from './workshop.ts';

/** A shell starts at the middle of its tower, and is hidden until it has left the barrel. */
const BARREL = 18;
const TAIL = 40;
const HOT = '#FFF3D6';
/** From cold to twice as hot and more. */
const EMBER = ramp(palette.cyan, '#B8F4D8', palette.gold, palette.fire, '#FF8A48');
const RIME = ramp('#6FA8FF', FROST);

const bolt = bulletArt.bolt(2.6, TAIL, '#F6F6F6');
const thread = sprite(72, 8, (ctx) => {
  paint.fill(ctx, [-36, 0, 0, -3.2, 36, 0, 0, 3.2], '#F6F6F650');
  paint.fill(ctx, [-36, 0, 0, -1.3, 36, 0, 0, 1.3], '#F6F6F6');
});

/** From 0 for a fresh shell to 1 for one that does two and a half times its damage. */
function glowOf(pierced: number, banks: number): number {
  return clamp((heat(pierced, banks) - 1) / 1.5, 0, 1);
}

function tintOf(tints: readonly string[], glow: number): string {
  return tints[Math.round(glow * (tints.length - 1))];
}

function drawShell(pen: Pen, shell: Bullet<typeof Shell.data>, lag: number): void {
  const { kind, speed, angle, age, data } = shell;
  const flown = speed * (age - lag) - (data.banks === 0 ? BARREL : 0);
  if (flown <= 0) return;
  const glow = glowOf(data.pierced, data.banks);
  const tint = tintOf(kind === FrostShell ? RIME : EMBER, glow);
  const size = (kind === RailShell ? 0.8 : 1) + 0.7 * glow;
  const tail = Math.min(flown, (kind === RailShell ? 100 : TAIL) * (1 + glow));
  pen.group({ x: shell.x - shell.vx * lag, y: shell.y - shell.vy * lag, angle, tint }, () => {
    pen.box(flown, 1 + 2 * glow, { x: -flown / 2, alpha: 0.1 + 0.3 * glow, layer: 'glow' });
    shine(pen, 24 * size, { x: -6, scaleX: 1.5, alpha: 0.22, layer: 'shadows' });
    pen.draw(bolt, { scaleX: tail / TAIL, scaleY: size, layer: 'explosions' });
    shine(pen, 3.6 * size, { x: -1, scaleX: 1.8, tint: HOT, alpha: 0.7 });
    if (kind === FrostShell) pen.draw(specks.star, { angle: 24 * age, scale: 0.45 * size, layer: 'explosions' });
  });
}

/** The least skewer that is worth a figure. It rises with the player's best, so that a busy field stays legible. */
function notable({ state }: World): number {
  return clamp(Math.ceil(state.bestLine / 3), 2, 5);
}

function pierce(fx: Fx, { angle, kind }: Cue): void {
  if (kind?.type === 'bullet') effects.sparks(fx, 2, 4, kind === FrostShell ? FROST : palette.fire, angle);
}

/**
 * The shell's line lingers in whatever it strikes, so that a column is left threaded on it. Its count runs along with
 * it and stays over the last. The thread covers and does not add, or a crowd of them would be a white blur.
 */
function skewer(fx: Fx, { value }: Cue, w: World): void {
  const shell = w.nearest(Shells, fx);
  if (value < 2 || !shell) return;
  const tint = tintOf(shell.kind === FrostShell ? RIME : EMBER, glowOf(value, shell.data.banks));
  const size = Math.min(value, 10);
  const { angle } = shell;
  // The line may pass to one side of the enemy's middle.
  const aside = (shell.y - fx.y) * cos(angle) - (shell.x - fx.x) * sin(angle);
  fx.play(12 + 2 * size, (pen, progress) => {
    const left = 1 - progress;
    pen.group({ angle, tint }, () => {
      pen.draw(thread, { x: -8, y: aside, scaleY: left * (0.6 + size / 10), alpha: 2 * left });
      pen.circle((4 + size / 2) * (2 - left ** 3), { y: aside, scaleX: 0.45, stroke: 2 * left, alpha: left });
    });
  });
  if (value < notable(w)) return;
  const figure = {
    text: `×${value}`,
    tint,
    scale: LEGIBLE + Math.min(value - 2, 12) / 18,
    ticks: 30 + 3 * size,
    room: 62,
  };
  announce(fx.at(0, -22), w, figure);
}

function bank(fx: Fx, { value }: Cue, w: World): void {
  const tint = tintOf(EMBER, glowOf(0, value));
  effects.glint(fx, 11 + 3 * value, tint);
  effects.ring(fx, 14 + 4 * value, tint, 12);
  const mirror = wallAt(w.state.walls, fx);
  if (!mirror) return;
  fx.to(mirror).play(16, (pen, progress) => {
    pen.box(2 * WALL_REACH - 7, 6, { angle: mirror.tilt, corner: 1, tint, alpha: 0.9 * (1 - progress) });
  });
}

function block(fx: Fx, { angle }: Cue): void {
  effects.sparks(fx, 6, 5, palette.ivory, angle + 180);
  fx.play(12, (pen, progress) => {
    const bar = { angle, corner: 1, tint: palette.ivory, alpha: 1 - progress, layer: 'glow' } as const;
    pen.box(2.4 * (1 - progress), 12 + 18 * progress, bar);
  });
}

export function showShells(show: LookBuilder<World>): void {
  show.sprites(thread);
  // One sprite for a kind cannot show each shell's heat, so they are drawn with the pen.
  show.bullet(Shells, bolt, { role: 'shot', alpha: 0 });
  show.overlay((pen, w) => {
    if (!w.outcome) w.each(Shells, (shell) => drawShell(pen, shell, lagOf(pen, w)));
  });
  show.on('hit', pierce);
  show.on('skewer', skewer);
  show.on('banked', bank);
  show.on('blocked', block);
  show.on('stopped', (fx, { angle }) => {
    effects.impact(fx, angle, palette.cyan);
    dirt.dust(fx, 14, 2);
  });
  show.on('landed', () => {});
}
