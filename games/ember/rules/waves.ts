// The fifteen waves. Each is written once, and is then turned, mirrored and filled up to its strength.
import type { Point, Script } from 'tamaya';
import { centipede } from './bosses/centipede.ts';
import { crown } from './bosses/crown.ts';
import { hive } from './bosses/hive.ts';
import { Hulk, Mite, Mortar, Plough, Skimmer, Splitter, Tanker } from './enemies.ts';
import type { FoeKind } from './foe.ts';
import { abreast, column, type Formation, fan, pack, pincer, ring } from './formations.ts';
import type { World } from './kit.ts';

/** At this second, this many of a kind in this formation, from this bearing. */
export type Squad = readonly [second: number, count: number, kind: FoeKind, formation: Formation, bearing: number];

export interface Wave {
  /** Multiplies the size of every squad. */
  readonly strength: number;
  readonly squads: readonly Squad[];
  readonly boss?: (world: World, entrance: Point, toughness: number) => Script;
}

// biome-ignore format: a wave reads best as a timetable
export const WAVES: readonly Wave[] = [
  // The lessons: shoot one, mine the next, detonate under three.
  { strength: 1, squads: [[2, 1, Hulk, column, 285], [10, 1, Hulk, column, 110], [19, 3, Hulk, abreast, 255]] },
  // Mites meet the minefield while a Hulk arrives opposite.
  { strength: 1, squads: [
    [2, 2, Hulk, column, 0], [9, 8, Mite, pack, 0], [10, 1, Hulk, column, 180],
    [16, 3, Hulk, fan, 90], [23, 8, Mite, pack, 200], [24, 2, Hulk, column, 300],
  ] },
  // Tankers walk among the Hulks.
  { strength: 1, squads: [
    [2, 3, Hulk, abreast, 0], [4, 1, Tanker, column, 0], [9, 4, Hulk, pincer, 100],
    [15, 8, Mite, pack, 220], [19, 4, Hulk, fan, 190], [21, 2, Tanker, column, 190], [26, 8, Mite, pack, 40],
  ] },
  // Ploughs, which only embers stop.
  { strength: 1, squads: [
    [2, 1, Plough, column, 0], [7, 4, Hulk, pack, 130], [10, 1, Tanker, column, 130],
    [14, 8, Mite, pack, 250], [17, 2, Plough, column, 230], [22, 4, Hulk, fan, 30], [26, 8, Mite, pack, 140],
  ] },
  { strength: 1, boss: centipede, squads: [[10, 8, Mite, pack, 90], [15, 2, Hulk, pincer, 0], [21, 8, Mite, pack, 270]] },
  // Skimmers, which embers do not.
  { strength: 1, squads: [
    [2, 2, Skimmer, column, 0], [5, 5, Hulk, pack, 120], [11, 3, Skimmer, ring, 60],
    [14, 2, Plough, abreast, 250], [19, 5, Hulk, fan, 20], [21, 1, Tanker, column, 20], [26, 3, Skimmer, fan, 180],
  ] },
  // A ring closes, and then a second.
  { strength: 1, squads: [
    [2, 8, Hulk, ring, 0], [9, 16, Mite, pincer, 45], [14, 3, Tanker, ring, 20], [15, 9, Hulk, ring, 20],
    [22, 4, Skimmer, pincer, 90], [25, 2, Plough, pincer, 0],
  ] },
  // Splitters.
  { strength: 1, squads: [
    [2, 2, Splitter, fan, 0], [6, 6, Hulk, pack, 150], [11, 4, Splitter, pincer, 80], [15, 3, Plough, abreast, 220],
    [17, 1, Tanker, column, 220], [21, 6, Hulk, fan, 330], [24, 4, Skimmer, fan, 120], [26, 3, Splitter, column, 40],
  ] },
  // A feint: the slow mass draws the gun, and the quick ones come from behind.
  { strength: 1, squads: [
    [2, 3, Plough, abreast, 0], [5, 8, Hulk, pack, 0], [10, 12, Mite, pack, 180], [12, 4, Skimmer, fan, 180],
    [16, 10, Hulk, fan, 100], [19, 2, Tanker, abreast, 100], [24, 4, Splitter, fan, 280], [27, 12, Mite, pack, 280],
  ] },
  { strength: 1, boss: hive, squads: [[8, 4, Hulk, pack, 120], [18, 4, Hulk, fan, 240], [27, 2, Splitter, pincer, 90]] },
  // Mortars.
  { strength: 1, squads: [
    [2, 1, Mortar, column, 0], [5, 8, Hulk, pack, 140], [10, 3, Mortar, fan, 260], [14, 4, Plough, pincer, 40],
    [19, 10, Hulk, fan, 190], [21, 2, Tanker, column, 190], [24, 2, Mortar, pincer, 100], [26, 12, Mite, pack, 330],
  ] },
  // Two long convoys, and guns on the flanks.
  { strength: 1, squads: [
    [2, 4, Plough, pincer, 0], [7, 14, Hulk, pincer, 0], [11, 2, Tanker, pincer, 8], [10, 2, Mortar, pincer, 90],
    [15, 6, Skimmer, ring, 30], [19, 8, Splitter, pincer, 120], [23, 10, Hulk, fan, 60], [27, 16, Mite, pincer, 60],
  ] },
  // The swarm.
  { strength: 1, squads: [
    [2, 6, Splitter, ring, 0], [6, 16, Mite, pack, 90], [8, 10, Hulk, abreast, 200], [12, 6, Skimmer, fan, 320],
    [15, 5, Plough, fan, 80], [18, 3, Mortar, ring, 20], [21, 10, Splitter, fan, 250], [24, 8, Hulk, pack, 0],
    [27, 24, Mite, ring, 0],
  ] },
  // Everything, from everywhere.
  { strength: 1, squads: [
    [2, 12, Hulk, ring, 0], [4, 3, Tanker, ring, 15], [8, 4, Mortar, ring, 45], [11, 6, Plough, pincer, 90],
    [15, 6, Skimmer, ring, 0], [18, 6, Splitter, fan, 180], [21, 15, Hulk, fan, 0], [24, 2, Tanker, abreast, 0],
    [27, 24, Mite, pincer, 140],
  ] },
  { strength: 1, boss: crown, squads: [
    [8, 6, Hulk, pincer, 30], [14, 4, Skimmer, ring, 0], [18, 2, Tanker, pincer, 100], [22, 16, Mite, pincer, 150],
    [27, 6, Hulk, ring, 0],
  ] },
];

/** Endless play goes round the last ten waves, ever stronger. */
export function waveNumbered(number: number): Wave {
  const beyond = number - WAVES.length;
  if (beyond <= 0) return WAVES[number - 1];
  const wave = WAVES[WAVES.length - 10 + ((beyond - 1) % 10)];
  return wave;
}
