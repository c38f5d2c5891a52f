import type { Cue, World } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Banner, Choice, Gauge, Hint, Story } from '../overlays.ts';
import type { Words } from '../text/words.ts';
import type { Session } from './session.ts';

const BANNER_TICKS = 90;
const ALARM_TICKS = 120;

/** A banner, and the tick in which it went up. */
export interface RaisedBanner extends Banner {
  readonly since: number;
}

/** What the panel says about a run, as plain data. */
export interface Readout {
  readonly score: number;
  readonly rows: readonly (number | Words)[];
  readonly dials: readonly number[];
  readonly gauge: Gauge | undefined;
  readonly banner: RaisedBanner | undefined;
  readonly choice: Choice | undefined;
  readonly hint: Hint | undefined;
  readonly story: Story | undefined;
}

/** The banner that one tick's cues call for, if any. */
export function bannerFor(cabinet: Cabinet, world: World, cues: readonly Cue[]): RaisedBanner | undefined {
  let banner: Banner | undefined;
  for (const cue of cues) {
    const own = Object.hasOwn(cabinet.banners, cue.name) ? cabinet.banners[cue.name] : undefined;
    const text = cue.name === 'phase' ? cabinet.phaseNames[cue.value] : undefined;
    if (own) banner = (typeof own === 'function' ? own(cue, world) : own) ?? banner;
    else if (text !== undefined) banner = { text };
  }
  return banner && { ...banner, since: world.tick };
}

/** A countdown that changed in every tick would have the page drawn again in every frame. */
export function inWholeSeconds<T extends { secondsLeft?: number }>(timed: T | undefined): T | undefined {
  if (timed?.secondsLeft === undefined) return timed;
  const seconds = Math.max(0, Math.ceil(timed.secondsLeft));
  return { ...timed, secondsLeft: Number.isFinite(seconds) ? seconds : undefined };
}

export function readOut(cabinet: Cabinet, { run, meters }: Session, banner: RaisedBanner | undefined): Readout {
  const { world } = run;
  const isLive = world.outcome === undefined;
  const isUp = banner && world.tick < banner.since + (banner.alarm ? ALARM_TICKS : BANNER_TICKS) && isLive;
  return {
    score: run.score,
    rows: cabinet.panel.map((row) => row.value(world, meters)),
    dials: cabinet.dials.map((dial) => dial.position(world)),
    gauge: inWholeSeconds(cabinet.gauge?.(world)),
    choice: isLive ? inWholeSeconds(cabinet.choice?.(world)) : undefined,
    hint: isLive ? cabinet.hint?.(world) : undefined,
    story: cabinet.story?.(world),
    banner: isUp ? banner : undefined,
  };
}
