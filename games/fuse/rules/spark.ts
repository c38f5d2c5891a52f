// The hook: grazing fills a spark, and a spark lights a fire that jumps from bullet to bullet.
import { type Bullet, cos, type Point, sin } from 'tamaya';
import { BEAMS, Cinder, DrawnPoint, Flame, FUEL, MOST_SPARKS, Ship } from './cast/index.ts';
import { wound } from './damage.ts';
import { setting } from './difficulty.ts';
import type { World } from './kit.ts';
import { finderOf } from './nearness.ts';
import { award, itemWorth, raiseMultiplier } from './score.ts';

export const SPARK_RADIUS = 60;
export const SPARK_SHELTER = 45;
/** Ticks from a bullet's catching to its neighbours'. */
export const BURN_STEP = 3;
export const MOST_BURN_DAMAGE = 150;
const BULLETS_PER_ITEM = 5;
const BULLETS_PER_MULTIPLIER = 25;
/** A graze pays this share of a point item, and so cools as they do. */
const GRAZE_SHARE = 1 / 15;

export function graze(w: World): void {
  const { state } = w;
  state.grazes++;
  award(w, Math.round(GRAZE_SHARE * itemWorth(w)));
  if (state.sparks === MOST_SPARKS || ++state.charge < setting(w).grazesPerSpark) return;
  state.charge = 0;
  w.cue('spark-gained', w.one(Ship), ++state.sparks);
}

function ignite(w: World, bullet: Bullet, from: Point): void {
  const { state } = w;
  const { burn } = state;
  const { owner, x, y } = bullet;
  w.cue('leap', from);
  w.cue('burn', bullet, ++burn.count);
  state.bestBurn = Math.max(state.bestBurn, burn.count);
  bullet.become(Flame);
  if (burn.count % BULLETS_PER_MULTIPLIER === 0) raiseMultiplier(w, bullet);
  if (burn.count % BULLETS_PER_ITEM === 0) w.fire(DrawnPoint, { x, y });
  if (owner && burn.damage < MOST_BURN_DAMAGE) {
    burn.damage++;
    wound(w, owner);
  }
}

/** Shelters the ship and lights the bullets round it. A fire that is still running becomes part of the new one. */
export function strikeSpark(w: World): void {
  const ship = w.one(Ship);
  w.state.safeUntil = Math.max(w.state.safeUntil, w.tick + SPARK_SHELTER);
  w.state.burn = { litAt: w.tick, count: 0, damage: 0 };
  w.cue('spark', ship, SPARK_RADIUS);
  // Burning a shooter's bullet can kill it, and that can cancel others.
  for (const bullet of w.within(FUEL, ship, SPARK_RADIUS)) if (bullet.alive) ignite(w, bullet, ship);
}

/** Whether a beam lies between two places that are near each other. */
function isAcross({ x, y, angle, kind }: Bullet, from: Point, to: Point): boolean {
  const [dx, dy] = [cos(angle), sin(angle)];
  const side = (place: Point): number => (place.y - y) * dx - (place.x - x) * dy;
  return side(from) * side(to) <= 0 && Math.abs((to.x - x) * dx + (to.y - y) * dy) <= kind.shape.reach;
}

/** Every third tick the flames light their neighbours and die down. Younger bullets than the spark do not catch. */
export function spreadFire(w: World): void {
  const { burn } = w.state;
  const age = w.tick - burn.litAt;
  if (age === 0 || age % BURN_STEP !== 0 || w.count(Flame) === 0) return;
  const flames = w.all(Flame);
  const flameNear = finderOf(flames, setting(w).jump);
  const beams = w.all(BEAMS).filter(({ warning }) => warning === 0);
  for (const flame of flames) flame.become(Cinder);
  w.each(FUEL, (bullet) => {
    const flame = bullet.age > age && w.contains(bullet) && flameNear(bullet);
    if (flame && !beams.some((beam) => isAcross(beam, flame, bullet))) ignite(w, bullet, flame);
  });
  if (w.count(Flame) === 0) w.cue('burn-out', w.one(Ship), burn.count);
}
