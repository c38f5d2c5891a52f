// The whole arcade page, with its panel, effects and sound, at the busiest moments of the big games.
import { type Cue, type Game, SECOND, type StartOptions } from 'tamaya';
import { pilot } from 'tamaya/bots';
import { arcade, type Cabinet } from 'tamaya/browser';
import { type Replay, record, replayText } from 'tamaya/replay';
import ember from '../../games/ember/cabinet.ts';
import { emberFrom } from '../../games/ember/rules/index.ts';
import enfilade from '../../games/enfilade/cabinet.ts';
import fuse from '../../games/fuse/cabinet.ts';
import { phaseAlone } from '../../games/fuse/rules/index.ts';
import { withoutRasterising } from '../canvas.ts';

const FRAME_MS = 1000 / SECOND;
const EVERY_UPGRADE = { feed: 3, choke: 3, slug: 3, pierce: 3, heat: 3, bank: 3, tar: 3, burst: 3, dynamo: 3 };

/** The skilled bot plays each of `starts`, for `ticks` at most, and the busiest stretch of them all is timed. */
interface Moment {
  cabinet: Cabinet;
  starts: StartOptions[];
  ticks?: number;
}

function withRules(cabinet: Cabinet, rules: Game): Cabinet {
  return { ...cabinet, rules };
}

const MOMENTS = {
  fuse: (): Moment => ({ cabinet: fuse, starts: [{ difficulty: 'hard' }] }),
  finale: (): Moment => ({
    cabinet: withRules(fuse, phaseAlone('chrysanthemum')),
    starts: [{ difficulty: 'lunatic' }],
  }),
  ember: (): Moment => ({
    cabinet: withRules(ember, emberFrom({ wave: 30, ranks: EVERY_UPGRADE })),
    starts: [{}],
    ticks: 30 * SECOND,
  }),
  enfilade: (): Moment => ({ cabinet: enfilade, starts: enfilade.rules.levels.map((level) => ({ level })) }),
};

export type MomentName = keyof typeof MOMENTS;

interface Stretch {
  replay: Replay;
  /** Its first tick, and its mean count of bullets, actors and cues. */
  from: number;
  things: number;
}

function busiestStretch({ cabinet, ticks = Infinity }: Moment, start: StartOptions, length: number): Stretch {
  const recording = record(cabinet.rules, start);
  const { run } = recording;
  const nextInput = pilot(run, cabinet.bots.skilled);
  const wasCleared = run.world.cleared;
  const totals = [0];
  let [from, most] = [0, 0];
  for (let tick = 1; tick <= ticks && !run.world.outcome && run.world.cleared === wasCleared; tick++) {
    const cues: Cue[] = [];
    recording.step(nextInput(), cues);
    totals[tick] = run.bullets.reduce(
      (sum, { count }) => sum + count,
      totals[tick - 1] + run.actors.length + cues.length,
    );
    if (totals[tick] - totals[tick - length] > most)
      [from, most] = [tick - length, totals[tick] - totals[tick - length]];
  }
  return { replay: recording.replay(), from, things: most / length };
}

const realFrame = window.requestAnimationFrame.bind(window);
const waiting: FrameRequestCallback[] = [];
let now = 0;
let settle = (): void => undefined;

/** Runs the page's frame as if `ticks` were due, and returns how long its script took. */
async function frame(ticks: number): Promise<number> {
  await new Promise(realFrame);
  const began = performance.now();
  now += ticks * FRAME_MS;
  for (const callback of waiting.splice(0)) callback(now);
  // The screens are drawn in a microtask.
  await Promise.resolve();
  return performance.now() - began;
}

async function open(cabinet: Cabinet, address: string, screen: string): Promise<void> {
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  history.replaceState(null, '', address);
  await arcade([cabinet]);
  while (window.tamaya.status().screen !== screen) await frame(1);
  settle = withoutRasterising(document.querySelector('.field canvas') as HTMLCanvasElement);
}

/** Opens the busiest `length` ticks of a moment in the replay viewer, and says where they are. */
export async function prepare(name: MomentName, seed: number, length: number): Promise<Omit<Stretch, 'replay'>> {
  const moment = MOMENTS[name]();
  const stretches = moment.starts.map((start) => busiestStretch(moment, { ...start, seed }, length));
  const { replay, from, things } = stretches.reduce((best, each) => (each.things > best.things ? each : best));
  await open(moment.cabinet, `#${replayText(replay)}`, 'watching');
  return { from, things };
}

/** Plays up to a tick from two seconds before it, so that effects are in the air. */
export async function windTo(tick: number): Promise<void> {
  const timeline = document.querySelector('input[type=range]') as HTMLInputElement;
  timeline.valueAsNumber = tick - 2 * SECOND;
  timeline.dispatchEvent(new Event('input'));
  await frame(4);
  // The viewer pauses if the last pass reached the end.
  document.querySelector<HTMLElement>('button[aria-label=Play]')?.click();
  for (let frames = 0; window.tamaya.status().tick < tick; frames++) {
    if (frames > 10 * SECOND) throw new Error(`the viewer did not reach tick ${tick}`);
    await frame(4);
  }
  settle();
}

/** Returns the longest that a frame's script took. */
export async function play(frames: number, ticksEach: number): Promise<number> {
  let slowest = 0;
  for (let left = frames; left > 0; left--) slowest = Math.max(slowest, await frame(ticksEach));
  return slowest;
}

export function openFuse(seed: number): Promise<void> {
  return open(fuse, `?seed=${seed}&play`, 'playing');
}

/** Lets the run play out to its results. */
export async function playOut(): Promise<void> {
  while (window.tamaya.status().screen === 'over') await frame(1);
  while (window.tamaya.status().screen !== 'over') {
    for (let i = 0; i < 50; i++) for (const callback of waiting.splice(0)) callback((now += 8 * FRAME_MS));
    await frame(1);
    settle();
  }
  await play(20, 8);
}
