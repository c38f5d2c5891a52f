// Movements that several attacks share.
import { clamp, type Script } from 'tamaya';
import { type Boss, Ship } from '../cast/index.ts';
import { MIDDLE, type World } from '../kit.ts';

/** Glides a little way, mostly towards the ship's side of the field. Yield it to wait for the arrival. */
export function sidle(boss: Boss, w: World, ticks: number): number {
  const towards = w.one(Ship).x < boss.x ? -1 : 1;
  const wanted = boss.x + towards * w.rng.range(35, 65);
  const x = Math.abs(wanted - MIDDLE) > 75 ? boss.x - towards * 50 : wanted;
  return boss.glide(clamp(x, MIDDLE - 75, MIDDLE + 75), clamp(boss.y + w.rng.spread(16), 90, 165), ticks);
}

/** Sidles now and then, for as long as the attack lasts. */
export function* roam(boss: Boss, w: World, rest: number): Script {
  while (true) {
    yield rest;
    yield sidle(boss, w, 90);
  }
}

/** Warns of a big volley. */
export function* windUp(boss: Boss, w: World): Script {
  w.cue('charge', boss);
  yield 42;
}
