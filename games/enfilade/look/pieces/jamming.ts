// The Sapper's attack on a tower: a line of sight that closes in, and then lightning until the tower recovers.
import { bearing, distance, lerp, type Point, polar, SECOND, sin } from 'tamaya';
import { numerals, type Pen, palette, shine } from 'tamaya/browser';
import { signs } from '../../../art/ground/signs.ts';
import { JAM_WARNING } from '../../rules/bosses.ts';
import { Sapper } from '../../rules/foes.ts';
import type { World } from '../../rules/kit.ts';
import { type Piece, Towers } from '../../rules/pieces.ts';
import { LEGIBLE } from '../rewards.ts';

/** The Sapper's bolt lasts this long. After that the tower crackles by itself. */
const BOLT_TICKS = 30;
const KINK = 13;

/** How near a marked tower is to being jammed, from 0 to 1; otherwise 0. */
function perilOf({ data }: Piece, tick: number): number {
  return tick < data.jammedFrom ? Math.max(0, 1 - (data.jammedFrom - tick) / JAM_WARNING) : 0;
}

/** How far the Sapper has wound itself up, from 0 to 1. */
export function chargeOf(w: World): number {
  return Math.max(0, ...w.all(Towers).map((tower) => perilOf(tower, w.tick)));
}

function lightning(pen: Pen, from: Point, to: Point, seed: number, stroke: number): void {
  const moment = pen.flashes && !pen.calm ? Math.floor(pen.time / 5) : 0;
  const [angle, length] = [bearing(from, to), distance(from, to)];
  const kinks = Math.max(3, Math.round(length / KINK));
  let last = from;
  for (let kink = 1; kink <= kinks; kink++) {
    const aside = kink === kinks ? 0 : 5 * sin(997 * (kink + seed) * (kink + moment + 1));
    const next = polar(polar(from, angle, (length * kink) / kinks), angle + 90, aside);
    pen.line(last, next, { stroke: 3 * stroke, tint: palette.needle, alpha: 0.4, layer: 'glow' });
    pen.line(last, next, { stroke, tint: '#EBDCFF' });
    last = next;
  }
}

function drawMark(pen: Pen, tower: Piece, peril: number, sapper: Point | undefined): void {
  const { x, y } = tower;
  const reach = lerp(40, 21, Math.sqrt(peril));
  pen.circle(reach, { x, y, stroke: 4.4, tint: palette.ink, alpha: 0.7 });
  pen.circle(reach, { x, y, stroke: 2, tint: palette.needle });
  for (const angle of [45, 135, 225, 315]) {
    pen.draw(signs.chevron, { ...polar(tower, angle, reach + 5), angle: angle + 180, tint: palette.needle });
  }
  shine(pen, 34, { x, y, tint: palette.needle, alpha: 0.5 * peril, layer: 'shadows' });
  if (!sapper) return;
  const angle = bearing(sapper, tower);
  for (let along = 12 + ((40 * peril * peril) % 1) * 12; along < distance(sapper, tower) - 22; along += 12) {
    pen.box(7, 1.2 + 1.4 * peril, { ...polar(sapper, angle, along), angle, corner: 1, tint: palette.needle });
  }
}

function drawJam(pen: Pen, tower: Piece, tick: number, sapper: Point | undefined): void {
  const { x, y, data, id } = tower;
  const age = tick - data.jammedFrom;
  if (sapper && age < BOLT_TICKS) lightning(pen, sapper, tower, id, 2.4 * (1 - age / BOLT_TICKS));
  shine(pen, 30, { x, y, tint: palette.needle, alpha: 0.3 });
  for (const arc of [0, 1, 2]) {
    const angle = 120 * arc + 2 * pen.calmTime;
    lightning(pen, polar(tower, angle, 20), polar(tower, angle + 100, 20), id + arc, 1);
  }
  const seconds = Math.ceil((data.jammedUntil - tick) / SECOND);
  numerals.draw(pen, `${seconds}`, { x, y, scale: LEGIBLE, tint: '#EBDCFF' });
}

/** Draws every marked and every jammed tower's trouble. */
export function drawJamming(pen: Pen, w: World): void {
  for (const tower of w.all(Towers)) {
    if (w.tick >= tower.data.jammedUntil) continue;
    const sapper = w.nearest(Sapper, tower);
    if (w.tick < tower.data.jammedFrom) drawMark(pen, tower, perilOf(tower, w.tick), sapper);
    else drawJam(pen, tower, w.tick, sapper);
  }
}
