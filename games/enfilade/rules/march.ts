// Enemies on the road: how they enter, walk, heal and leak.
import { SECOND, wrapAngle } from 'tamaya';
import { CAR_GAP, CARS, FOES, type Foe, type FoeData, MEND_REACH, Mender, SHIELD_ARC, Train } from './foes.ts';
import { type Assault, WAVES, type World } from './kit.ts';
import { mapOf, type Toughness } from './maps.ts';
import type { FoeName } from './names.ts';

export const CHILL = 0.45;
export const TAR_DRAG = 0.3;
export const MEND_SHARE = 0.05;
/** What each wave multiplies hit points by. In endless play they then grow by a fifth a wave, and so do a boss's. */
const GROWTH = [1, 2, 3.6, 5.1, 6.2, 7, 7.8, 8.8, 10, 11.5, 13, 15, 17, 19, 21];
const ENDLESS_GROWTH = 1.2;
const DIFFICULTY: Readonly<Record<string, Toughness>> = {
  easy: { ranks: 0.65, bosses: 0.54 },
  normal: { ranks: 1, bosses: 1 },
  hard: { ranks: 1.3, bosses: 1.15 },
};

export function hpOf(w: World, name: FoeName, wave: number): number {
  const { kind, isBoss } = FOES[name];
  const which = isBoss ? 'bosses' : 'ranks';
  let hp = kind.hp * mapOf(w).toughness[which] * DIFFICULTY[w.difficulty][which];
  if (!isBoss) hp *= GROWTH[Math.min(wave, WAVES) - 1];
  for (let beyond = WAVES; beyond < wave; beyond++) hp *= ENDLESS_GROWTH;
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

/** The share of its pace that its ailments leave. Frost and tar each take their part of what the other leaves. */
function vigourOf({ data, world: { tick } }: Foe): number {
  if (tick < data.haltedUntil) return 0;
  return (tick < data.chilledUntil ? 1 - CHILL : 1) * (tick < data.tarredUntil ? 1 - TAR_DRAG : 1);
}

/** The parts of the Train that it is coupled to, itself included, or none. */
function couplingOf({ data, kind, world }: Foe): Foe[] {
  return data.act === 1 && Train.includes(kind) ? world.all(Train).filter((part) => part.data.wave === data.wave) : [];
}

/** Until its last car is through the gate, the Train shrugs everything off. */
export function isSheltered(foe: Foe): boolean {
  const [engine] = couplingOf(foe);
  return engine !== undefined && engine.age <= (CARS + 1) * CAR_GAP;
}

/** Pixels a tick, as things stand. A coupled Train goes at the pace of its slowest part. */
export function speedOf(foe: Foe): number {
  if (!FOES[foe.data.name].isBoss) return foe.data.pace * vigourOf(foe);
  return foe.data.pace * (isSheltered(foe) ? 1 : Math.min(...[foe, ...couplingOf(foe)].map(vigourOf)));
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
  if (w.tick % SECOND === 0) mend(w, foes);
}
