import { TARGET } from 'tamaya/bots';
import * as v from 'valibot';
import { FIELD, LAB_LIMITS } from '../limits.ts';

export const LONGEST_NAME = 60;

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const viewSchema = v.object({
  rank: between(0, 1),
  seed: v.pipe(v.number(), v.safeInteger()),
  from: v.object({ x: between(0, FIELD[0]), y: between(0, FIELD[1]) }),
  tick: v.pipe(between(0, LAB_LIMITS.ticks), v.integer()),
  ticks: v.pipe(between(1, LAB_LIMITS.ticks), v.integer()),
});

export const sheetSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  source: v.string(),
  view: viewSchema,
});

/** How a pattern is being looked at: its setting, the tick, and the length of the timeline. */
export type View = v.InferOutput<typeof viewSchema>;

/** A pattern as a draft keeps it and a link carries it. */
export type Sheet = v.InferOutput<typeof sheetSchema>;

/** The setting of the command line. */
export const USUAL_VIEW: View = { rank: 0.5, seed: 1, from: TARGET, tick: 0, ticks: 1200 };

/** What was offered cannot be opened or made. The page has words for each cause. */
export class Refusal extends Error {
  constructor(readonly reason: 'tooLarge' | 'empty' | 'notText' | 'unreadable' | 'brokenLink') {
    super(reason);
  }
}
