// Enemies on the road: how they enter, walk, heal and leak.
import { TICKS_PER_SECOND, wrapAngle } from 'tamaya';
import { FOES, type Foe, type FoeData, MEND_REACH, Mender, SHIELD_ARC } from './foes.ts';
import type { Assault, World } from './kit.ts';
import { mapOf } from './maps.ts';
import type { FoeName } from './names.ts';

export const CHILL = 0.35;
export const TAR_DRAG = 0.4;
export const MEND_SHARE = 0.05;
const GROWTH = 1.2;
const DIFFICULTY: Readonly<Record<string, number>> = { easy: 0.7, normal: 1, hard: 1.3 };

/** The hit points that an enemy has in a wave. A boss's only grow after the fifteenth. */
export function hpOf(w: World, name: FoeName, wave: number): number {
  const { kind, isBoss } = FOES[name];
  let hp = kind.hp * DIFFICULTY[w.difficulty] * mapOf(w).toughness;
  for (let grown = isBoss ? 15 : 1; grown < wave; grown++) hp *= GROWTH;
  return Math.round(hp);
}

export function assaultOf(w: World, foe: Foe): Assault {
  return w.state.assaults.filter(({ wave }) => wave === foe.data.wave)[0];
}

export function enter(
  w: World,
  name: FoeName,
  data: Pick<FoeData, 'wave' | 'road' | 'along'> & Partial<FoeData>,
): void {
  const hp = hpOf(w, name, data.wave);
  const place = mapOf(w).roads[data.road].at(data.along);
  w.spawn(FOES[name].kind, { ...place, hp, data: { lowest: hp, actAt: w.tick, ...data } });
}

/** Takes a dead or leaked enemy off its wave's books. */
export function depart(w: World, foe: Foe): void {
  assaultOf(w, foe).left--;
}

/** Pixels a tick, as things stand. Bosses feel half of any drag, and the Train none while it is coupled. */
export function speedOf({ data, world: { tick } }: Foe): number {
  if (tick < data.haltedUntil) return 0;
  const drag = Math.max(tick < data.chilledUntil ? CHILL : 0, tick < data.tarredUntil ? TAR_DRAG : 0);
  if (drag === 0 || isCoupled(data)) return data.pace;
  return data.pace * (1 - (FOES[data.name].isBoss ? drag / 2 : drag));
}

function isCoupled({ name, act }: FoeData): boolean {
  return act === 1 && (name === 'engine' || name === 'car');
}

/** Whether its shield faces a shell that flies at `angle`. */
export function shields({ data, angle: heading }: Foe, angle: number): boolean {
  return data.shield !== undefined && Math.abs(wrapAngle(angle + 180 - heading - data.shield)) <= SHIELD_ARC;
}

function leak(w: World, foe: Foe): void {
  const { state } = w;
  const assault = assaultOf(w, foe);
  const lost = FOES[foe.data.name].isBoss ? state.lives : Math.min(1, state.lives);
  state.lives -= lost;
  state.score -= assault.points;
  assault.points = 0;
  assault.leaked = true;
  w.cue('leak', foe, lost);
  foe.remove();
  depart(w, foe);
  if (state.lives === 0) w.end('lost');
}

/** Once a second. Menders heal neither themselves nor bosses, and two heal no more than one. */
function mend(w: World, foes: readonly Foe[]): void {
  const wounded = new Set(foes.filter((foe) => foe.alive && foe.hp < foe.maxHp && !FOES[foe.data.name].isBoss));
  for (const mender of w.all(Mender)) {
    const patients = [...wounded].filter((foe) => foe !== mender && foe.distanceTo(mender) <= MEND_REACH);
    for (const foe of patients) {
      foe.hp = Math.min(foe.maxHp, foe.hp + foe.maxHp * MEND_SHARE);
      wounded.delete(foe);
    }
    if (patients.length > 0) w.cue('healed', mender, patients.length);
  }
}

export function march(w: World, foes: readonly Foe[]): void {
  const { roads } = mapOf(w);
  for (const foe of foes) {
    foe.data.along += speedOf(foe);
    if (roads[foe.data.road].put(foe, foe.data.along)) leak(w, foe);
  }
  if (w.tick % TICKS_PER_SECOND === 0) mend(w, foes);
}
