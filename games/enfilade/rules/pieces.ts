// What the player builds, and what it fires, as data.
import { type Actor, type ActorKind, bullet, DOWN } from 'tamaya';
import type { Foe } from './foes.ts';
import { actor } from './kit.ts';
import type { Branch, Mode, PieceName } from './names.ts';

export interface PieceData {
  name: PieceName;
  tile: number;
  /** From 1 to 3. A tower takes its branch with level 3. */
  level: number;
  branch: Branch | undefined;
  rangefinder: boolean;
  mode: Mode;
  /** The tile that it points at in Lock mode. */
  lockedOn: number;
  /** What it last fired at. */
  prey: Foe | undefined;
  /** How a mirror lies, in steps of `TILT_STEP`. */
  tilt: number;
  /** The three cannons of the start may be moved; a map's own mirrors may not be touched. */
  footing: 'built' | 'movable' | 'fixed';
  /** The gold that has gone into it, and how much of that since the latest wave began. */
  worth: number;
  fresh: number;
  /** The tick of its latest shot, and the first in which it may fire again. */
  firedAt: number;
  readyAt: number;
  /** The Sapper marks a tower until `jammedFrom`, and it is then silent until `jammedUntil`. */
  jammedFrom: number;
  jammedUntil: number;
  /** All the damage that it has done. */
  dealt: number;
}

/** A tower's `angle` is where it aims; a mirror's is the direction in which its face lies. */
export type Piece = Actor<PieceData>;

function piece(name: PieceName): ActorKind<PieceData> {
  const ranks = { level: 1, branch: undefined, rangefinder: false };
  const clocks = { firedAt: -Infinity, readyAt: 0, jammedFrom: 0, jammedUntil: 0 };
  const aim = { lockedOn: 0, prey: undefined, tilt: 0 };
  const books = { worth: 0, fresh: 0, dealt: 0 };
  const data: PieceData = {
    name,
    tile: 0,
    mode: 'first',
    ...aim,
    footing: 'built',
    ...ranks,
    ...clocks,
    ...books,
  };
  return actor(name, { radius: 18, angle: DOWN, data });
}

export const Cannon = piece('cannon');
export const Frost = piece('frost');
export const Mortar = piece('mortar');
export const Mirror = piece('mirror');
export const Backstop = piece('backstop');
export const Towers = [Cannon, Frost, Mortar];
export const Pieces = [...Towers, Mirror, Backstop];

export interface PieceSheet {
  readonly kind: ActorKind<PieceData>;
  readonly price: number;
  readonly damage: number;
  /** It picks targets between these distances. */
  readonly blind: number;
  readonly range: number;
  readonly branches: readonly Branch[];
}

const UNARMED = { damage: 0, blind: 0, range: 0, branches: [] };

export const PIECES: Readonly<Record<PieceName, PieceSheet>> = {
  cannon: { kind: Cannon, price: 60, damage: 10, blind: 0, range: 120, branches: ['rail', 'twin'] },
  frost: { kind: Frost, price: 70, damage: 4, blind: 0, range: 120, branches: ['brittle', 'stasis'] },
  mortar: { kind: Mortar, price: 90, damage: 32, blind: 80, range: 220, branches: ['cluster', 'tar'] },
  mirror: { kind: Mirror, price: 40, ...UNARMED },
  backstop: { kind: Backstop, price: 30, ...UNARMED },
};

export const TILTS = 8;
export const TILT_STEP = 180 / TILTS;
export const BLAST = 40;
export const BOMBLET_BLAST = 28;

/** `pierced` and `banks` count the whole flight; `dealt` is the damage that it has scored with. */
const shell = { radius: 4, margin: Infinity, data: { damage: 0, pierced: 0, banks: 0, dealt: 0 } };
export const Shell = bullet('shell', { ...shell, speed: 10 });
export const RailShell = bullet('rail-shell', { ...shell, speed: 20 });
export const FrostShell = bullet('frost-shell', { ...shell, speed: 10 });
export const Shells = [Shell, RailShell, FrostShell];

/** Bombs fly over everything, and land after `ticks`. */
const bomb = { margin: Infinity, data: { damage: 0, ticks: 0 } };
export const Bomb = bullet('bomb', { ...bomb, radius: 6 });
export const Bomblet = bullet('bomblet', { ...bomb, radius: 3 });

export const TAR_TICKS = 180;
export const TarPool = actor('tar-pool', {
  radius: 36,
  update(pool) {
    if (pool.age >= TAR_TICKS) pool.remove();
  },
});
