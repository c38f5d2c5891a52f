// The ship's tick: flying, firing, being hit, and coming back.
import { type Actor, type Bullet, clamp, SECOND, UP } from 'tamaya';
import {
  CONTINUE_WAIT,
  DANGERS,
  FOCUS_SPEED,
  FULL_POWER,
  HOME,
  LAST_MOMENT,
  optionsOf,
  Seeker,
  Ship,
  Shot,
  SPEED,
  THREE_WAY_POWER,
} from './cast/index.ts';
import { setting } from './difficulty.ts';
import { LIVES, type State, type World } from './kit.ts';
import { attractItems, dropItems } from './score.ts';
import { strikeSpark } from './spark.ts';

/** How long the wreck, and what hit it, stay on show. */
export const DOWN_TIME = 45;
export const RESPAWN_SHELTER = 2.5 * SECOND;
const POWER_LOST = 3;

function turnTo(w: World, ship: State['ship']): void {
  w.state.ship = ship;
  w.state.shipSince = w.tick;
}

function fireGuns(w: World): void {
  const ship = w.one(Ship);
  ship.fire(Shot, { fan: w.state.power < THREE_WAY_POWER ? 1 : 3, gap: 7 - 4.5 * ship.data.tuck });
  for (const option of optionsOf(w)) ship.fire(Seeker, { ...option, angle: UP + (option.x - ship.x) / 2 });
}

function fly(w: World): void {
  const { input, state } = w;
  const ship = w.one(Ship);
  ship.move(input.move, input.focus.held ? FOCUS_SPEED : SPEED);
  ship.data.tuck = clamp(ship.data.tuck + (input.focus.held ? 0.125 : -0.125), 0, 1);
  attractItems(w, false);
  if (input.fire.triggered) fireGuns(w);
  if (!input.spark.pressed) return;
  if (state.sparks === 0) {
    w.cue('no-spark', ship);
  } else {
    state.sparks--;
    strikeSpark(w);
  }
}

export function strike(w: World, hazard: Actor | Bullet, shownFor: number): void {
  const { kind, x, y, angle } = hazard;
  w.state.culprit = { kind: kind.name, x, y, angle, shownFor };
  w.state.clean = false;
  w.cue('struck', hazard);
  turnTo(w, 'struck');
}

/** The last moment: a spark still saves the ship, at the price of all of them. */
function hangOn(w: World, ticks: number): void {
  const { state } = w;
  if (state.sparks > 0 && (w.input.spark.pressed || setting(w).rescue)) {
    state.sparks = 0;
    turnTo(w, 'flying');
    w.cue('saved', w.one(Ship));
    strikeSpark(w);
  } else if (ticks === LAST_MOMENT) {
    crash(w);
  }
}

function crash(w: World): void {
  const { state } = w;
  w.cue('crash', w.one(Ship));
  w.cancel(DANGERS);
  state.lives--;
  state.livesLost++;
  const lost = Math.min(state.power, POWER_LOST);
  state.power -= lost;
  // All but one of them can be caught again, so that one mistake does not lead to the next.
  dropItems(w, { x: HOME.x, y: HOME.y - 110 }, { points: 0, power: lost - 1 });
  state.multiplier = 1;
  turnTo(w, state.lives > 0 ? 'down' : 'out');
}

function respawn(w: World): void {
  const ship = w.one(Ship);
  ship.warp(HOME.x, HOME.y);
  w.state.sparks = 1;
  w.state.safeUntil = w.tick + RESPAWN_SHELTER;
  turnTo(w, 'flying');
  w.cue('respawn', ship);
}

function askToContinue(w: World, ticks: number): void {
  const { state } = w;
  const answer = w.input.continue[0]?.answer;
  if (answer === 'yes') {
    state.forfeits.push(state.score);
    state.score = 0;
    state.livesEarned = 0;
    state.lives = LIVES;
    state.power = FULL_POWER;
    w.cue('continued');
    respawn(w);
  } else if (answer === 'no' || ticks === CONTINUE_WAIT) {
    w.end('lost');
  }
}

export function updateShip(w: World): void {
  const { ship, shipSince } = w.state;
  const ticks = w.tick - shipSince;
  if (ship === 'flying') fly(w);
  else if (ship === 'struck') hangOn(w, ticks);
  else if (ship === 'out') askToContinue(w, ticks);
  else if (ticks === DOWN_TIME) respawn(w);
}
