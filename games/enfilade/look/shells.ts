// The hook: a shell that grows hotter with every enemy and mirror, and leaves its line of fire glowing.
import { type Bullet, type Cue, clamp, type Point, polar } from 'tamaya';
import { bulletArt, effects, type Fx, type LookBuilder, type Pen, palette, ramp, specks } from 'tamaya/browser';
import { dirt } from '../../art/ground/dirt.ts';
import { shine } from '../../art/ground/fittings.ts';
import { heat } from '../rules/arms.ts';
import { WALL_REACH, wallAt } from '../rules/flight.ts';
import type { World } from '../rules/kit.ts';
import { FrostShell, RailShell, type Shell, Shells } from '../rules/pieces.ts';
import { lagOf } from './clock.ts';
import { announce } from './rewards.ts';
import { FROST } from './workshop.ts';

const CENTRE: Point = { x: 0, y: 0 };
/** A shell starts at the middle of its tower, and is hidden until it has left the barrel. */
const BARREL = 18;
const TAIL = 40;
const HOT = '#FFF3D6';
/** From cold to twice as hot and more. */
const EMBER = ramp(palette.cyan, '#B8F4D8', palette.gold, palette.fire, '#FF8A48');
const RIME = ramp(FROST, '#D8ECFF');

const bolt = bulletArt.bolt(2.6, TAIL, '#F6F6F6');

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
    shine(pen, 4.5 * size, { x: -1, scaleX: 1.8, tint: HOT, alpha: 0.9 });
    if (kind === FrostShell) pen.draw(specks.star, { angle: 24 * age, scale: 0.55 * size, layer: 'glow' });
  });
}

/** The least skewer that is worth a figure. It rises with the player's best, so that a busy field stays legible. */
function notable({ state }: World): number {
  return clamp(Math.ceil(state.bestLine / 2), 2, 6);
}

/** The shell's line lingers through whatever it strikes, so that a column is left threaded on it. */
function pierce(fx: Fx, { angle, kind }: Cue): void {
  const tint = kind === FrostShell ? FROST : palette.fire;
  effects.sparks(fx, 2, 4, tint, angle);
  fx.emit(specks.glow, { life: 6, scale: 0.7, tint, alpha: 0.7, fade: 1, layer: 'glow' });
}

function skewer(fx: Fx, { value }: Cue, w: World): void {
  if (value < 2) return;
  const shell = w.nearest(Shells, fx);
  const tint = tintOf(shell?.kind === FrostShell ? RIME : EMBER, glowOf(value, shell?.data.banks ?? 0));
  const size = Math.min(value, 8);
  // The thread lies on the shell's line, which may pass to one side of the enemy's middle.
  const angle = shell?.angle ?? 0;
  const { x, y } = shell ? polar({ x: shell.x - fx.x, y: shell.y - fx.y }, angle, 4) : CENTRE;
  fx.play(14 + 2 * size, (pen, progress) => {
    const left = 1 - progress;
    pen.circle((5 + size) * (2 - left * left), { stroke: 1.6 * left, tint, alpha: 0.7 * left, layer: 'glow' });
    if (shell)
      shine(pen, (2 + size / 2) * left, { x, y, angle, scaleX: 9 / left / (0.6 + size / 8), tint, alpha: left });
  });
}

function spend(fx: Fx, { value, angle }: Cue, w: World): void {
  if (value < notable(w)) return;
  const { x, y } = polar(CENTRE, angle, -22);
  const isRecord = value >= w.state.bestLine;
  const scale = 0.9 + Math.min(value, 12) / (isRecord ? 11 : 24);
  announce(fx.at(x, y), `×${value}`, tintOf(EMBER, glowOf(value, 0)), scale, isRecord ? 56 : 36);
}

function bank(fx: Fx, { value }: Cue, w: World): void {
  const tint = tintOf(EMBER, glowOf(0, value));
  effects.glint(fx, 15 + 4 * value, HOT);
  effects.ring(fx, 14 + 4 * value, tint, 12);
  const mirror = wallAt(w.state.walls, fx);
  if (!mirror) return;
  fx.at(mirror.x - fx.x, mirror.y - fx.y).play(16, (pen, progress) => {
    shine(pen, 9, { angle: mirror.tilt, scaleX: WALL_REACH / 6, tint, alpha: 1 - progress });
  });
}

function block(fx: Fx, { angle }: Cue): void {
  effects.sparks(fx, 6, 5, palette.ivory, angle + 180);
  fx.play(12, (pen, progress) => {
    const bar = { angle, x: 0, corner: 1, tint: palette.ivory, alpha: 1 - progress, layer: 'glow' } as const;
    pen.box(2.4 * (1 - progress), 12 + 18 * progress, bar);
  });
}

export function showShells(show: LookBuilder<World>): void {
  // One sprite for a kind cannot show each shell's heat, so they are drawn with the pen.
  show.bullet(Shells, bolt, { role: 'shot', alpha: 0 });
  show.overlay((pen, w) => {
    if (!w.outcome) w.each(Shells, (shell) => drawShell(pen, shell, lagOf(pen, w)));
  });
  show.on('hit', pierce);
  show.on('skewer', skewer);
  show.on('spent', spend);
  show.on('banked', bank);
  show.on('blocked', block);
  show.on('stopped', (fx, { angle }) => {
    effects.impact(fx, angle, palette.cyan);
    dirt.dust(fx, 14, 2);
  });
  show.on('landed', () => {});
}
