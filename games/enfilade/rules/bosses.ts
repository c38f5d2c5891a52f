// Three bosses of three acts each.
import { SECOND } from 'tamaya';
import { Bosses, Car, Engine, type Foe } from './foes.ts';
import type { World } from './kit.ts';
import { assaultOf, enter } from './march.ts';
import type { Breed } from './names.ts';
import { Towers } from './pieces.ts';

/** The shares of a boss's hit points at which its second and third acts begin. */
export const ACTS = { train: [1 / 2, 1 / 4], aegis: [2 / 3, 1 / 3], sapper: [2 / 3, 1 / 3] } as const;

const SPRINT = 1.8;
const JAM_EVERY = 10 * SECOND;
export const JAM_WARNING = 2 * SECOND;
const JAM_TICKS = 5 * SECOND;

/** Until it sprints, what hits the engine is borne by the last car. */
export function bearerOf(w: World, foe: Foe): Foe {
  if (foe.kind !== Engine || foe.data.act === 3) return foe;
  return w.all(Car).findLast(({ data }) => data.wave === foe.data.wave) ?? foe;
}

/** One minion every `gap` ticks from the start of the act. They pay nothing and score nothing. */
function release(w: World, boss: Foe, breed: Breed, count: number, gap: number): void {
  const { wave, road, along, actAt } = boss.data;
  const age = w.tick - actAt;
  if (age % gap !== 0 || age >= count * gap) return;
  enter(w, breed, { wave, road, along, gold: 0, lowest: 0 });
  assaultOf(w, boss).left++;
}

function train(w: World, part: Foe): void {
  const { data } = part;
  if (data.actAt !== w.tick) return;
  // Uncoupled, each part rolls a little faster than the one behind it, and the perfect line comes apart.
  const behind = w.all(Car).filter((car) => car.data.wave === data.wave && car.id > part.id).length;
  if (data.act === 2) data.pace *= 0.9 + 0.06 * behind;
  if (data.act === 3 && part.kind === Engine) data.pace *= SPRINT;
}

function aegis(w: World, boss: Foe): void {
  const { data } = boss;
  if (data.act === 2) data.shield = (w.tick - data.actAt) % 360;
  if (data.act < 3) return;
  data.shield = undefined;
  release(w, boss, 'runner', 8, 30);
}

function sapper(w: World, boss: Foe): void {
  if (boss.data.act === 2) release(w, boss, 'swarm', 20, 20);
  for (const tower of w.all(Towers)) if (tower.data.jammedFrom === w.tick) w.cue('jammed', tower);
  if (boss.age % JAM_EVERY !== JAM_EVERY / 2) return;
  const strongest = w.all(Towers).sort((a, b) => b.data.dealt - a.data.dealt);
  for (const tower of strongest.slice(0, boss.data.act === 3 ? 2 : 1)) {
    tower.data.jammedFrom = w.tick + JAM_WARNING;
    tower.data.jammedUntil = w.tick + JAM_WARNING + JAM_TICKS;
    w.cue('jamWarning', tower);
  }
}

const PLAYS = { train, aegis, sapper };

export function playBosses(w: World, name: keyof typeof PLAYS): void {
  for (const boss of w.all(Bosses)) {
    const { data } = boss;
    const { bossHp, bossMaxHp } = assaultOf(w, boss);
    if (data.act < 3 && bossHp <= bossMaxHp * ACTS[name][data.act - 1]) {
      data.act++;
      data.actAt = w.tick;
      if (boss.kind !== Car) w.cue('act', boss, data.act);
    }
    PLAYS[name](w, boss);
  }
}
