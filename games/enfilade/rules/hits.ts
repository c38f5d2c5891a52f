// What shells and bombs do to enemies, and what that scores.
import type { Bullet } from 'tamaya';
import { heat } from './arms.ts';
import { bearerOf } from './bosses.ts';
import { FOES, type Foe, Foes } from './foes.ts';
import { land, touch, type World } from './kit.ts';
import { assaultOf, depart, isSheltered, shields } from './march.ts';
import { BLAST, BOMBLET_BLAST, Bomb, Bomblet, FrostShell, RailShell, Shells, TarPool, Towers } from './pieces.ts';

export const CHILL_TICKS = 180;
export const BRITTLE_GAIN = 0.3;
export const HALT_TICKS = 36;
export const BOSS_HALT_SHARE = 1 / 3;
/** After a halt an enemy walks at least this long, so that nothing is held for ever. */
const HALT_RESPITE = 90;
/** An enemy leads its column if no other is within this many pixels ahead of it. */
const COLUMN_GAP = 50;
export const BOMBLETS = 3;
export const BOMBLET_SHARE = 0.5;
const BOMBLET_TICKS = 15;
/** One plain hit of a new cannon scores 1. */
const DAMAGE_PER_POINT = 10;

/** Hurts an enemy, and returns the part of the damage that scores: none of it overkill, none of it healed before. */
function strike(w: World, target: Foe, shot: Bullet, damage: number): number {
  const armour = shot.kind === RailShell ? 0 : FOES[target.data.name].armour;
  const gain = w.tick < target.data.brittleUntil ? 1 + BRITTLE_GAIN : 1;
  const foe = bearerOf(w, target);
  const dealt = Math.min(foe.hp, isSheltered(foe) ? 1 : Math.max(1, damage * gain - armour));
  if (shot.owner?.is(Towers)) shot.owner.data.dealt += dealt;
  if (FOES[foe.data.name].isBoss) assaultOf(w, foe).bossHp -= dealt;
  if (foe.hurt(dealt)) {
    w.state.gold += foe.data.gold;
    if (foe.data.gold > 0) w.cue('bounty', foe, foe.data.gold);
    depart(w, foe);
  }
  const fresh = Math.max(0, foe.data.lowest - foe.hp);
  foe.data.lowest -= fresh;
  return fresh;
}

function score(w: World, foe: Foe, worth: number): void {
  const assault = assaultOf(w, foe);
  if (assault.leaked) return;
  assault.earned += (worth * assault.daring) / DAMAGE_PER_POINT;
  const points = Math.round(assault.earned);
  w.state.score += points - assault.points;
  assault.points = points;
}

function canHalt(w: World, { data }: Foe): boolean {
  if (w.tick < data.haltedUntil + HALT_RESPITE) return false;
  const isAhead = ({ data: { road, along } }: Foe): boolean =>
    road === data.road && along > data.along && along < data.along + COLUMN_GAP;
  return !w.all(Foes).some(isAhead);
}

function freeze(w: World, foe: Foe, { owner }: Bullet): void {
  const branch = owner?.is(Towers) ? owner.data.branch : undefined;
  foe.data.chilledUntil = w.tick + CHILL_TICKS;
  if (branch === 'brittle') foe.data.brittleUntil = w.tick + CHILL_TICKS;
  if (branch !== 'stasis' || !canHalt(w, foe)) return;
  foe.data.haltedUntil = w.tick + HALT_TICKS * (FOES[foe.data.name].isBoss ? BOSS_HALT_SHARE : 1);
  w.cue('halted', foe);
}

const piercing = touch(
  Foes,
  Shells,
  (foe, shell, w) => {
    const { data } = shell;
    if (shields(foe, shell.angle)) {
      w.cue('blocked', shell);
      w.cue('parried', foe);
      w.cue('spent', shell, data.pierced);
      shell.remove();
      return;
    }
    const fresh = strike(w, foe, shell, data.damage * heat(data.pierced, data.banks));
    if (shell.kind === FrostShell && foe.alive) freeze(w, foe, shell);
    // A shell is worth its damage times the enemies that it has hit: the square of their number, for equal hits.
    const worth = data.pierced * data.dealt;
    data.pierced++;
    data.dealt += fresh;
    score(w, foe, data.pierced * data.dealt - worth);
    w.state.bestLine = Math.max(w.state.bestLine, data.pierced);
    w.cue('skewer', foe, data.pierced);
  },
  { pierce: true },
);

const bursting = land([Bomb, Bomblet], (bomb, w) => {
  const radius = bomb.kind === Bomb ? BLAST : BOMBLET_BLAST;
  w.cue('blast', bomb, radius);
  for (const foe of w.within(Foes, bomb, radius)) if (foe.alive) score(w, foe, strike(w, foe, bomb, bomb.data.damage));
  const branch = bomb.kind === Bomb && bomb.owner?.is(Towers) ? bomb.owner.data.branch : undefined;
  if (branch === 'tar') w.spawn(TarPool, { x: bomb.x, y: bomb.y });
  if (branch !== 'cluster') return;
  const data = { damage: bomb.data.damage * BOMBLET_SHARE, ticks: BOMBLET_TICKS };
  bomb.fire(Bomblet, { ring: BOMBLETS, range: BOMBLET_BLAST, speed: BOMBLET_BLAST / BOMBLET_TICKS, data });
});

const wading = touch(Foes, TarPool, (foe, _pool, w) => {
  foe.data.tarredUntil = w.tick + 2;
});

export const hits = [piercing, bursting, wading];
