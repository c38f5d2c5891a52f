// Puts the bosses on the field: their arrival, their seal and shield, each break, and their end.
import { type Actor, clamp, DOWN, lerp, type Point, polar, SECOND, sin, sineInOut } from 'tamaya';
import {
  effects,
  type Fx,
  type LookBuilder,
  marks,
  outline,
  type Pen,
  paint,
  palette,
  recoil,
  specks,
  sprite,
} from 'tamaya/browser';
import { firework } from '../../../art/fireworks.ts';
import {
  Arm,
  Bob,
  type Boss,
  HEIGHT,
  MIDDLE,
  OPENING,
  Planet,
  Ship,
  STAGES,
  sceneOf,
  type World,
} from '../../rules/index.ts';
import { drawShield, popUp } from '../signs.ts';
import { chevron } from '../warnings.ts';
import { CENTRE, drawHeat, SIDES } from '../workshop.ts';
import type { Figure, Stance } from './figure.ts';
import { lighthouse } from './lighthouse.ts';
import { orrery } from './orrery.ts';
import { drawBob, pendulum } from './pendulum.ts';
import { drawPlanet } from './planets.ts';
import { drawArm, weaver } from './weaver.ts';

/** In the order of the stages. */
const FIGURES = [pendulum, weaver, lighthouse, orrery];
const RUPTURE = 2 * SECOND;
const AT_REST: Stance = { form: 0, unfolded: 0, kick: 0, gaze: DOWN };

/** An astrolabe's plate, which turns behind a boss. */
const seal = sprite(
  260,
  260,
  (ctx) => {
    const line = (points: readonly number[], width: number): void => paint.line(ctx, points, '#FFFFFF', width);
    for (const radius of [128, 124, 110, 78]) line(outline.band(radius, radius, 0, 360), radius === 128 ? 1.6 : 0.7);
    paint.around(ctx, 72, (i) => line([i % 6 === 0 ? 110 : 119, 0, 124, 0], 0.7));
    paint.around(ctx, 12, () => line(outline.moved(outline.band(55, 55, -102, 102), 55, 0), 0.5));
  },
  { detail: 0.7 },
);

function stanceOf(pen: Pen, boss: Boss, w: World): Stance {
  const { form, firedAt } = boss.data;
  const settled = sceneOf(w).part === 'attack' ? sineInOut(Math.min(1, w.phase.age / OPENING)) : 1;
  const unfolded = Math.max(0, form - 1 + settled);
  // Under rapid fire a quick recoil would be a flicker.
  const kick = pen.flashes ? recoil(w.tick - firedAt, 30) : 0;
  return { form, unfolded, kick, gaze: boss.angleTo(w.one(Ship)) };
}

function drawBoss(pen: Pen, figure: Figure, boss: Boss, w: World): void {
  const { rupturedAt, shielded } = boss.data;
  const stance = stanceOf(pen, boss, w);
  const doom = rupturedAt === undefined ? 0 : (w.tick - rupturedAt) / RUPTURE;
  const presence = clamp(boss.age / 90, 0, 1) * (1 - doom);
  pen.group({ layer: 'scars', alpha: presence }, () => {
    pen.draw(specks.glow, { scale: 11, tint: palette.ink, alpha: 0.6 });
    pen.draw(seal, {
      angle: -0.2 * pen.calmTime,
      scale: presence + 0.04 * stance.unfolded,
      tint: '#B98A4E',
      alpha: 0.26,
    });
    // Its place is marked on the bottom edge, for eyes that are on the ship.
    pen.draw(specks.glow, { y: HEIGHT - pen.y, scaleX: 3, scaleY: 0.4, tint: palette.fire, alpha: 0.7 });
  });
  const tremble = polar(CENTRE, 137.5 * pen.time, pen.calm ? 0 : 3 * doom);
  pen.group(
    { x: tremble.x, y: tremble.y, angle: 1.2 * pen.drift.x + 14 * doom * doom, flash: 0.55 * doom ** 4 },
    () => {
      figure.draw(pen, doom > 0 ? { ...stance, gaze: 1400 * doom } : stance);
    },
  );
  if (shielded && doom === 0) drawShield(pen, 77);
}

