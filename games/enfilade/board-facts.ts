// The figures that the board shows of pieces and enemies.
import { SECOND } from 'tamaya';
import { type Both, both, type Fact } from 'tamaya/browser';
import { heat, statsOf } from './rules/arms.ts';
import { FOES, type Foe } from './rules/foes.ts';
import type { Column, World } from './rules/kit.ts';
import { hpOf, speedOf } from './rules/march.ts';
import type { FoeName } from './rules/names.ts';
import { TILT_STEP } from './rules/pieces.ts';
import type { Plan } from './rules/preview.ts';
import { FOE_WORDS, VERB_WORDS } from './words.ts';

const same = (value: number | string): Both => both(`${value}`, `${value}`);

function inSeconds(ticks: number): Both {
  const seconds = (ticks / SECOND).toFixed(2);
  return both(`${seconds} s`, `${seconds}秒`);
}

type Figure = { label: Both; value: Both };

function figuresOf({ piece, blind, range, reload, shots }: Plan): Figure[] {
  const flight = { label: both('Reload', '装填'), value: reload > 0 ? inSeconds(reload) : same('–') };
  if (range === 0) {
    const served = { label: both('Guns served', '対象の砲'), value: same(shots.length) };
    const tilt = { label: both('Angle', '角度'), value: same(`${piece.tilt * TILT_STEP}°`) };
    return piece.name === 'mirror' ? [served, flight, tilt] : [served, flight];
  }
  const { damage } = statsOf(piece);
  const figures = [
    { label: both('Damage', '威力'), value: same(damage) },
    flight,
    { label: both('Range', '射程'), value: same(blind > 0 ? `${blind}–${range}` : range) },
    { label: both('Target', '狙い'), value: VERB_WORDS[piece.mode].label },
  ];
  if (piece.name === 'mortar') return figures;
  const banks = (shots[0]?.points.length ?? 2) - 2;
  return [...figures, { label: both('Max hit', '最大威力'), value: same(Math.round(damage * heat(Infinity, banks))) }];
}

/** A piece's figures. Given how it stands now, those that would change read "before → after". */
export function factsOf(plan: Plan, now?: Plan): Fact[] {
  const before = now && figuresOf(now);
  return figuresOf(plan).map(({ label, value }, index) => {
    const old = before?.[index].value ?? value;
    return { label, value: old.en === value.en ? value : both(`${old.en} → ${value.en}`, `${old.ja} → ${value.ja}`) };
  });
}

export function foeFacts(foe: Foe): Fact[] {
  return [
    { label: both('Health', '体力'), value: `${Math.ceil(foe.hp)} / ${foe.maxHp}` },
    { label: both('Speed', '速さ'), value: Math.round(speedOf(foe) * SECOND) },
    { label: both('Armour', '装甲'), value: FOES[foe.data.name].armour },
    { label: both('Gold', '賞金'), value: foe.data.gold },
  ];
}

/** How many there are of each kind, in the order of their coming. */
export function census(columns: readonly Column[]): [FoeName, number][] {
  const counts = new Map<FoeName, number>();
  for (const { foe, count } of columns) counts.set(foe, (counts.get(foe) ?? 0) + count);
  return [...counts];
}

export function comingFacts(w: World): Fact[] {
  return census(w.state.coming).map(([foe, count]) => {
    const hp = hpOf(w, foe, w.state.wave + 1);
    return { label: FOE_WORDS[foe].label, value: both(`${count} × ${hp} HP`, `体力${hp} × ${count}`) };
  });
}
