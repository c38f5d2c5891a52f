// The fifteen waves. Each is written once, and is turned and mirrored by the seed.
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
  readonly squads: readonly Squad[];
  /** Multiplies hit points, in endless play. */
  readonly veterancy?: number;
  readonly boss?: (world: World, entrance: Point, toughness: number) => Script;
}

// biome-ignore format: a wave reads best as a timetable
export const WAVES: readonly Wave[] = [
  // The lessons: shoot one, mine the next, detonate under three.
  { squads: [[2, 1, Hulk, column, 300], [10, 1, Hulk, column, 245], [20, 3, Hulk, abreast, 305]] },
  // Mites meet the minefield while a Hulk arrives opposite.
  { squads: [
    [2, 2, Hulk, column, 0], [9, 8, Mite, pack, 0], [10, 1, Hulk, column, 180],
    [16, 3, Hulk, fan, 90], [23, 8, Mite, pack, 200], [24, 2, Hulk, column, 300],
  ] },
  // Tankers walk among the Hulks. Mites in single file eat a way through embers that are spread all round.
  { squads: [
    [2, 3, Hulk, abreast, 0], [4, 1, Tanker, column, 0], [9, 4, Hulk, pincer, 100],
    [15, 16, Mite, column, 220], [19, 4, Hulk, fan, 190], [21, 2, Tanker, column, 190], [26, 16, Mite, column, 40],
  ] },
  // Ploughs, which only embers stop.
  { squads: [
    [2, 1, Plough, column, 0], [7, 4, Hulk, pack, 130], [10, 1, Tanker, column, 130],
    [14, 18, Mite, column, 250], [17, 2, Plough, column, 230], [22, 4, Hulk, fan, 30], [26, 18, Mite, column, 140],
  ] },
  { boss: centipede, squads: [[10, 20, Mite, column, 90], [15, 2, Hulk, pincer, 0], [21, 20, Mite, column, 270]] },
  // Skimmers, which embers do not.
  { squads: [
    [2, 1, Skimmer, column, 0], [5, 5, Hulk, pack, 120], [6, 16, Mite, column, 200], [11, 2, Skimmer, column, 60],
    [13, 4, Hulk, fan, 300], [15, 2, Plough, abreast, 230], [20, 5, Hulk, fan, 20], [22, 1, Tanker, column, 20],
    [27, 2, Skimmer, column, 180], [33, 16, Mite, column, 110],
  ] },
  // A ring closes, and then a second.
  { squads: [
    [2, 7, Hulk, ring, 0], [9, 16, Mite, pincer, 45], [15, 3, Tanker, ring, 20], [16, 9, Hulk, ring, 20],
    [23, 2, Skimmer, pincer, 90], [26, 1, Plough, column, 0],
  ] },
  // Splitters.
  { squads: [
    [2, 2, Splitter, fan, 0], [6, 6, Hulk, pack, 150], [10, 4, Splitter, pincer, 80], [13, 3, Plough, abreast, 220],
    [15, 1, Tanker, column, 220], [20, 5, Hulk, fan, 330], [24, 3, Skimmer, fan, 120], [27, 2, Splitter, fan, 40],
  ] },
  // A feint: the slow mass draws the gun, and the quick ones come from behind.
  { squads: [
    [2, 3, Plough, abreast, 0], [4, 8, Hulk, fan, 0], [9, 10, Mite, pack, 180], [10, 4, Skimmer, fan, 180],
    [15, 2, Plough, fan, 100], [17, 8, Hulk, pack, 100], [19, 1, Tanker, column, 100], [23, 4, Splitter, fan, 280],
    [25, 3, Skimmer, fan, 280], [29, 10, Mite, pack, 250],
  ] },
  { boss: hive, squads: [[8, 4, Hulk, pack, 120], [17, 3, Hulk, fan, 240], [24, 8, Mite, pack, 90]] },
  // Mortars.
  { squads: [
    [2, 1, Mortar, column, 0], [4, 8, Hulk, pack, 140], [8, 3, Mortar, fan, 260], [11, 4, Plough, pincer, 40],
    [15, 3, Skimmer, ring, 0], [18, 10, Hulk, fan, 190], [20, 2, Tanker, column, 190], [23, 2, Mortar, pincer, 100],
    [27, 12, Mite, pack, 330],
  ] },
  // Two long convoys, and guns on the flanks.
  { squads: [
    [2, 4, Plough, pincer, 0], [7, 14, Hulk, pincer, 0], [8, 2, Mortar, pincer, 90], [11, 2, Tanker, pincer, 8],
    [14, 6, Skimmer, ring, 30], [18, 6, Splitter, pincer, 120], [22, 10, Hulk, fan, 60], [27, 12, Mite, pincer, 60],
  ] },
  // The swarm.
  { squads: [
    [2, 6, Splitter, ring, 0], [5, 12, Mite, pack, 90], [8, 10, Hulk, abreast, 200], [12, 5, Skimmer, fan, 320],
    [15, 2, Plough, fan, 80], [18, 2, Mortar, pincer, 20], [21, 7, Splitter, fan, 250], [25, 9, Hulk, pack, 0],
    [29, 20, Mite, pincer, 0],
  ] },
  // Everything, from everywhere.
  { squads: [
    [2, 9, Hulk, ring, 0], [4, 3, Tanker, ring, 15], [8, 3, Mortar, ring, 45], [11, 3, Plough, ring, 90],
    [14, 6, Skimmer, ring, 0], [17, 5, Splitter, fan, 180], [23, 10, Hulk, fan, 0], [24, 2, Tanker, abreast, 0],
    [30, 20, Mite, pincer, 140],
  ] },
  { boss: crown, squads: [
    [8, 6, Hulk, pincer, 30], [13, 4, Skimmer, ring, 0], [16, 2, Tanker, pincer, 100], [20, 16, Mite, pincer, 150],
    [24, 2, Splitter, pincer, 45], [28, 4, Skimmer, ring, 30],
  ] },
];

function echo([second, count, kind, formation, bearing]: Squad, turn: number): Squad {
  return [second + 3 * turn, count, kind, formation, bearing + 137 * turn];
}

/**
 * Endless play goes round the last ten waves, ever stronger. Longer columns would only set each other off, so the
 * squads come again from other sides, and hit points make up the rest.
 */
export function waveNumbered(number: number): Wave {
  const beyond = number - WAVES.length;
  if (beyond <= 0) return WAVES[number - 1];
  const model = WAVES.length - 9 + ((beyond - 1) % 10);
  const { squads, boss } = WAVES[model - 1];
  const growth = (number / model) * (1 + beyond / 15);
  const sides = Math.min(4, 2 + Math.floor(beyond / 8));
  return {
    boss,
    squads: Array.from({ length: sides }, (_, turn) => squads.map((squad) => echo(squad, turn))).flat(),
    veterancy: growth / (boss ? 1.75 : sides),
  };
}