/** For two seconds the boss's shadow looms over the scenery, and arrows show where it will come down. */
function drawLooming(pen: Pen, w: World): void {
  const { part, stage } = sceneOf(w);
  const progress = w.phase.age / (2.4 * SECOND);
  if (part !== 'arrival' || progress > 1) return;
  const alpha = Math.min(1, 5 * progress, 4 * (1 - progress));
  const shadow = { x: MIDDLE, y: lerp(330, 90, progress), scale: lerp(2.6, 1.5, progress), tint: '#000000' };
  pen.group({ ...shadow, layer: 'scars', alpha: 0.28 * alpha }, () => FIGURES[stage.number - 1].draw(pen, AT_REST));
  for (let i = 0; i < 4; i++) {
    pen.draw(chevron, {
      x: MIDDLE,
      y: 26 + 22 * i,
      angle: DOWN,
      scale: 1.7,
      alpha: alpha * (0.6 + 0.4 * sin(9 * pen.time - 60 * i)),
    });
  }
}

/** The end of an attack blows armour off. */
function shed(fx: Fx, w: World): void {
  const { stage } = sceneOf(w);
  const form = w.find(stage.boss)?.data.form ?? 0;
  for (const { side, sprite: plate } of FIGURES[stage.number - 1].armour[form] ?? []) {
    const flight = { angle: DOWN - 105 * side, speed: 4.6, drag: 0.03, wind: { x: 0, y: 1.5 } };
    fx.emit(plate, { ...flight, life: 64, rotation: 0, spin: 1.5 * side, grow: 0.6, fade: 0.4 });
  }
  for (const side of SIDES) effects.explosion(fx.at(42 * side, -8), { size: 24 });
  effects.ring(fx, 300, palette.fire, 32);
  fx.shake(5);
}

function rupture(fx: Fx, w: World): void {
  const { number } = sceneOf(w).stage;
  // The boss sinks as it ruptures, and draws itself until the bang.
  const bang = effects.rupture(fx.at(0, 16), { size: 62, plates: FIGURES[number - 1].plates, draw: () => {} });
  firework(bang.after(12), 260, palette.gold);
  for (let shell = 0; shell < 2 + number; shell++) {
    const { x, y } = polar(CENTRE, 137.5 * shell + 30, 100);
    firework(bang.at(x, y + 40).after(24 + 9 * shell), 70, shell % 2 === 0 ? palette.cyan : palette.green);
  }
}

/** Where a part's boss is, as seen from the part. */
function rootOf({ mount }: Actor): Point {
  return { x: -mount.x, y: -mount.y };
}

export function showBosses(show: LookBuilder<World>): void {
  show.sprites(seal, FIGURES);
  for (const [i, { boss: kind }] of STAGES.entries()) {
    show.actor(kind, (pen, boss, w) => drawBoss(pen, FIGURES[i], boss, w));
    show.on('died', kind, () => {});
  }
  show.actor(Bob, (pen, bob, w) => {
    drawBob(pen, rootOf(bob));
    drawHeat(pen, 30, 0.2 + 0.6 * recoil(w.tick - bob.data.firedAt, 14));
  });
  show.actor(Arm, (pen, arm) => {
    drawArm(pen, rootOf(arm), arm.data.side);
    marks.health(pen, arm.hp / arm.maxHp, 34, { y: -40 });
  });
  show.actor(Planet, (pen, planet) => drawPlanet(pen, rootOf(planet), planet.data.index));
  show.overlay(drawLooming);

  show.on('died', Arm, (fx) => {
    effects.explosion(fx, { size: 28, plates: weaver.plates.slice(0, 4) });
    fx.shake(4);
  });
  show.on('bar', (fx) => {
    effects.explosion(fx.at(fx.rng.spread(30), 10), { size: 20 });
    effects.ring(fx, 140, palette.ring, 24);
  });
  show.on('break', (fx, _cue, w) => {
    shed(fx, w);
    fx.flash(0.35);
    fx.freeze();
  });
  show.on('timeout', (fx, _cue, w) => shed(fx, w));
  show.on('bonus', (fx, { value }) => popUp(fx.at(0, 70), `+${value}`, 1.9, palette.gold, 100));
  show.on('rupture', (fx, _cue, w) => rupture(fx, w));
}
