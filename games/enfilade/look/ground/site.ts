// What the painters of a map need to know about it.
import { distance, type Point, Rng } from 'tamaya';
import type { Ctx, Pen, Sprites } from 'tamaya/browser';
import { centreOf, HEIGHT, TILE, TILES, WIDTH } from '../../rules/grid.ts';
import { type Battlefield, ROAD_WIDTH } from '../../rules/maps.ts';

/** From the middle of a road to the outside of its kerb. */
export const KERB = ROAD_WIDTH / 2 + 3;

/** Something large that moves, on four tiles. The pen starts at their middle. */
export interface Landmark {
  readonly sprites: Sprites;
  /** Paints all of it that stands still, into the ground. */
  paint(ctx: Ctx, rng: Rng): void;
  draw(pen: Pen, time: number): void;
}

/** What sets one map apart from the others. */
export interface Theme {
  /** The terraces, the stains on their slabs, the road's cobbles and the bare ground. */
  readonly stone: string;
  readonly stains: readonly string[];
  readonly cobbles: string;
  readonly soil: string;
  readonly lamp: string;
  /** What gathers in the joints of the terraces: moss, petals, dust or snow. */
  readonly creeper: readonly string[];
  /** How the slabs of a tile are laid. */
  readonly bond: 'ashlar' | 'diamond' | 'round';
  /** How many steps up a tile lies, from 0 to 2. */
  tier(column: number, row: number): number;
  /** Paints the ground that is not paved, below the terraces. */
  floor(ctx: Ctx, site: Site): void;
  /** Paints what stands on that ground. */
  growth(ctx: Ctx, site: Site): void;
  readonly landmark: Landmark;
  /** What is in the air: how many specks, their colour and size, and their velocity. */
  readonly motes: { readonly count: number; readonly tint: string; readonly size: number; readonly wind: Point };
}

/** A map, surveyed. Make one for each painting, so that its chances fall the same way every time. */
export class Site {
  readonly rng = new Rng(7);
  /** The tiles of the terraces: those that can be built on, and those under fixed mirrors. */
  readonly terraces: readonly number[];
  readonly landmark: Point;
  /** The tiles that are bare, if only in part. */
  private readonly wilds: readonly number[];

  constructor(readonly map: Battlefield) {
    const others = [...map.paved, ...map.gardens, ...map.landmark, ...map.rocks];
    this.terraces = TILES.filter((tile) => !others.includes(tile));
    const verges = [...map.paved].filter((tile) => this.toRoad(centreOf(tile)) > 1);
    this.wilds = [...map.gardens, ...map.landmark, ...verges];
    const { x, y } = centreOf(map.landmark[0]);
    this.landmark = { x: x + TILE / 2, y: y + TILE / 2 };
  }

  toRoad(place: Point): number {
    return Math.min(...this.map.roads.map((road) => road.nearest(place).distance));
  }

  /** Whether there is `room` round a place that nothing else claims. */
  isWild({ x, y }: Point, room: number): boolean {
    const isOn = (tile: number): boolean => {
      const centre = centreOf(tile);
      return Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y)) < TILE / 2 + room;
    };
    if (this.terraces.some(isOn) || this.map.rocks.some(isOn)) return false;
    return distance({ x, y }, this.landmark) > 0.85 * TILE + room && this.toRoad({ x, y }) > KERB + room;
  }

  private nearWilds(): Point {
    const { x, y } = centreOf(this.rng.pick(this.wilds));
    return { x: x + this.rng.spread(TILE / 2), y: y + this.rng.spread(TILE / 2) };
  }

  anywhere(): Point {
    return { x: this.rng.range(0, WIDTH), y: this.rng.range(0, HEIGHT) };
  }

  /** Finds wild places for things between two sizes, and visits them from the top down. At a spacing of 1 they touch. */
  scatter(
    tries: number,
    [least, most, spacing = 0.7]: readonly number[],
    visit: (place: Point, radius: number) => void,
  ): void {
    const found: (Point & { radius: number })[] = [];
    for (let attempt = 0; attempt < tries; attempt++) {
      // The large ones choose first.
      const [place, radius] = [this.nearWilds(), most - ((most - least) * attempt) / tries];
      const isCrowded = found.some((other) => distance(other, place) < spacing * (radius + other.radius));
      if (!isCrowded && this.isWild(place, 0.45 * radius)) found.push({ ...place, radius });
    }
    for (const each of found.toSorted((a, b) => a.y - b.y)) visit(each, each.radius);
  }
}
