// Draws the player's pieces, and answers what is done to them.
import { type Cue, clamp, distance, type Point, polar } from 'tamaya';
import { actorOf, effects, type Fx, type LookBuilder, type Pen, palette, recoil, shine, specks } from 'tamaya/browser';
import { dirt } from '../../../art/ground/dirt.ts';
import { signs } from '../../../art/ground/signs.ts';
import { isJammed, isLoaded, MORTAR_RELOAD, statsOf } from '../../rules/arms.ts';
import { centreOf, TILE } from '../../rules/grid.ts';
import type { World } from '../../rules/kit.ts';
import { Cannon, Frost, Mortar, type Piece, Pieces } from '../../rules/pieces.ts';
import { pay } from '../rewards.ts';
import { drawJamming } from './jamming.ts';
import { gunOf, piece } from './piece.ts';

const CENTRE: Point = { x: 0, y: 0 };
const JAMMED = '#6C5C9C';

function loadOf(tower: Piece, tick: number): number {
  const { data } = tower;
  if (isJammed(tower)) return 0;
  if (data.name === 'mortar') return clamp(1 - (data.readyAt - tick) / MORTAR_RELOAD, 0, 1);
  const { shell, shells } = statsOf(data);
  // A new gun, or one that has not fired, is shown ready even while time is held.
  return isLoaded(tower) || data.firedAt < 0 ? shells - tower.inFlight(shell) : 0;
}

function drawPiece(pen: Pen, self: Piece, { tick }: World): void {
  const { data, angle } = self;
  const lift = clamp(distance(self, centreOf(data.tile)) / 24, 0, 1);
  const swell = 0.16 * recoil(Math.min(pen.since('built'), pen.since('upgraded')), 14);
  const tint = isJammed(self) ? JAMMED : undefined;
  if (lift > 0) {
    signs.brackets(pen, TILE, TILE, {
      x: centreOf(data.tile).x - pen.x,
      y: centreOf(data.tile).y - pen.y,
      tint: palette.cyan,
    });
    shine(pen, 40, { y: 10, tint: palette.cyan, alpha: 0.35 * lift, layer: 'shadows' });
  }
  pen.group(
    { y: -9 * lift, scale: 1 + swell + 0.14 * lift, shadow: lift > 0 ? 4 + 16 * lift : undefined, tint },
    () => {
      piece.draw(pen, data, {
        angle,
        loaded: loadOf(self, tick),
        rested: Math.max(0, pen.time - data.firedAt),
        isLocked: data.mode === 'lock',
      });
    },
  );
}

function fireGun(fx: Fx, cue: Cue, w: World): void {
  const tower = actorOf(cue, Pieces, w);
  if (!tower) return;
  const { muzzle, light, lamps } = gunOf(tower.data);
  const barrel = lamps[tower.inFlight(statsOf(tower.data).shell) % lamps.length];
  const { x, y } = polar(polar(CENTRE, cue.angle, muzzle), cue.angle + 90, barrel.y);
  const mouth = fx.at(x, y - 1.5);
  effects.muzzle(mouth, cue.angle, 9 + 2 * tower.data.level, light);
  mouth.emit(specks.glow, { life: 10, scale: 2.2, alpha: 0.2, tint: light, layer: 'shadows', additive: true });
  const puff = { life: 26, speed: 0.9, drag: 0.1, scale: 0.16, grow: 2.6, alpha: 0.3, fade: 1 };
  mouth.emit(specks.smoke, { ...puff, angle: [cue.angle - 30, cue.angle + 30], tint: '#9DC4F0' });
}

function fireMortar(fx: Fx, { angle }: Cue): void {
  effects.light(fx, 24, palette.fire, 9);
  effects.sparks(fx, 4, 3, undefined, angle);
  dirt.dust(fx, 30, 5);
}

function settle(fx: Fx): void {
  dirt.dust(fx, 44, 9);
  effects.ring(fx, 32, palette.cyan, 16);
}

function upgrade(fx: Fx): void {
  effects.ring(fx, 36, palette.gold, 20);
  effects.sparks(fx, 10, 3.5, palette.gold);
  fx.play(34, (pen, progress) => {
    const alpha = Math.min(8 * progress, 2 * (1 - progress));
    for (const step of [0, 1]) {
      const y = -6 - 7 * step - 22 * progress * (2 - progress);
      pen.draw(signs.chevron, { y, angle: -90, tint: palette.gold, alpha, layer: 'warnings' });
    }
  });
}

function sell(fx: Fx, { value }: Cue, w: World): void {
  dirt.dust(fx, 36, 8);
  fx.emit(specks.shard, { count: 7, life: [18, 30], speed: [0.8, 2], drag: 0.07, spin: [-12, 12], grow: 0.4 });
  pay(fx, w, value);
}

export function showPieces(show: LookBuilder<World>): void {
  show.sprites(piece);
  show.actor(Pieces, drawPiece);
  show.overlay(drawJamming);
  show.on('shot', [Cannon, Frost], fireGun);
  show.on('shot', Mortar, fireMortar);
  show.on('built', settle);
  show.on('upgraded', upgrade);
  show.on('sold', sell);
  show.on('turned', (fx) => effects.ring(fx, 24, palette.ivory, 10));
  show.on('moved', (fx, cue, w) => {
    const moved = actorOf(cue, Pieces, w);
    if (!moved) return;
    const { x, y } = centreOf(moved.data.tile);
    dirt.dust(fx, 30, 6);
    settle(fx.to({ x, y }).after(moved.data.readyAt - w.tick));
  });
  show.on('refused', (fx, cue, w) => {
    // A refusal that concerns no tile is announced at the middle of the field, which is the middle of no tile.
    if (cue.x !== w.width / 2) signs.refuse(fx, 14);
  });
  show.on('jammed', (fx) => {
    effects.ring(fx, 44, palette.needle, 18);
    effects.sparks(fx, 12, 4.5, palette.needle);
    fx.shake(2);
  });
}
