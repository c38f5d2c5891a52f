// The hook: the spark, the fire that runs along a pattern and leaves its shape in embers, and the multiplier.
import { bearing, distance, type Point, polar, Rng, sin } from 'tamaya';
import {
  effects,
  type Fx,
  fade,
  type LookBuilder,
  numerals,
  type Pen,
  paint,
  palette,
  ramp,
  recoil,
  type Sprite,
  specks,
  sprite,
} from 'tamaya/browser';
import { Cinder, Flame, MULTIPLIER_LASTS, WIDTH, type World } from '../rules/index.ts';
import { drawArc, popUp } from './signs.ts';
import { CENTRE, ember, FURNACE } from './workshop.ts';

const COOLING = ramp('#FFF3D6', '#FFD25A', '#FFB040', '#F58A28', '#D0621E', '#8A3A1C');
const FLAMING = ramp('#FFF3C0', '#FFD860', '#FFA830', '#F07820', '#B04A20');
const FIRELIGHT = '#FF8A10';
/** Ticks for which a burned bullet flares, then crackles, and then glows. */
const FLARE = 24;
const CRACKLE = 44;
const AFTERGLOW = 90;
/** Of the bullets that catch together, only so many throw sparks: a whole field of them would be one white blur. */
const MOST_SHOWY = 7;
const MEDAL: Point = { x: WIDTH - 40, y: 92 };

/** Sparks in flight, each with a bright head and a fading tail. */
function sparkler(seed: number): Sprite {
  return sprite(52, 52, (ctx) => {
    const rng = new Rng(seed);
    for (let ray = 0; ray < 7; ray++) {
      const [angle, reach] = [51 * ray + rng.spread(18), rng.range(11, 23)];
      const [tail, head] = [0.62 * reach, reach].map((out) => polar(CENTRE, angle, out));
      const streak = [tail.x, tail.y, head.x, head.y];
      paint.line(ctx, streak, paint.blend(ctx, streak, fade('#FFFFFF', 0), '#FFFFFF'), 0.8);
      paint.glow(ctx, head.x, head.y, 1.8, '#FFFFFF');
    }
  });
}

const sparklers = [1, 2, 3].map(sparkler);
const flame = sprite(28, 28, (ctx) => {
  paint.glow(ctx, 0, 0, 14, FURNACE);
  paint.glow(ctx, 0, 0, 8, ember.light);
});
const cinder = sprite(8, 8, (ctx) => paint.glow(ctx, 0, 0, 4, FURNACE));

/** One bullet burns. `from` is where the fire leapt from, as seen from it, and `flames` how many caught with it. */
function burn(fx: Fx, from: Point, flames: number): void {
  const [way, length] = [bearing(CENTRE, from), distance(CENTRE, from)];
  const room = Math.min(1, MOST_SHOWY / flames);
  const isShowy = fx.rng.next() < room;
  const [sparks, twist] = [fx.rng.pick(sparklers), fx.rng.range(0, 360)];
  const size = fx.rng.range(0.7, 1.1) * (isShowy ? 1 : 0.6);
  const [x, y] = [from.x / 2, from.y / 2];
  fx.play(AFTERGLOW, (pen, progress) => {
    const age = progress * AFTERGLOW;
    const left = 1 - progress;
    const tint = COOLING[Math.floor(progress * COOLING.length)];
    const thickness = 0.8 + (0.8 + 1.6 * room) * left ** 4;
    pen.box(length + thickness, thickness, { x, y, angle: way, corner: 2, tint, alpha: 2.2 * left });
    if (isShowy)
      pen.draw(specks.glow, {
        scale: 1 + 0.9 * left,
        tint: FIRELIGHT,
        alpha: 0.4 * left * left,
        additive: true,
        layer: 'shadows',
      });
    pen.draw(specks.glow, { scale: 0.16 + 0.3 * left, tint, alpha: 3 * left });
    if (age > CRACKLE) return;
    const dying = 1 - age / CRACKLE;
    const flung = { y: (age * age) / 200, angle: twist, scale: size * (1.6 - 1.3 * dying ** 3) };
    if (isShowy) pen.draw(sparks, { ...flung, tint, alpha: 2 * dying, layer: 'glow' });
    if (age > FLARE) return;
    const heat = 1 - age / FLARE;
    const ball = { y: -0.25 * age, angle: twist, scale: size * (0.5 + 0.34 * sin(180 * heat * heat)) };
    pen.draw(specks.fireball, {
      ...ball,
      tint: FLAMING[Math.floor((1 - heat) * (FLAMING.length - 1))],
      alpha: 2.4 * heat,
    });
    if (isShowy && pen.flashes && heat > 0.7)
      pen.draw(specks.star, { angle: way, scale: 1.4 * heat, tint: FIRELIGHT, layer: 'glow' });
  });
}

