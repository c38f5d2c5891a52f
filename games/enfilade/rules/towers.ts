// Towers fire, and their shells bank. A tower owns its shell, so the flight is the reload.
import type { Point } from 'tamaya';
import { aimOf, isInRange } from './aiming.ts';
import { BOMB_TICKS, isJammed, isLoaded, LEAST_RELOAD, MORTAR_RELOAD, statsOf } from './arms.ts';
import { legAfter, legFrom, wallAt } from './flight.ts';
import type { Foe } from './foes.ts';
import { land, type World } from './kit.ts';
import { Bomb, type Piece, Shells, Towers } from './pieces.ts';

function fire(w: World, tower: Piece, at: Point): void {
  const { damage, shell, shells } = statsOf(tower.data);
  tower.angle = tower.angleTo(at);
  if (tower.data.name === 'mortar') {
    const range = tower.distanceTo(at);
    tower.fire(Bomb, { range, speed: Math.max(range, 1) / BOMB_TICKS, data: { damage, ticks: BOMB_TICKS } });
    tower.data.readyAt = w.tick + MORTAR_RELOAD;
  } else {
    tower.fire(shell, { range: legFrom(w.state.walls, tower, tower.angle).length, data: { damage } });
    tower.data.readyAt = w.tick + LEAST_RELOAD / shells;
  }
  tower.data.firedAt = w.tick;
  w.cue('shot', tower);
}

export function serveGuns(w: World, foes: readonly Foe[]): void {
  if (foes.length === 0) return;
  for (const tower of w.all(Towers)) {
    if (isJammed(tower)) continue;
    const { data } = tower;
    const aim = isLoaded(tower) ? aimOf(w, tower, foes) : undefined;
    if (aim) {
      data.prey = aim.prey;
      fire(w, tower, aim.point);
    } else if (data.prey && isInRange(tower, data.prey)) {
      tower.angle = tower.angleTo(data.prey);
    }
  }
}

/** Each leg of a flight is a bullet of its own, so a banked shell can hit the same enemy again. */
export const banking = land(Shells, (shell, w) => {
  const { walls } = w.state;
  const { damage, pierced, banks, dealt } = shell.data;
  const leg = legAfter(walls, shell, shell.angle, banks);
  if (leg) {
    shell.fire(shell.kind, { angle: leg.angle, range: leg.length, data: { damage, pierced, dealt, banks: banks + 1 } });
    w.cue('banked', shell, banks + 1);
    return;
  }
  if (wallAt(walls, shell)) w.cue('stopped', shell);
  w.cue('spent', shell, pierced);
});
