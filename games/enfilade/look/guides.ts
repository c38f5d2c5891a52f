// What an order would do, drawn before it is given: the piece, its range, its shell's path and its reload.
import { bearing, clamp, distance, type Point, polar, SECOND, sin } from 'tamaya';
import { numerals, type Pen, palette } from 'tamaya/browser';
import { signs } from '../../art/ground/signs.ts';
import { heat, statsOf } from '../rules/arms.ts';
import { HEIGHT, TILE, WIDTH } from '../rules/grid.ts';
import type { World } from '../rules/kit.ts';
import { BLAST } from '../rules/pieces.ts';
import type { Plan, Shot } from '../rules/preview.ts';
import { pieceAt } from '../rules/verdicts.ts';
import { piece } from './pieces/piece.ts';
import { LEGIBLE } from './rewards.ts';

const ARROW_GAP = 34;
const MUZZLE = 22;
/** A path is told by colour and by width after each bank. */
const LEG_TINTS = [palette.cyan, palette.gold, palette.fire, palette.fire];

function drawRange(pen: Pen, { at, range, blind }: Plan, tint: string): void {
  if (range === 0) return;
  pen.group({ ...at, tint }, () => {
    pen.circle((range + blind) / 2, { stroke: range - blind, alpha: 0.09, layer: 'shadows' });
    pen.circle(range, { stroke: 3.4, tint: palette.ink, alpha: 0.4 });
    pen.circle(range, { stroke: 1.3, alpha: 0.85 });
    for (let angle = 0; blind > 0 && angle < 360; angle += 10) {
      pen.box(1.3, 8, { ...polar({ x: 0, y: 0 }, angle, blind), angle, alpha: 0.85 });
    }
  });
}

function drawLeg(pen: Pen, from: Point, to: Point, banks: number): void {
  const [angle, length] = [bearing(from, to), distance(from, to)];
  const start = banks === 0 ? Math.min(MUZZLE, length) : 0;
  const stroke = 1.6 + 0.6 * banks;
  // It lies on the ground, so that it never hides the column that it is aimed at.
  pen.group({ ...from, angle, tint: LEG_TINTS[banks], layer: 'shadows' }, () => {
    const middle = { x: (start + length) / 2 };
    pen.box(length - start, stroke + 2.4, { ...middle, tint: palette.ink, alpha: 0.6 });
    pen.box(length - start, stroke, middle);
    for (let x = start + (pen.calm ? ARROW_GAP / 2 : (0.6 * pen.time) % ARROW_GAP); x < length - 4; x += ARROW_GAP) {
      pen.draw(signs.chevron, { x, scale: 0.62 });
    }
  });
}

/** A figure on a dark plate, beside a place and inside the field. */
function label(pen: Pen, { x, y }: Point, text: string, tint: string, hasClock = false): void {
  const scale = LEGIBLE;
  const width = scale * numerals.widthOf(text) + (hasClock ? 28 : 10);
  const middle = { x: clamp(x, width / 2 + 2, WIDTH - width / 2 - 2), y: clamp(y, 14, HEIGHT - 14) };
  pen.group({ ...middle, tint, layer: 'top' }, () => {
    pen.box(width, 25, { corner: 6, tint: palette.ink, alpha: 0.9 });
    pen.box(width, 25, { corner: 6, stroke: 1, alpha: 0.6 });
    numerals.draw(pen, text, { x: hasClock ? 9 : 0, scale });
    if (!hasClock) return;
    pen.group({ x: 12 - width / 2 }, () => {
      pen.circle(6, { stroke: 1.5 });
      for (const hand of [
        { x: 0, y: -3.4 },
        { x: 2.6, y: 1 },
      ])
        pen.line({ x: 0, y: 0 }, hand, { stroke: 1.4 });
    });
  });
}

function drawShot(pen: Pen, { points }: Shot, isFirst: boolean): void {
  for (const [banks, to] of points.slice(1).entries()) drawLeg(pen, points[banks], to, banks);
  const [before, end] = points.slice(-2);
  pen.box(3, 14, { ...end, angle: bearing(before, end), corner: 1.5, tint: LEG_TINTS[points.length - 2] });
  for (const [index, bank] of points.slice(1, -1).entries()) {
    pen.box(7, 7, { ...bank, angle: 45, tint: LEG_TINTS[index + 1] });
    const beyond = polar(bank, bearing(bank, points[index + 2]), Math.min(64, distance(bank, points[index + 2]) / 2));
    if (isFirst) label(pen, beyond, `×${heat(0, index + 1)}`, LEG_TINTS[index + 1]);
  }
}

function drawLob(pen: Pen, { points: [from, to] }: Shot): void {
  for (let step = 2; step < 16; step++) {
    const share = step / 16;
    const { x, y } = polar(from, bearing(from, to), share * distance(from, to));
    pen.circle(1.8, { x, y: y - 200 * share * (1 - share), tint: palette.fire });
  }
  pen.circle(BLAST, { ...to, stroke: 1.5, tint: palette.fire });
  signs.cross(pen, 3, 9, 1.6, { ...to, tint: palette.fire });
}

/** Guides for the board's previews. */
export const guides = {
  preview(pen: Pen, w: World, plan: Plan): void {
    const { at, refusal, shots, reload } = plan;
    const standing = pieceAt(w, plan.piece.tile);
    // Want of gold is no reason to hide what the gold would buy.
    if (refusal && refusal !== 'gold') {
      signs.cross(pen, 0, 15, 3.4, { ...at, angle: 45, tint: palette.ring });
      return;
    }
    pen.group({ layer: 'warnings', alpha: refusal ? 0.55 : 1 }, () => {
      drawRange(pen, plan, refusal ? palette.ivory : palette.cyan);
      for (const [index, shot] of shots.entries()) {
        if (plan.piece.name === 'mortar') drawLob(pen, shot);
        else pen.group({ alpha: index === 0 ? 1 : 0.5 }, () => drawShot(pen, shot, index === 0));
      }
    });
    if (standing?.data !== plan.piece) {
      pen.group({ ...at, layer: 'warnings', tint: refusal ? '#8890B0' : undefined }, () => {
        // It covers whatever it would replace.
        pen.box(TILE - 2, TILE - 2, { corner: 6, tint: palette.night, alpha: standing ? 0.9 : 0.45 });
        piece.draw(pen, plan.piece, { angle: plan.angle, loaded: statsOf(plan.piece).shells, rested: Infinity });
      });
    }
    const isAbove = at.y > HEIGHT - 2 * TILE || (at.y > 2 * TILE && sin(plan.angle) > -0.3);
    const seconds = (reload / SECOND).toFixed(2).replace(/0$/, '');
    if (reload > 0) label(pen, { x: at.x, y: at.y + (isAbove ? -47 : 47) }, `${seconds}s`, palette.ivory, true);
  },
};
