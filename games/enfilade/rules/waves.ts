// Waves as phases. Each holds the countdown to its wave, so a retry begins with whatever time was left to build.
import { type Phase, SECOND } from 'tamaya';
import { FOES } from './foes.ts';
import { type Assault, WAVES, type World } from './kit.ts';
import { enter, hpOf } from './march.ts';
import { refuse } from './orders.ts';
import { Pieces } from './pieces.ts';
import { hasBoss, muster, tailOf } from './roster.ts';

/** From the last enemy of one wave entering to the first of the next. */
const RESPITE = 20 * SECOND;
export const TIME_TO_CHOOSE = 24 * SECOND;
export const CLEARING_PAY = 20;
/** What each second of an early call adds to the wave's points, so that haste pays better than waiting. */
export const DARING = 0.05;

export function starsFor(lives: number): number {
  return lives >= 18 ? 3 : lives >= 10 ? 2 : 1;
}

/** Whole seconds until the next wave, which is also the gold that calling it pays; `undefined` if it cannot be called. */
export function secondsToWave({ state, tick }: World): number | undefined {
  const isCounting = state.comingAt < Infinity && state.comingAt > tick;
  return isCounting ? Math.ceil((state.comingAt - tick - 1) / SECOND) : undefined;
}

function signalled(w: World, wanted: string): boolean {
  return w.input.signals.some(({ signal }) => signal === wanted);
}

function call(w: World): void {
  const pay = secondsToWave(w);
  if (pay === undefined) {
    refuse(w, 'early');
    return;
  }
  w.state.gold += pay;
  w.state.skipped = pay;
  w.state.comingAt = w.tick;
  w.state.learnt.call = true;
  w.cue('called', undefined, pay);
}

function launch(w: World): void {
  const { state } = w;
  const wave = ++state.wave;
  const columns = state.coming;
  const left = columns.reduce((sum, { count }) => sum + count, 0);
  const bossHp = columns.reduce((sum, { foe, count }) => sum + (FOES[foe].isBoss ? count * hpOf(w, foe, wave) : 0), 0);
  const books = { points: 0, earned: 0, leaked: false, daring: 1 + DARING * state.skipped };
  state.assaults.push({ wave, began: w.tick, columns, left, bossHp, bossMaxHp: bossHp, ...books });
  state.skipped = 0;
  state.coming = muster(w, wave + 1);
  state.comingAt = Infinity;
  for (const piece of w.all(Pieces)) piece.data.fresh = 0;
  w.cue('wave', undefined, wave);
  if (hasBoss(wave)) w.cue('warning');
}

function admit(w: World, { wave, began, columns }: Assault): void {
  const age = w.tick - began;
  for (const column of columns) {
    const { foe, road, delay, gap } = column;
    if (age >= delay && age <= tailOf(column) && (age - delay) % gap === 0) enter(w, foe, { wave, road, along: 0 });
  }
  if (wave !== WAVES && age === tailOf(columns[columns.length - 1])) w.state.comingAt = w.tick + RESPITE;
}

function payForCleared(w: World): void {
  for (const { left, points } of w.state.assaults) {
    if (left > 0) continue;
    w.state.gold += CLEARING_PAY;
    w.cue('cleared', undefined, points);
  }
  w.state.assaults = w.state.assaults.filter(({ left }) => left > 0);
}

function assail(w: World, upTo: number): void {
  if (signalled(w, 'call')) call(w);
  if (w.tick >= w.state.comingAt && w.state.wave < upTo) launch(w);
  for (const assault of w.state.assaults) admit(w, assault);
  payForCleared(w);
}

export const phases = Array.from({ length: WAVES }, (_, index): Phase<World> => {
  const wave = index + 1;
  return {
    name: `wave ${wave}`,
    update: (w) => assail(w, wave),
    until: ({ state, tick }) => state.wave === wave && (state.assaults.length === 0 || tick >= state.comingAt),
    exit(w) {
      if (wave < WAVES) return;
      w.state.livesAtVictory = w.state.lives;
      w.state.finishAt = w.tick + TIME_TO_CHOOSE;
      w.cue('victory', undefined, starsFor(w.state.lives));
    },
  };
});

export const endless: Phase<World> = {
  name: 'endless',
  update(w) {
    const { state } = w;
    if (state.finishAt === Infinity) {
      assail(w, Infinity);
    } else if (signalled(w, 'continue')) {
      state.finishAt = Infinity;
      state.comingAt = w.tick + RESPITE;
    } else if (signalled(w, 'finish') || w.tick >= state.finishAt) {
      w.end('won');
    }
  },
};
