import { cos, sin } from './trig.ts';

/** Turns the share of the time that has passed (0 to 1) into the share of the way that is covered. */
export type Ease = (time: number) => number;

/** A steady pace. */
export const linear: Ease = (time) => time;
/** Starts slowly and arrives at speed. */
export const sineIn: Ease = (time) => 1 - cos(90 * time);
/** Starts at speed and settles. */
export const sineOut: Ease = (time) => sin(90 * time);
/** Starts slowly and settles. */
export const sineInOut: Ease = (time) => (1 - cos(180 * time)) / 2;
