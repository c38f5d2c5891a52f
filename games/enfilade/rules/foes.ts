// The enemies as data. They are moved by march.ts and bosses.ts, and hurt by hits.ts.
import { type Actor, type ActorKind, SECOND } from 'tamaya';
import { actor } from './kit.ts';
import type { FoeName } from './names.ts';

export interface FoeData {
  name: FoeName;
  wave: number;
  /** Which of the map's roads it is on, and how far along. */
  road: number;
  along: number;
  /** Pixels a tick when nothing hinders it. */
  pace: number;
  /** The ticks in which its ailments end. */
  chilledUntil: number;
  tarredUntil: number;
  brittleUntil: number;
  haltedUntil: number;
  /** Where its shield faces, in degrees from its heading, if it has one. */
  shield: number | undefined;
  /** For a boss: 1, 2 or 3, and the tick in which that act began. */
  act: number;
  actAt: number;
  /** What it pays. A boss's minions pay nothing, so that a boss is not worth keeping alive. */
  gold: number;
  /** The lowest that its hit points have been. Damage above this mark was healed, and scores nothing. */
  lowest: number;
}

export type Foe = Actor<FoeData>;

export interface FoeSheet {
  readonly kind: ActorKind<FoeData>;
  /** Pixels a second. */
  readonly speed: number;
  readonly gold: number;
  /** Taken off every hit. */
  readonly armour: number;
  readonly isBoss: boolean;
}

/** A shield stops what comes from within this many degrees of where it faces. */
export const SHIELD_ARC = 60;
export const MEND_REACH = 50;

type Figures = { radius: number; hp: number; shield?: number } & Pick<FoeSheet, 'speed' | 'gold'> & Partial<FoeSheet>;

function foe(name: FoeName, { radius, hp, speed, gold, shield, armour = 0, isBoss = false }: Figures): FoeSheet {
  const ailments = { chilledUntil: 0, tarredUntil: 0, brittleUntil: 0, haltedUntil: 0 };
  const pace = speed / SECOND;
  const place = { wave: 0, road: 0, along: 0 };
  const data: FoeData = { name, pace, gold, shield, act: 1, actAt: 0, lowest: 0, ...place, ...ailments };
  return { kind: actor(name, { radius, hp, data }), speed, gold, armour, isBoss };
}

export const FOES: Readonly<Record<FoeName, FoeSheet>> = {
  walker: foe('walker', { radius: 12, hp: 40, speed: 40, gold: 4 }),
  runner: foe('runner', { radius: 9, hp: 24, speed: 90, gold: 3 }),
  swarm: foe('swarm', { radius: 6, hp: 10, speed: 55, gold: 1 }),
  ironclad: foe('ironclad', { radius: 15, hp: 160, speed: 28, gold: 12, armour: 5 }),
  bulwark: foe('bulwark', { radius: 14, hp: 120, speed: 32, gold: 12, shield: 0 }),
  mender: foe('mender', { radius: 12, hp: 70, speed: 36, gold: 10 }),
  engine: foe('engine', { radius: 19, hp: 3960, speed: 26, gold: 10, isBoss: true }),
  car: foe('car', { radius: 17, hp: 3960, speed: 26, gold: 10, isBoss: true }),
  aegis: foe('aegis', { radius: 32, hp: 9700, speed: 26, gold: 80, isBoss: true, shield: 0 }),
  sapper: foe('sapper', { radius: 32, hp: 9700, speed: 26, gold: 80, isBoss: true }),
};

export const Walker = FOES.walker.kind;
export const Runner = FOES.runner.kind;
export const Swarm = FOES.swarm.kind;
export const Ironclad = FOES.ironclad.kind;
export const Bulwark = FOES.bulwark.kind;
export const Mender = FOES.mender.kind;
export const Engine = FOES.engine.kind;
export const Car = FOES.car.kind;
export const Train = [Engine, Car];
export const CARS = 7;
/** Ticks from one car to the next. */
export const CAR_GAP = Math.round(38 / Car.data.pace);
export const Aegis = FOES.aegis.kind;
export const Sapper = FOES.sapper.kind;

export const Foes = Object.values(FOES).map(({ kind }) => kind);
export const Bosses = [...Train, Aegis, Sapper];
