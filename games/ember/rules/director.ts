// The course of a wave: the fight, a lull, and the choice of an upgrade.
import { bearing, Rng, type Script, SECOND } from 'tamaya';
import { DIFFICULTIES } from './difficulty.ts';
import { entrance } from './formations.ts';
import { Ember, Round } from './gun.ts';
import { CENTRE, FIRST_AIM, type World } from './kit.ts';
import { muster } from './muster.ts';
import { BOSS_PARTS, FOES } from './roster.ts';
import { deal, type Upgrade } from './upgrades.ts';
import { WAVES, type Wave, waveNumbered } from './waves.ts';

export const WARNING_TICKS = 1.5 * SECOND;
export const BOSS_AT = 4 * SECOND;
/** How long a choice waits when nobody has ever touched the controls. */
export const PATIENCE = 10 * SECOND;

function enterStage({ state }: World, stage: World['state']['stage']): void {
  state.stage = stage;
  state.clock = 0;
}

/** Chance that depends on the seed and the wave alone. */
function fateOf({ state }: World, purpose: 'wave' | 'offer'): Rng {
  return new Rng(state.fate + 2 * state.wave + Number(purpose === 'offer'));
}

function* summon(w: World, boss: NonNullable<Wave['boss']>, from: number, toughness: number): Script {
  yield BOSS_AT - 2 * SECOND;
  w.cue('warning', entrance(from, 0));
  yield 2 * SECOND;
  w.run(boss, entrance(from, 50), toughness);
  yield;
  w.state.bossHp = w.all(BOSS_PARTS).reduce((sum, { maxHp }) => sum + maxHp, 0);
}

export function beginWave(w: World): void {
  const { state } = w;
  const isLesson = ++state.wave === 1;
  const { squads, boss, veterancy = 1 } = waveNumbered(state.wave);
  const toughness = veterancy * DIFFICULTIES[w.difficulty].toughness;
  const rng = fateOf(w, 'wave');
  const [mirror, turn] = isLesson ? [1, 0] : [rng.pick([-1, 1]), rng.range(0, 360)];
  state.arrivals = muster(squads, toughness, (written) => turn + mirror * written);
  state.recharge = 0;
  enterStage(w, 'fight');
  w.cue('wave', CENTRE, state.wave);
  if (boss) w.run(summon, boss, rng.pick([0, 180]), toughness);
}

function fight(w: World): void {
  const { state } = w;
  const { arrivals } = state;
  const isEmpty = w.count(FOES) === 0 && state.clock > BOSS_AT + 1;
  if (isEmpty && arrivals.length === 0) {
    w.cancel([Round, Ember]);
    w.cue('cleared');
    enterStage(w, 'lull');
    return;
  }
  // Nobody is kept waiting on an empty field.
  if (isEmpty) state.clock = Math.max(state.clock, arrivals[0].at - WARNING_TICKS);
  const announced = arrivals.find(({ at, leads }) => leads && at - WARNING_TICKS === state.clock);
  if (announced) w.cue('approach', announced);
  while (arrivals.length > 0 && arrivals[0].at <= state.clock) {
    const [{ kind, hp, x, y }] = arrivals.splice(0, 1);
    w.spawn(kind, { x, y, hp, angle: bearing({ x, y }, CENTRE) });
  }
}

function offerUpgrades(w: World): void {
  w.state.offer = deal(w.state.ranks, fateOf(w, 'offer'));
  enterStage(w, w.state.offer.length > 0 ? 'upgrade' : 'done');
}

function hasLostPatience({ state }: World): boolean {
  return !state.isAttended && state.clock >= PATIENCE;
}

/** An order for something that is not on offer is ignored. */
function chosenUpgrade(w: World): Upgrade | undefined {
  const { offer } = w.state;
  const order = w.input.fit.find(({ upgrade }) => offer.includes(upgrade));
  return order?.upgrade ?? (hasLostPatience(w) ? offer[0] : undefined);
}

const STAGES: Record<World['state']['stage'], (w: World) => void> = {
  fight,
  lull(w) {
    const { wave, clock } = w.state;
    const isLast = wave === WAVES.length;
    // A boss needs time to blow up, and the last is followed by fireworks.
    if (clock < (isLast ? 6.5 : waveNumbered(wave).boss ? 3.5 : 1.2) * SECOND) return;
    if (isLast) enterStage(w, 'done');
    else offerUpgrades(w);
  },
  upgrade(w) {
    const upgrade = chosenUpgrade(w);
    if (!upgrade) return;
    w.state.ranks[upgrade]++;
    w.state.offer = [];
    w.cue('power-up');
    enterStage(w, 'refit');
  },
  refit(w) {
    if (w.state.clock >= SECOND) enterStage(w, 'done');
  },
  question(w) {
    const answer = w.input.answer.at(0)?.to;
    if (answer === 'continue') offerUpgrades(w);
    else if (answer === 'finish' || hasLostPatience(w)) w.end('won');
  },
  done: beginWave,
};

export function askToGoOn(w: World): void {
  enterStage(w, 'question');
}

export function direct(w: World): void {
  const { state, input } = w;
  const isTouched = input.aim.x !== FIRST_AIM.x || input.aim.y !== FIRST_AIM.y || input.detonate.held;
  state.isAttended ||= isTouched || input.fit.length > 0;
  state.clock++;
  STAGES[state.stage](w);
}
