// Gardens and stone terraces that step down to a sunken road.
import { bearing, distance, type Point, polar, Rng, wrapAngle } from 'tamaya';
import {
  backdrop,
  type Ctx,
  fade,
  mix,
  type Outline,
  outline,
  type Pen,
  paint,
  palette,
  pulse,
  type Sprite,
  shine,
  sky,
} from 'tamaya/browser';
import { signs } from './signs.ts';
import { boulder, type Field, flagstone, lump, MOONLIGHT, VERGE, weather } from './stone.ts';

const MOSS = '#17404A';
const CHEVRON_GAP = 34;
/** The widths of the two terraces on each side of the road. */
const LOWER = 14;
const UPPER = 27;

/** A road whose stretches are all level or upright, and which begins and ends outside the field. */
export interface Road {
  readonly corners: readonly Point[];
  readonly width: number;
}

/** A level of the ground, paved in staggered courses between two distances from the road's middle. */
interface Level {
  readonly from: number;
  readonly to: number;
  /** How far it lies below the level outside it. */
  readonly depth: number;
  readonly colour: string;
  readonly length: number;
  readonly course: number;
}

/** The corners of a line that runs beside the road, `aside` to its right. */
function alongside({ corners }: Road, aside: number): Point[] {
  return corners.map((corner, i) => {
    const ways = [corners[i - 1] && bearing(corners[i - 1], corner), corners[i + 1] && bearing(corner, corners[i + 1])];
    return ways.reduce((place: Point, way) => (way === undefined ? place : polar(place, way + 90, aside)), corner);
  });
}

/** All that is within `reach` of the road's middle. */
function corridor(road: Road, reach: number): Outline {
  return [...alongside(road, reach), ...alongside(road, -reach).toReversed()].flatMap(({ x, y }) => [x, y]);
}

/** The least `reach` whose corridor holds a place. */
function reachOf({ corners }: Road, { x, y }: Point): number {
  const gap = (at: number, a: number, b: number): number => Math.max(Math.min(a, b) - at, at - Math.max(a, b));
  return Math.min(...corners.slice(1).map((to, i) => Math.max(gap(x, corners[i].x, to.x), gap(y, corners[i].y, to.y))));
}

/** Visits places about `gap` apart along a line, starting `shift` into each stretch. */
function pace(line: readonly Point[], gap: number, shift: number, visit: (place: Point, angle: number) => void): void {
  for (const [i, to] of line.slice(1).entries()) {
    const [length, angle] = [distance(line[i], to), bearing(line[i], to)];
    const steps = Math.round(length / gap);
    for (let step = 0; step < steps; step++) visit(polar(line[i], angle, ((step + shift) * length) / steps), angle);
  }
}

function pave(ctx: Ctx, rng: Rng, [width, height]: Field, road: Road, level: Level): void {
  const { from, to, colour, length, course } = level;
  for (let y = -VERGE; y < height + VERGE + course; y += course) {
    for (let x = -VERGE - rng.range(0, length), long = 0; x < width + VERGE; x += long) {
      long = length * rng.range(0.7, 1.3);
      const reach = reachOf(road, { x: x + long / 2, y });
      if (reach < from - long / 2 || reach > to + long / 2) continue;
      const slab = outline.moved(outline.slab(long - 1, course - 1.2, rng.range(0.6, 1.8)), x + long / 2, y);
      const stain = rng.pick([palette.plum, palette.night, palette.haze, MOSS]);
      flagstone(ctx, slab, mix(colour, stain, rng.range(0, 0.35)), 0);
    }
  }
}

/** Digs a level out and paves it. The wall that faces the viewer shows, and the moon casts its shadow. */
function sink(ctx: Ctx, rng: Rng, field: Field, road: Road, level: Level): void {
  const { to, depth, colour } = level;
  const floor = corridor(road, to);
  // Fills the rim that the floor leaves bare when it is shifted.
  const rim = (x: number, y: number, tone: string): void => {
    paint.fill(ctx, outline.moved(floor, x, y), 'transparent');
    ctx.rect(-field[0], -field[1], 3 * field[0], 3 * field[1]);
    ctx.fillStyle = tone;
    ctx.fill('evenodd');
  };
  ctx.save();
  paint.fill(ctx, floor, mix(colour, palette.ink, 0.4));
  ctx.clip();
  pave(ctx, rng, field, road, level);
  for (const reach of [1.4, 1.7, 2]) rim(0.8 * reach * depth, reach * depth, fade(palette.ink, 0.2));
  for (let down = depth; down > 0; down -= 2) {
    rim(0.3 * down, down, '#0A1020');
    rim(0.3 * down - 0.2, down - 0.5, mix('#22344F', palette.night, down / 9));
  }
  ctx.restore();
}

