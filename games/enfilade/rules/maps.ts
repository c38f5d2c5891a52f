import { cos, lerp, type Point, sin } from 'tamaya';
import { type Road, road } from 'tamaya/roads';
import { centreOf, middle, TILES, tileAt } from './grid.ts';

export const ROAD_WIDTH = 36;
/** A tile whose centre is nearer than this to the middle of a road is part of the road. */
const VERGE = 31;

/** What the hit points of the ranks, and of bosses, are multiplied by. */
export interface Toughness {
  readonly ranks: number;
  readonly bosses: number;
}

export interface Battlefield {
  /** Enemies come through a gate at the start of each road, and leak at its end. */
  readonly roads: readonly Road[];
  /** Tiles that stop shells. */
  readonly rocks: readonly number[];
  /** Tiles that cannot be built on, though shells fly over them. The landmark is two tiles square. */
  readonly gardens: readonly number[];
  readonly landmark: readonly number[];
  /** Mirrors that can be neither turned nor sold. */
  readonly mirrors: readonly { readonly tile: number; readonly angle: number }[];
  /** Where the three movable cannons begin. */
  readonly cannons: readonly number[];
  readonly boss: 'train' | 'aegis' | 'sapper';
  /** Makes up for roads that are easy or hard to cover. */
  readonly toughness: Toughness;
  /** The tiles that the roads take up. */
  readonly paved: ReadonlySet<number>;
}

/** Reads places written as "column,row column,row". */
function places(text: string): number[][] {
  return text.split(' ').map((pair) => pair.split(',').map(Number));
}

const through = (text: string): Road => road(places(text).map(([column, row]) => middle(column, row)));
const tiles = (text: string): number[] => places(text).map(([column, row]) => tileAt(column, row));
const square = (column: number, row: number): number[] => [0, 1, 10, 11].map((step) => tileAt(column, row) + step);
const mirrors = (angle: number, text: string): Battlefield['mirrors'] => tiles(text).map((tile) => ({ tile, angle }));

function spiral(): Road {
  const bends = Array.from({ length: 37 }, (_, step): Point => {
    const angle = 15 * step - 90;
    return { x: 178 + lerp(208, 30, step / 36) * cos(angle), y: 320 + lerp(280, 70, step / 36) * sin(angle) };
  });
  return road([{ x: 100, y: -20 }, { x: 112, y: 14 }, { x: 140, y: 34 }, ...bends]);
}

function battlefield(
  plan: Pick<Battlefield, 'roads' | 'gardens' | 'landmark' | 'cannons' | 'boss'> & Partial<Battlefield>,
): Battlefield {
  const isPaved = (tile: number): boolean => plan.roads.some((each) => each.nearest(centreOf(tile)).distance < VERGE);
  return { rocks: [], mirrors: [], toughness: { ranks: 1, bosses: 1 }, ...plan, paved: new Set(TILES.filter(isPaved)) };
}

export const MAPS: Readonly<Record<string, Battlefield>> = {
  switchback: battlefield({
    roads: [through('1,-1 1,2 8,2 8,5 1,5 1,8 8,8 8,11 1,11 1,15')],
    gardens: tiles('0,3 0,4 1,3 1,4 4,0 5,0 6,0 7,0 8,0 9,0 3,14 4,14 5,14 6,14 5,13 6,13 9,14 0,14'),
    landmark: square(7, 13),
    cannons: tiles('7,1 4,12 6,12'),
    boss: 'train',
  }),
  crossroads: battlefield({
    roads: [through('-1,2 6,2 6,7 1,7 1,12 4,12 4,15'), through('10,4 3,4 3,10 8,10 8,12 4,12 4,15')],
    gardens: tiles('0,0 1,0 2,0 3,0 0,4 0,5 1,5 8,7 9,7 9,8 0,14 1,14 2,14 7,14 8,14 9,14'),
    landmark: square(8, 0),
    cannons: tiles('4,3 5,6 5,11'),
    toughness: { ranks: 0.9, bosses: 1.1 },
    boss: 'aegis',
  }),
  quarry: battlefield({
    roads: [through('1,-1 1,5 4,5 4,2 8,2 8,8 2,8 2,12 7,12 7,15')],
    rocks: tiles('0,2 0,5 2,3 4,1 6,4 6,5 9,2 9,6 1,8 5,7 4,10 5,10 8,9 8,12 2,13 0,11'),
    gardens: tiles('5,0 6,0 7,0 9,0 0,13 0,14 1,14 3,14 4,14 9,10 9,11'),
    landmark: square(8, 13),
    cannons: tiles('3,3 7,5 4,11'),
    toughness: { ranks: 1.1, bosses: 2.2 },
    boss: 'sapper',
  }),
  spiral: battlefield({
    roads: [spiral()],
    gardens: tiles('0,0 0,1 0,2 8,0 9,0 9,1 8,14 9,14 9,13 7,14 2,14 0,12'),
    landmark: square(0, 13),
    cannons: tiles('5,3 4,7 4,11'),
    toughness: { ranks: 0.9, bosses: 0.63 },
    boss: 'train',
  }),
  prism: battlefield({
    roads: [through('-1,2 2,2 2,12 5,12 5,2 8,2 8,12 10,12')],
    mirrors: [...mirrors(45, '2,13 8,1'), ...mirrors(135, '5,13 5,1'), ...mirrors(90, '0,7 9,7')],
    gardens: tiles('0,0 1,0 3,0 4,0 3,1 3,2 4,1 4,2 9,0 0,10 0,11 7,14 8,14 9,14 0,4 0,5'),
    landmark: square(0, 13),
    cannons: tiles('3,4 4,9 7,6'),
    toughness: { ranks: 1.1, bosses: 2.05 },
    boss: 'aegis',
  }),
  gate: battlefield({
    roads: [through('-1,3 2,3 2,10 5,10 5,15'), through('7,-1 7,2 5,2 5,15'), through('10,4 8,4 8,10 5,10 5,15')],
    gardens: tiles('0,0 1,0 0,1 3,0 4,0 9,0 9,1 0,13 0,14 1,14 2,14 1,13 0,6 0,7 9,12'),
    landmark: square(8, 13),
    cannons: tiles('3,8 7,8 4,12'),
    toughness: { ranks: 0.65, bosses: 0.78 },
    boss: 'sapper',
  }),
};

export function mapOf({ level }: { readonly level: string }): Battlefield {
  return MAPS[level];
}
