// All that is drawn to inform: the crosshair, warnings, the rings' values, scores and the chain.
import { bearing, clamp, distance, type Point, polar, SECOND, sin } from 'tamaya';
import { effects, numerals, type Pen, type Placement, palette, pulse, shine } from 'tamaya/browser';
import { signs } from '../../art/ground/signs.ts';
import { placeToMine } from '../lessons.ts';
import { WARNING_TICKS } from '../rules/director.ts';
import { Tanker } from '../rules/enemies.ts';
import type { Foe } from '../rules/foe.ts';
import { CLEARING, rangeError } from '../rules/gun.ts';
import { CENTRE, FIELD, type World } from '../rules/kit.ts';
import { BOSS_PARTS } from '../rules/roster.ts';
import { CHAIN_TICKS, liveChain, RINGS, TOP_MULTIPLIER } from '../rules/scoring.ts';
import { stat } from '../rules/upgrades.ts';
import type { Show } from './machine.ts';

const HUB: Point = { x: 0, y: 0 };
const PIPS = 16;

/** A circle of dashes, of which a share is drawn, clockwise from the top. */
function dashes(pen: Pen, radius: number, count: number, share: number, weight: number, placement: Placement): void {
  pen.group(placement, () => {
    for (let i = 0; i < Math.floor(share * count); i++) {
      const angle = (360 * (i + 0.5)) / count - 90;
      pen.box(weight, (3.9 * radius) / count, { ...polar(HUB, angle, radius), angle, corner: 0.5 });
    }
  });
}

/** The brackets hold the ground on which rounds will fall. The dial round them fills as the detonator recharges. */
function drawCrosshair(pen: Pen, { input, state }: World): void {
  if (state.stage === 'upgrade' || state.stage === 'question') return;
  const range = distance(CENTRE, input.aim);
  const [deep, wide] = [2 * rangeError(range), 2 * range * sin(stat(state.ranks, 'choke'))];
  const charge = 1 - state.recharge / (stat(state.ranks, 'dynamo') * SECOND);
  const angle = bearing(CENTRE, input.aim);
  signs.brackets(pen, Math.max(18, deep), Math.max(18, wide), {
    angle,
    tint: palette.cyan,
    alpha: range < CLEARING ? 0.5 : 1,
  });
  signs.cross(pen, 0, 2.6, 1.3, { angle, tint: palette.ivory });
  const radius = 8 + Math.max(18, deep, wide) / 2 + 4 * Math.max(0, 1 - pen.since('dud') / 10);
  if (charge < 1) dashes(pen, radius, PIPS, charge, 1.4, { tint: palette.ivory, alpha: 0.6 });
  else pen.circle(radius, { stroke: 1.5, tint: palette.fire, alpha: 0.7 + 0.3 * pulse(pen, 60) });
}

function drawArrows(pen: Pen, { state }: World): void {
  for (const arrival of state.arrivals) {
    const progress = 1 - (arrival.at - state.clock) / WARNING_TICKS;
    if (progress < 0) return;
    if (!arrival.leads) continue;
    const place = { x: clamp(arrival.x, 0, FIELD[0]), y: clamp(arrival.y, 0, FIELD[1]) };
    const angle = bearing(place, CENTRE);
    pen.group(polar(place, angle, -24), () => signs.warning(pen, angle, 0.85 * progress));
  }
}

/** The line that a boss will come down. It lies on the ground, under the embers that belong on it. */
function drawMarkedLine(pen: Pen, foe: Foe): void {
  const { radius } = foe.kind.shape;
  const length = foe.distanceTo(CENTRE) - CLEARING;
  pen.group({ x: foe.x, y: foe.y, angle: foe.angleTo(CENTRE), tint: palette.ring, layer: 'shadows' }, () => {
    pen.box(length, 2 * radius, { x: length / 2, alpha: 0.1 + 0.06 * pulse(pen, 40) });
    for (const y of [-radius, radius]) pen.box(length, 1.2, { x: length / 2, y, alpha: 0.85 });
    for (let x = pen.calm ? 0 : (0.6 * pen.time) % 24; x < length; x += 24) {
      pen.draw(signs.chevron, { x, scale: Math.min(1.5, radius / 14), alpha: Math.min(0.7, (length - x) / 24) });
    }
  });
}

