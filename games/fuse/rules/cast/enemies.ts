// The seven enemies. Stages say how they fly and fire.
import { type Actor, type ActorKind, DOWN } from 'tamaya';
import { fuse, LONG_AGO } from '../kit.ts';

export interface EnemyData {
  /** Points for the kill. */
  worth: number;
  /** The items that it drops. */
  points: number;
  power: number;
  /** Shots glance off it, though fire does not. */
  shielded: boolean;
  /** The tick of its latest shot, for recoil. */
  firedAt: number;
}

export type Enemy = Actor<EnemyData>;

function enemy(name: string, radius: number, hp: number, prize: Partial<EnemyData>): ActorKind<EnemyData> {
  const data = { worth: 0, points: 0, power: 0, shielded: false, firedAt: LONG_AGO, ...prize };
  return fuse.actor(name, { radius, hp, angle: DOWN, edges: 'leave', margin: radius + 12, data });
}

export const Mote = enemy('mote', 11, 1, { worth: 100 });
export const Dart = enemy('dart', 13, 3, { worth: 200 });
export const Carrier = enemy('carrier', 19, 15, { worth: 400, power: 3 });
export const Lancer = enemy('lancer', 17, 30, { worth: 1000, points: 2 });
export const Spinner = enemy('spinner', 19, 40, { worth: 1200, points: 3 });
export const Loom = enemy('loom', 23, 60, { worth: 1500, points: 4 });
export const Frigate = enemy('frigate', 34, 250, { worth: 5000, points: 8, power: 3 });

export const ENEMIES = [Mote, Dart, Carrier, Lancer, Spinner, Loom, Frigate];

/** Harmless: for a second it stands at the edge where enemies are about to come in, pointing their way. */
export const Omen = fuse.actor('omen');