/** Kerbstones on both sides, `aside` from the road's middle. */
function kerb(ctx: Ctx, rng: Rng, road: Road, aside: number, colour: string): void {
  const stone = (place: Point, shape: Outline, height: number): void =>
    flagstone(ctx, outline.moved(shape, place.x, place.y), mix(colour, palette.dusk, rng.range(0, 0.35)), height);
  for (const line of [alongside(road, aside), alongside(road, -aside)]) {
    pace(line, 14, 0.5, (place, angle) => {
      stone(place, Math.abs(wrapAngle(angle)) === 90 ? outline.slab(4.4, 12.6) : outline.slab(12.8, 4.2), 1);
    });
    for (const corner of line) stone(corner, outline.slab(7.5, 7.5, 1.4), 2);
  }
}

/** A round bush of small leaves. */
export function shrub(ctx: Ctx, rng: Rng, centre: Point, radius: number, colour: string): void {
  paint.glow(ctx, centre.x + 0.45 * radius, centre.y + 0.6 * radius, 1.9 * radius, palette.ink, 0.85);
  for (const layer of [0, 1, 2, 3]) {
    const crown = { x: centre.x - 0.09 * layer * radius, y: centre.y - 0.13 * layer * radius };
    for (let i = 0; i < radius * (2.4 - 0.5 * layer); i++) {
      const place = polar(crown, rng.range(0, 360), radius * (0.9 - 0.17 * layer) * Math.sqrt(rng.next()));
      const tone = mix(mix(colour, palette.ink, 0.42 - 0.14 * layer), MOONLIGHT, 0.035 * layer);
      flagstone(ctx, lump(rng, place, rng.range(2, 3.6), 6), tone, 0.9);
    }
  }
}

function plant(ctx: Ctx, rng: Rng, [width, height]: Field, isGarden: (place: Point, room: number) => boolean): void {
  const anywhere = (): Point => ({ x: rng.range(0, width), y: rng.range(0, height) });
  for (let i = 0; i < 2600; i++) {
    const { x, y } = anywhere();
    if (!isGarden({ x, y }, 0)) continue;
    const green = fade(rng.pick(['#2A6068', '#0E2A36']), 0.7);
    for (const lean of [-1.3, 0, 1.3])
      paint.line(ctx, [x + 0.5 * lean, y, x + lean, y - rng.range(1.5, 3)], green, 0.5);
  }
  const taken: Point[] = [];
  for (let i = 0; i < 900; i++) {
    const [place, radius] = [anywhere(), rng.range(6, 17)];
    if (!isGarden(place, 0.7 * radius) || taken.some((other) => distance(other, place) < 1.7 * radius + 8)) continue;
    taken.push(place);
    if (radius < 8.5) boulder(ctx, rng, place, 0.7 * radius, palette.haze);
    else shrub(ctx, rng, place, radius, rng.chance(0.3) ? '#443563' : '#1D515A');
  }
}

/** Scenery round a road. */
export function terraces(field: Field, road: Road): { sprites: Sprite[]; draw(pen: Pen): void } {
  const edge = road.width / 2;
  const [step, garden] = [edge + LOWER, edge + LOWER + UPPER];
  const levels: Level[] = [
    { from: step, to: garden, depth: 3, colour: '#2A425F', length: 21, course: 13.5 },
    { from: edge, to: step, depth: 3, colour: '#203352', length: 11, course: 8 },
    { from: 0, to: edge, depth: 6, colour: '#251E2E', length: 8, course: 6 },
  ];
  const ground = backdrop(field, (ctx) => {
    const rng = new Rng(11);
    paint.fill(ctx, outline.slab(4 * field[0], 4 * field[1]), '#143542');
    for (const level of levels) sink(ctx, rng, field, road, level);
    kerb(ctx, rng, road, garden + 2, '#35506E');
    kerb(ctx, rng, road, edge + 2.4, '#43607F');
    plant(ctx, rng, field, (place, room) => reachOf(road, place) > garden + 5 + room);
    weather(ctx, rng, field);
  });
  const mist = sky.clouds({ size: 480, seed: 6, cover: 0.25, shadow: palette.haze, light: '#7F9BB8', alpha: 0.13 });
  const lamps = [-1, 1].flatMap((side) => alongside(road, side * (edge + 2.4)).slice(1, -1));
  return {
    sprites: [ground, mist, signs.chevron],
    draw(pen) {
      const time = pen.calmTime;
      pen.draw(ground);
      pace(road.corners, CHEVRON_GAP, (time / 90) % 1, (place, angle) => {
        pen.draw(signs.chevron, { ...place, angle, scale: 0.75, tint: '#B98A4E', alpha: 0.36 });
      });
      for (const [i, lamp] of lamps.entries()) {
        shine(pen, 30, { ...lamp, tint: palette.fire, alpha: 0.13 + 0.04 * pulse(pen, 90 + 7 * i), layer: 'scenery' });
        pen.box(3, 3, { ...lamp, corner: 0.6, tint: '#C99A62' });
      }
      pen.tile(mist, { x: 0.12 * time, y: 0.02 * time });
    },
  };
}