function drawGroundSigns(pen: Pen, world: World): void {
  for (const { radius, times } of RINGS) {
    for (const side of [-1, 1]) {
      numerals.draw(pen, `×${times}`, {
        ...polar(CENTRE, 90 * side, radius - 10),
        tint: '#A9A4B8',
        alpha: 0.7,
        scale: 0.85,
      });
    }
  }
  world.each(Tanker, ({ x, y, data }) => {
    const reach = (data.burst.radius * stat(world.state.ranks, 'burst')) / 100;
    pen.circle(reach, { x, y, stroke: 0.7, tint: palette.fire, alpha: 0.3, layer: 'shadows' });
  });
  world.each(BOSS_PARTS, (foe) => foe.data.isCharging && drawMarkedLine(pen, foe));
}

function drawChain(pen: Pen, world: World): void {
  const chain = Math.min(TOP_MULTIPLIER, liveChain(world));
  if (chain < 2 || world.outcome) return;
  const left = 1 - (world.tick - world.state.lastKillAt) / CHAIN_TICKS;
  pen.group({ x: FIELD[0] - 44, y: FIELD[1] - 32, tint: palette.gold }, () => {
    numerals.draw(pen, `×${chain}`, { scale: 1.7 + 0.06 * chain + 0.5 * left ** 8 });
    pen.box(48, 5, { y: 19, corner: 2.5, tint: palette.ink, alpha: 0.8 });
    pen.box(46 * left, 3, { y: 19, corner: 1.5 });
  });
}

function drawLesson(pen: Pen, world: World): void {
  const place = placeToMine(world);
  if (!place) return;
  shine(pen, 30, { ...place, tint: palette.green, alpha: 0.2, layer: 'shadows' });
  dashes(pen, 21 + 2 * pulse(pen, 50), 10, 1, 2, { ...place, angle: pen.calmTime, tint: palette.green });
}

/** Frames what reached the turret: for a moment if a shield held, and for good if none did. */
function drawCulprit(pen: Pen, { state: { breach }, tick, outcome }: World): void {
  if (!breach || tick - breach.at > SECOND || outcome === 'won') return;
  const { x, y, kind } = breach.by;
  const size = 2 * kind.shape.radius + 16 + 4 * pulse(pen, 40);
  shine(pen, size, { x, y, tint: palette.ring, alpha: 0.5, layer: 'shadows' });
  signs.brackets(pen, size, size, { x, y, tint: palette.ring, layer: 'top' });
}

export function showGuides(show: Show): void {
  show.sprites(signs, numerals);
  show.pointer(drawCrosshair);
  show.scenery(drawGroundSigns);
  for (const draw of [drawArrows, drawLesson, drawChain, drawCulprit]) show.overlay(draw);

  show.on('scored', (fx, { value }) => {
    const scale = Math.min(1.3, 0.75 + value / 70);
    fx.play(value < 4 ? 26 : 44, (pen, progress) => {
      const placement = { y: -8 - 14 * Math.sqrt(progress), scale, alpha: 4 * (1 - progress) };
      numerals.draw(pen, `${value}`, {
        ...placement,
        tint: value < 10 ? palette.ivory : palette.gold,
        layer: 'warnings',
      });
    });
  });
  show.on('recharged', (fx, _cue, { input: { aim } }) => effects.ring(fx.to(aim), 34, palette.fire, 18));
  show.on('warning', (fx, cue) => {
    for (const aside of [-34, 0, 34]) {
      fx.at(0, aside).play(2 * SECOND, (pen, progress) => {
        pen.group({ scale: 1.5 }, () => signs.warning(pen, bearing(cue, CENTRE), progress));
      });
    }
  });
}
