// What the page and the sandbox say to each other. A pattern can forge any reply, so the page checks each one.
import type { Point } from 'tamaya';
import * as v from 'valibot';
import { LAB_LIMITS } from '../limits.ts';

/** All that decides how a pattern plays out. */
export interface Take {
  readonly source: string;
  readonly rank: number;
  readonly seed: number;
  /** Where the ship starts. */
  readonly from: Point;
  /** The stick's x and y in each tick. After their end the ship stands still. */
  readonly moves: Float64Array;
}

/** Each request is whole in itself, so a new sandbox can take over at any moment. */
export type Request =
  | { readonly type: 'picture'; readonly take: Take; readonly time: number; readonly withPaths: boolean }
  | { readonly type: 'survey'; readonly take: Take; readonly ticks: number }
  | { readonly type: 'search'; readonly take: Take; readonly ticks: number };

export const LONGEST_TEXT = 400;
export const MOST_PATH_SEGMENTS = 24_000;

const real = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const size = v.pipe(real, v.minValue(0));
const tick = v.pipe(whole, v.maxValue(LAB_LIMITS.ticks));
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(
    v.custom<unknown>((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );
const records = (width: number, most: number) =>
  v.pipe(
    v.instance(Float32Array),
    v.check(({ length }) => length % width === 0 && length <= width * most),
  );

const faultSchema = v.object({
  /** The last five come from the page itself. */
  cause: v.picklist([
    'error',
    'export',
    'loop',
    'bullets',
    'kinds',
    'actors',
    'coverage',
    'silence',
    'unstarted',
    'forged',
    'size',
  ]),
  message: v.optional(text),
  line: v.optional(whole),
  column: v.optional(whole),
  /** The first tick that cannot be reached: 0 if the pattern cannot even be loaded. */
  tick: whole,
});

const kindSchema = v.object({
  name: text,
  radius: size,
  halfLength: size,
  halfWidth: size,
  halfHeight: size,
  item: v.boolean(),
  form: v.picklist(['bullet', 'beam', 'laser']),
  warning: whole,
  trail: whole,
});

const figureSchema = v.object({ x: real, y: real, angle: real, radius: size });

const pictureSchema = v.object({
  type: v.literal('picture'),
  time: v.pipe(size, v.maxValue(LAB_LIMITS.ticks)),
  flocks: listOf(v.object({ kind: kindSchema, count: whole }), LAB_LIMITS.kinds),
  /** The flocks' bullets in turn, as `Flock.place` and `Flock.time` write them. */
  places: records(4, LAB_LIMITS.bullets),
  times: records(2, LAB_LIMITS.bullets),
  ship: figureSchema,
  /** The emitter, and whatever it has spawned. */
  machines: listOf(figureSchema, LAB_LIMITS.actors),
  /** How often the ship has been hit, and when last. */
  hits: whole,
  hitAt: v.optional(tick),
  /** Straight pieces of the bullets' paths: two points and the index of a flock. */
  paths: records(5, MOST_PATH_SEGMENTS),
});

const surveySchema = v.object({
  type: v.literal('survey'),
  /** For each tick so far, from 0: how many bullets fly, whether the ship is hit, and the ship's x and y. */
  ticks: v.pipe(
    records(4, LAB_LIMITS.ticks + 1),
    v.check((values) => values.every(Number.isFinite)),
  ),
});

const verdictSchema = v.object({
  type: v.literal('verdict'),
  found: v.boolean(),
  ticks: tick,
  /** Absent if no bullet ever flew. */
  clearance: v.optional(real),
  moves: v.pipe(
    v.instance(Float64Array),
    v.check((values) => values.length <= 2 * LAB_LIMITS.ticks && values.every((value) => Math.abs(value) <= 1)),
  ),
});

export const replySchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  /** A slice of the work is done. Asking again goes on with it. */
  v.object({ type: v.literal('unfinished'), tick }),
  /** A search cannot stop halfway, so it sends these while it runs. */
  v.object({ type: v.literal('progress'), share: v.pipe(size, v.maxValue(1)) }),
  v.object({ type: v.literal('fault'), fault: faultSchema }),
  pictureSchema,
  surveySchema,
  verdictSchema,
]);

export type Reply = v.InferOutput<typeof replySchema>;
export type Fault = v.InferOutput<typeof faultSchema>;
export type KindSketch = v.InferOutput<typeof kindSchema>;
export type Figure = v.InferOutput<typeof figureSchema>;
export type Picture = v.InferOutput<typeof pictureSchema>;
export type Verdict = v.InferOutput<typeof verdictSchema>;