/** A wheel of flame bursts out to the spark's reach. */
function strike(fx: Fx, radius: number): void {
  fx.play(24, (pen, progress) => {
    const left = 1 - progress;
    const reach = radius * (1 - 0.85 * left ** 5);
    pen.group({ layer: 'glow', tint: FIRELIGHT, alpha: 1.5 * left }, () => {
      pen.draw(specks.wave, { scale: reach / 64 });
      pen.circle(reach, { stroke: 0.6 + 3 * left * left, tint: palette.gold });
      for (let i = 0; i < 18; i++) {
        const angle = 20 * i + 70 * progress;
        pen.draw(specks.flame, {
          ...polar(CENTRE, angle, reach - 4),
          angle: angle - 55,
          scaleX: 1.5 * left,
          scaleY: 0.8,
        });
      }
    });
  });
  effects.sparks(fx, 30, 9);
  effects.light(fx, 90, FIRELIGHT, 16);
  fx.shake(2.5);
}

function drawMedal(pen: Pen, { state, tick }: World): void {
  const { multiplier, multiplierUntil } = state;
  if (multiplier === 1) return;
  const left = multiplierUntil - tick;
  const swell = recoil(pen.since('multiplier'), 14);
  pen.group({ ...MEDAL, scale: 1 + 0.5 * swell, alpha: left / 12 }, () => {
    pen.draw(specks.glow, { scale: 2 + multiplier / 5, tint: FIRELIGHT, alpha: 0.4, additive: true });
    pen.circle(22, { tint: palette.ink, alpha: 0.3 });
    drawArc(pen, 22, left / MULTIPLIER_LASTS, 2.6, { tint: palette.fire });
    // The ring is a fuse too.
    const end = polar(CENTRE, (360 * left) / MULTIPLIER_LASTS - 90, 22);
    pen.draw(sparklers[0], { ...end, angle: 47 * pen.time, scale: 0.45, tint: ember.light });
    numerals.draw(pen, `×${multiplier}`, { scale: 1.9, tint: palette.gold });
  });
}

/** How many bullets the latest fire has taken, for as long as it burns and a moment more. */
function drawTally(pen: Pen, { state }: World): void {
  const since = pen.since('burn');
  const { count } = state.burn;
  if (count < 5 || since > 120) return;
  const scale = 1.5 + Math.min(0.7, count / 300) + 0.3 * recoil(since, 6);
  pen.group({ x: MEDAL.x - 2, y: MEDAL.y + 40, alpha: (120 - since) / 20 }, () => {
    const x = -10 - (scale * numerals.widthOf(`${count}`)) / 2;
    pen.draw(specks.flame, { x, y: 6, angle: -90, scaleX: 0.9, scaleY: 1.1, tint: FURNACE });
    pen.draw(flame, { x, y: 3, scale: 0.6 });
    numerals.draw(pen, `${count}`, { scale, tint: palette.fire });
  });
}

export function showBurn(show: LookBuilder<World>): void {
  show.sprites(sparklers);
  show.bullet(Flame, flame, { role: 'item' });
  show.bullet(Cinder, cinder, { role: 'shot' });
  // Every `burn` comes straight after the `leap` that says where its fire came from.
  let source = CENTRE;
  show.on('leap', (_fx, cue) => {
    source = cue;
  });
  show.on('burn', (fx, _cue, w) => burn(fx, { x: source.x - fx.x, y: source.y - fx.y }, w.count(Flame)));
  show.on('spark', (fx, { value }) => strike(fx, value));
  show.on('multiplier', (fx, { value }) => {
    effects.ring(fx, 34 + 5 * value, palette.gold, 20);
    effects.sparks(fx, 10, 6);
    popUp(fx, `×${value}`, 1 + value / 10, palette.gold);
    fx.shake(1 + value / 4);
  });
  show.on('spark-gained', (fx) => {
    effects.ring(fx, 44, FURNACE, 20);
    effects.sparks(fx, 14, 5);
  });
  show.on('no-spark', (fx) =>
    fx.emit(specks.smoke, { count: 4, life: 24, speed: 1, scale: 0.35, grow: 2, alpha: 0.5, tint: '#8A7F96' }),
  );
  show.overlay(drawMedal);
  show.overlay(drawTally);
}
