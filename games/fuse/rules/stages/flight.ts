// How enemies come and go.
import { type ActorKind, DOWN, type Point, polar, type Script, SECOND, sineOut, UP } from 'tamaya';
import { type Enemy, type EnemyData, Omen } from '../cast/index.ts';
import { MIDDLE, type World } from '../kit.ts';
import { sceneOf } from '../programme.ts';

/** Enemies with this many hit points get more in each stage, so that they outlast the full gun long enough to fire. */
const HEAVY = 30;
const PLATING = [1, 2, 2.5, 3];

/** −1 for the left, 1 for the right. */
export type Side = number;

/** Something that a stage sends. */
export type Wave = (w: World) => Script;

/** The place `offset` px to one side of the middle. */
export function across(side: Side, offset: number): number {
  return MIDDLE + side * offset;
}

/** Starts an enemy just out of sight behind a place on the edge, heading in. */
export function enter(w: World, kind: ActorKind<EnemyData>, edge: Point, angle: number, speed = 0): Enemy {
  const hp = kind.hp < HEAVY ? kind.hp : kind.hp * PLATING[sceneOf(w).stage.number - 1];
  return w.spawn(kind, { ...polar(edge, angle, -kind.shape.radius - 4), angle, speed, hp });
}

export function fromAbove(w: World, kind: ActorKind<EnemyData>, x: number, speed = 0): Enemy {
  return enter(w, kind, { x, y: 0 }, DOWN, speed);
}

/** Whatever comes from the side or from behind is announced a second ahead. */
export function* announce(w: World, edge: Point, angle: number): Script {
  const omen = w.spawn(Omen, { ...polar(edge, angle, 16), angle });
  w.cue('incoming', omen);
  yield SECOND;
  omen.remove();
}

/** Comes down to a height, holds it while `attack` runs, and climbs away. */
export function* visit(enemy: Enemy, height: number, attack: Script): Script {
  yield enemy.glide(enemy.x, height, 50, sineOut);
  yield* attack;
  yield* climbAway(enemy);
}

export function* climbAway(enemy: Enemy): Script {
  const { angle } = enemy;
  for (let speed = 0.1; ; speed += 0.08) {
    enemy.head(UP, speed);
    enemy.angle = angle;
    yield;
  }
}

/** Turns by `degrees` over `ticks`, at a steady speed. */
export function* arc(enemy: Enemy, degrees: number, ticks: number, speed: number): Script {
  for (let tick = 0; tick < ticks; tick++) {
    enemy.head(enemy.angle + degrees / ticks, speed);
    yield;
  }
}
