// A boss fight: the arrival, the attacks and the fall.
import { type Phase, type Point, type Script, SECOND, sineOut } from 'tamaya';
import { BAR, type Boss, DANGERS, GLINTS } from './cast/index.ts';
import { healthOf } from './damage.ts';
import { isPointBlank } from './gunnery.ts';
import { MIDDLE, type World } from './kit.ts';
import { type Stage, sceneOf } from './programme.ts';
import { attractItems, award, dropItems } from './score.ts';

export const ATTACK_TIME = 45 * SECOND;
export const SURVIVAL_TIME = 20 * SECOND;
export const CLEAN_BONUS = 30_000;
/** The boss takes its place, shielded, before each attack. */
export const OPENING = SECOND;
/** An attack turns fierce on its second bar, or after this long. */
const PATIENCE = 25 * SECOND;
const PERCH: Point = { x: MIDDLE, y: 105 };
const WINGS: Point = { x: MIDDLE, y: -90 };
const BREAK = { worth: 1000, points: 5, power: 2 };
const KILL = { worth: 10_000, points: 10, power: 3 };

export interface Attack {
  name: string;
  /** Where the boss starts. */
  from?: Point;
  /** It cannot be ended early. */
  survival?: boolean;
  /** Its bonus before the clock wears it down. By default, `CLEAN_BONUS`. */
  prize?: number;
  script(boss: Boss, w: World): Script;
}

/** An attack as the player is shown it. */
export interface Duel {
  boss: Boss;
  /** Hit points left in this attack, out of `bars` × `BAR`. */
  health: number;
  /** With 0 the attack cannot be ended early, only survived. */
  bars: number;
  ticksLeft: number;
  /** What ending it now would pay, before the multiplier: 0 once the ship has been hit. */
  bonus: number;
  attacksLeft: number;
}

export function duelOf(w: World): Duel | undefined {
  const { stage, part } = sceneOf(w);
  const boss = w.find(stage.boss);
  return part === 'attack' && boss ? describe(w, boss, stage) : undefined;
}

function describe({ state }: World, boss: Boss, stage: Stage): Duel {
  const { bars, form, prize } = boss.data;
  const ticksLeft = (bars === 0 ? OPENING + SURVIVAL_TIME : ATTACK_TIME) - state.clock;
  // Falling as a square, the bonus loses more in a wait than the sparks saved up could win back.
  const share = bars === 0 ? 1 : ticksLeft / ATTACK_TIME;
  const bonus = state.clean ? 10 * Math.round((prize * share * share) / 10) : 0;
  return { boss, health: healthOf(boss), bars, ticksLeft, bonus, attacksLeft: stage.attacks.length - 1 - form };
}

/** Whether an attack should add its second voice. */
export function isFierce(boss: Boss, w: World): boolean {
  return (boss.data.bars > 1 && healthOf(boss) <= BAR) || w.state.clock > PATIENCE;
}

export function arrival(stage: Stage): Phase<World> {
  return {
    name: `${stage.boss.name}-arrives`,
    *script(w) {
      w.cue('warning');
      yield 2 * SECOND;
      yield w.spawn(stage.boss, WINGS).glide(PERCH.x, PERCH.y, 1.5 * SECOND, sineOut);
    },
  };
}

function payForAttack(w: World, { boss, health, bars, bonus }: Duel): void {
  w.cancel([...DANGERS, ...GLINTS]);
  for (const part of boss.parts) part.remove();
  boss.data.shielded = true;
  if (bars > 0 && health > 0) {
    w.cue('timeout', boss);
    return;
  }
  w.cue('break', boss);
  award(w, BREAK.worth);
  dropItems(w, boss, BREAK);
  attractItems(w, true);
  if (bonus === 0) return;
  w.state.cleanPhases++;
  w.cue('bonus', boss, award(w, bonus));
}

export function attackPhase(stage: Stage, attack: Attack): Phase<World> {
  const { name, from = PERCH, survival = false, prize = CLEAN_BONUS, script } = attack;
  const duel = (w: World): Duel => describe(w, w.one(stage.boss), stage);
  return {
    name,
    enter(w) {
      const boss = w.find(stage.boss) ?? w.spawn(stage.boss, PERCH);
      boss.data.form = stage.attacks.indexOf(name);
      boss.data.bars = survival ? 0 : Math.min(2, stage.number);
      boss.data.prize = prize;
      boss.hp = boss.data.bars * BAR + 1;
    },
    *script(w) {
      const boss = w.one(stage.boss);
      yield boss.glide(from.x, from.y, OPENING);
      yield* script(boss, w);
    },
    update(w) {
      const { boss, ticksLeft } = duel(w);
      // A boss that the ceasefire silences cannot be hurt either, so that hugging it gains nothing.
      boss.data.shielded = survival || w.state.clock < OPENING || isPointBlank(w, boss);
      const isCounting = ticksLeft > 0 && ticksLeft <= 5 * SECOND && w.state.ship !== 'out';
      if (isCounting && ticksLeft % SECOND === 0) w.cue('countdown', boss, ticksLeft / SECOND);
    },
    until(w) {
      const { health, ticksLeft } = duel(w);
      return isAtRest(w) && (ticksLeft <= 0 || (health === 0 && !survival));
    },
    exit: (w) => payForAttack(w, duel(w)),
  };
}

/** A phase waits to end until the ship's fate is settled, so that a loss belongs to the phase that caused it. */
export function isAtRest({ state }: World): boolean {
  return state.ship === 'flying' || state.ship === 'down';
}

export function fall(stage: Stage): Phase<World> {
  return {
    name: `${stage.boss.name}-falls`,
    *script(w) {
      const boss = w.one(stage.boss);
      const wasBeaten = healthOf(boss) === 0;
      boss.data.rupturedAt = w.tick;
      w.cue('rupture', boss);
      yield boss.glide(boss.x, boss.y + 24, 2 * SECOND);
      boss.hurt(boss.hp);
      if (wasBeaten) dropItems(w, boss, KILL);
      yield SECOND;
      attractItems(w, true);
      w.cue('stage-clear', undefined, wasBeaten ? award(w, KILL.worth) : 0);
      yield 2.5 * SECOND;
    },
  };
}
