// The boss in motion. It starts in its wing cases, spreads its wings when they break, and ends as a burning wheel.
import { clamp, lerp, type Point, polar, sin, sineInOut } from 'tamaya';
import { effects, type Fx, type Pen, palette, recoil, specks } from 'tamaya/browser';
import { firework } from '../../art/fireworks.ts';
import * as parts from './moth-parts.ts';

const CENTRE: Point = { x: 0, y: 0 };
const FEATHERS = 5;
const UNFOLD_TICKS = 45;

/** How the moth holds itself. */
export interface Stance {
  /** How many times it has broken, and the ticks since the last time. */
  breaks: number;
  age: number;
  /** The direction in which its eye looks. */
  gaze: number;
  /** How strongly its shield shows, from 0 to 1. */
  shield: number;
}

function drawWings(pen: Pen, spread: number, blaze: number): void {
  for (const isLong of [false, true]) {
    for (let i = FEATHERS - 1; i >= 0; i--) {
      const step = isLong ? i : i + 0.5;
      const beat = sin(4 * pen.time - 24 * step) * (1.5 + 5 * spread);
      // Folded they trail behind; spread they are two fans; ablaze they ring it all round.
      const angle = lerp(lerp(-62 + 5 * step, -36 + 18 * step, spread), -72 + 32 * step, blaze) + beat;
      const reach = lerp(lerp(4, 42 - 6.5 * step, spread), 30, blaze) + (isLong ? 0 : spread * (26 - 14 * blaze));
      for (const side of [-1, 1]) {
        const way = side > 0 ? angle : 180 - angle;
        pen.group({ angle: way }, () => {
          const flame = { x: reach + 44, scaleX: blaze * (1.8 + 0.25 * sin(47 * pen.time + 90 * i)), scaleY: 1.2 };
          if (!isLong) pen.draw(specks.flame, { ...flame, tint: '#FF8F45', additive: true, alpha: blaze });
          pen.draw(isLong ? parts.longFeather : parts.shortFeather, { x: reach });
        });
      }
    }
  }
}

function drawWorks(pen: Pen, breaks: number): void {
  const turn = pen.time * (0.35 + 0.35 * breaks);
  pen.draw(parts.wheel, { angle: turn, scale: 1 - 0.04 * breaks });
  for (const side of [-1, 1]) {
    pen.draw(parts.smallCog, { x: 37 * side, y: 14, angle: 8 * side * turn });
    pen.draw(parts.largeCog, { x: 29 * side, y: -11, angle: -5 * side * turn });
  }
}

function drawFace(pen: Pen, { gaze, shield }: Stance, blaze: number, kick: number): void {
  pen.draw(parts.head);
  pen.draw(parts.lens, { ...polar(CENTRE, gaze, 2.5), scale: 1 + 0.1 * blaze });
  for (let leaf = 0; leaf < 6; leaf++) {
    const angle = 60 * leaf + 40 * shield + 10 * kick;
    pen.group({ angle }, () => pen.draw(parts.irisLeaf, { x: lerp(7, -9, shield), scaleX: lerp(0.6, 1.65, shield) }));
  }
  const heat = (1 - shield) * (0.22 + 0.12 * blaze + 0.05 * sin(6 * pen.time) + 0.1 * kick);
  pen.draw(specks.glow, { scale: 2.2 + blaze, tint: '#FF8F45', alpha: heat, layer: 'glow' });
}

export function drawMoth(pen: Pen, stance: Stance): void {
  const { breaks, age, shield } = stance;
  const unfolded = Math.max(0, breaks - 1 + sineInOut(Math.min(1, age / UNFOLD_TICKS)));
  const spread = Math.min(1, unfolded);
  const blaze = clamp(unfolded - 1, 0, 1);
  const kick = recoil(pen.since('fired'));
  const breath = sin(3 * pen.time);
  pen.draw(specks.glow, { scale: 8, tint: '#B4562C', alpha: 0.16 + 0.2 * blaze, additive: true, layer: 'shadows' });
  pen.group({ angle: 1.2 * pen.drift.x }, () => {
    drawWings(pen, spread, blaze);
    drawWorks(pen, breaks);
    pen.draw(parts.cannon, { y: 41 - 5 * kick });
    for (const { side, sprite } of parts.jaws) {
      pen.draw(sprite, { x: 16 * side, y: 28, angle: -side * (2 * breath + 9 * kick + 10 * unfolded) });
    }
    for (const { side, sprite } of parts.feelers) {
      pen.draw(sprite, { x: 7 * side, y: -30, angle: side * 4 * sin(3 * pen.time + 60) });
    }
    for (const { side, sprite } of breaks < 1 ? parts.cases : []) {
      pen.draw(sprite, { x: side * (breath + 2 * kick), angle: -side * breath });
    }
    for (const { side, sprite } of breaks < 2 ? parts.collars : []) pen.draw(sprite, { x: side * 1.5 * kick });
    drawFace(pen, stance, blaze, kick);
  });
  pen.draw(parts.shield, { scale: 1.15 - 0.15 * shield, alpha: shield, tint: '#FFD9A0', layer: 'glow' });
}

/** The armour that the first or the second break takes off flies away to each side. */
export function shedArmour(fx: Fx, breaks: number): void {
  for (const { side, sprite } of breaks === 1 ? parts.cases : parts.collars) {
    effects.explosion(fx.at(38 * side, -10), { size: 24 });
    const flight = { angle: 90 - 100 * side, speed: 4.5, drag: 0.03, wind: { x: 0, y: 1.4 } };
    fx.emit(sprite, { ...flight, life: 60, rotation: 0, spin: 1.4 * side, grow: 0.6, fade: 0.4 });
  }
  effects.ring(fx, 240, palette.fire, 30);
  fx.shake(5);
  fx.flash(0.35);
  fx.freeze();
}

export function destroyMoth(fx: Fx): void {
  const { longFeather, shortFeather, largeCog, smallCog, jaws } = parts;
  const wings = Array.from({ length: 6 }, () => [longFeather, shortFeather]).flat();
  const bang = effects.rupture(fx, {
    size: 60,
    plates: [largeCog, ...wings, smallCog, ...jaws.map(({ sprite }) => sprite)],
    draw: (pen, progress) =>
      drawMoth(pen, { breaks: 2, age: UNFOLD_TICKS * (1 - progress / 2), gaze: 1400 * progress, shield: 0 }),
  });
  firework(bang, 250, palette.gold);
  for (let i = 0; i < 5; i++) {
    const { x, y } = polar(CENTRE, 144 * i, 85);
    effects.explosion(bang.at(x, y).after(6 + 5 * i), { size: 26 });
  }
}
