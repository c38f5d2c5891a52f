// What befalls the ship: grazes and prizes, a hit, the last-moment save, the crash and the return.
import { polar } from 'tamaya';
import { effects, type LookBuilder, type Pen, palette, specks } from 'tamaya/browser';
import {
  COLLECT_LINE,
  HEIGHT,
  LAST_MOMENT,
  MIDDLE,
  POINT_ITEMS,
  RAYS,
  Ship,
  WIDTH,
  type World,
} from '../rules/index.ts';
import { AMMUNITION_ART, HUES } from './bullets.ts';
import { shipPlates } from './ship.ts';
import { popUp } from './signs.ts';
import { CENTRE, FURNACE } from './workshop.ts';

/** From the hit until the ship returns, the field dims and what hit it stands out. */
function drawCulprit(pen: Pen, w: World): void {
  const { culprit, ship, shipSince } = w.state;
  if (!culprit || ship === 'flying') return;
  const age = pen.time + 1 - shipSince;
  const isStruck = ship === 'struck';
  const closing = isStruck ? Math.max(0, 1 - age / LAST_MOMENT) : 0;
  const place = w.one(Ship);
  pen.box(WIDTH + 16, HEIGHT + 16, {
    x: MIDDLE,
    y: HEIGHT / 2,
    tint: palette.ink,
    alpha: 0.5 * (isStruck ? 1 - closing : 1 - age / 45),
    layer: 'scars',
  });
  if (isStruck) pen.circle(6 + 70 * closing, { x: place.x, y: place.y, stroke: 3, tint: palette.ring, layer: 'top' });
  const art = AMMUNITION_ART.get(culprit.kind);
  const ray = RAYS.find(({ kind }) => kind.name === culprit.kind);
  // A beam is far larger than the field, so it is shown where it met the ship.
  const { x, y } = ray ? place : culprit;
  pen.group({ x, y, angle: culprit.angle, layer: 'top' }, () => {
    if (art) pen.draw(art);
    if (ray) pen.box(60, 5, { corner: 3, tint: HUES[ray.hue] });
    const reach = art ? art.width / 2 + 3 : 32;
    for (const angle of [45, 135, 225, 315]) {
      const [from, to] = [reach, reach + 7].map((out) => polar(CENTRE, angle, out + 24 * closing));
      pen.line(from, to, { stroke: 4, tint: palette.ink });
      pen.line(from, to, { stroke: 1.8, tint: palette.ivory });
    }
  });
}

/** The line above which every item is collected shows while there is something to collect. */
function drawCollectLine(pen: Pen, w: World): void {
  const alpha = w.state.lesson === 'collect' ? 0.7 : Math.min(0.3, w.count(POINT_ITEMS[0]) / 12);
  if (alpha === 0) return;
  for (let x = 8; x < WIDTH; x += 16) pen.box(7, 1, { x, y: COLLECT_LINE, tint: palette.gold, alpha, layer: 'scars' });
}

export function showFortunes(show: LookBuilder<World>): void {
  show.overlay(drawCulprit);
  show.overlay(drawCollectLine);
  show.on('grazed', (fx, _cue, w) => {
    const ship = w.one(Ship);
    // Flint on steel: the sparks fly from the bullet to the brazier.
    effects.sparks(fx, 3, 3.6, palette.fire, ship.angleTo(fx) + 180);
    effects.glint(fx, 8, palette.ivory);
  });
  show.on('point', (fx) => effects.glint(fx, 12, palette.gold));
  show.on('power', (fx) => effects.glint(fx, 16, palette.green));
  show.on('power-up', (fx) => {
    effects.ring(fx, 70, palette.green, 26);
    effects.sparks(fx, 16, 6, palette.green);
  });
  show.on('extra-life', (fx) => {
    for (const delay of [0, 8, 16]) effects.ring(fx.after(delay), 90, palette.cyan, 30);
    popUp(fx.at(0, -26), '+1', 1.8, palette.cyan, 70);
  });
  show.on('struck', (fx) => {
    effects.light(fx, 40, palette.ring);
    fx.shake(3);
  });
  show.on('saved', (fx) => {
    effects.ring(fx, 150, palette.cyan, 24);
    effects.ring(fx.after(4), 110, FURNACE, 24);
    effects.glint(fx, 70, palette.ivory);
    fx.flash(0.25);
  });
  show.on('crash', (fx) => {
    effects.explosion(fx, { size: 24, plates: shipPlates });
    effects.ring(fx.after(3), 420, palette.cyan, 40);
    fx.shake(6);
    fx.flash(0.3);
    fx.freeze();
  });
  show.on('respawn', (fx) => {
    fx.play(22, (pen, progress) => {
      const left = 1 - progress;
      pen.draw(specks.glow, { scaleX: 1.6 * left, scaleY: 9, tint: palette.cyan, alpha: left, layer: 'glow' });
      pen.circle(20 + 70 * left ** 3, { stroke: 1.5, tint: palette.cyan, alpha: left, layer: 'glow' });
    });
  });
  // The last crash has already blown the ship up.
  show.on('lost', () => {});
}
