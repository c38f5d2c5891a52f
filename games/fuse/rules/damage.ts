// What shots and fire do to the other side.
import type { Actor, Point } from 'tamaya';
import { Arm, BAR, BOSSES, type Boss, ENEMIES, type Enemy, Frigate, FUEL } from './cast/index.ts';
import type { World } from './kit.ts';
import { award, dropItems } from './score.ts';

const HIT = 10;
const ARM = { worth: 3000, points: 6, power: 1 };

/** A boss keeps its last hit point for its fall. */
export function healthOf(boss: Boss): number {
  return boss.hp - 1;
}

function woundBoss(w: World, boss: Boss): void {
  if (healthOf(boss) === 0) return;
  boss.hurt(1);
  if (healthOf(boss) === BAR) w.cue('bar', boss);
}

function woundEnemy(w: World, enemy: Enemy): void {
  if (enemy.is(Frigate) && enemy.hp === 1) {
    w.each(FUEL, (bullet) => {
      if (bullet.owner !== enemy) return;
      w.cue('cancelled', bullet);
      bullet.remove();
    });
  }
  if (enemy.hurt(1)) payFor(w, enemy, enemy.data);
}

function payFor(w: World, wreck: Point, prize: typeof ARM): void {
  award(w, prize.worth);
  dropItems(w, wreck, prize);
}

/** Takes one hit point. A boss feels whatever is done to its parts. */
export function wound(w: World, target: Actor): void {
  if (target.is(ENEMIES)) {
    woundEnemy(w, target);
  } else if (target.is(BOSSES)) {
    if (!target.data.shielded) woundBoss(w, target);
  } else if (target.parent) {
    wound(w, target.parent);
    if (target.is(Arm) && target.hurt(1)) payFor(w, target, ARM);
  }
}

export function takeShot(target: Actor, shot: Point, w: World): void {
  if ((target.is(ENEMIES) || target.is(BOSSES)) && target.data.shielded) {
    w.cue('deflected', shot);
    return;
  }
  award(w, HIT);
  wound(w, target);
  if (!target.alive && target.is(ENEMIES)) w.state.killedAt = w.tick;
}
