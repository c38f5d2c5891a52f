// Runs in each contender's page.
import { type Contender, makeScene, type Scene } from './scenes.ts';

declare const gc: () => void;

const REMEMBERED_TICKS = 2000;

let scene: Scene;
let contender: Contender;
/** The contacts so far after each of the first ticks. */
const history: number[] = [];

export async function setUp(
  make: (scene: Scene) => Contender | Promise<Contender>,
  name: string,
  size: number,
  seed: number,
): Promise<void> {
  scene = makeScene(name, size, seed);
  contender = await make(scene);
}

/** Milliseconds for so many ticks. */
function time(ticks: number): number {
  const began = performance.now();
  for (let i = 0; i < ticks; i++) {
    contender.tick();
    if (history.length < REMEMBERED_TICKS) history.push(contender.contacts);
  }
  const spent = performance.now() - began;
  contender.settle?.();
  return spent;
}

/** Plays for about so long, and returns the mean milliseconds of a tick. */
export function round(milliseconds: number): number {
  const end = performance.now() + milliseconds;
  let [ticks, spent] = [0, 0];
  do {
    // Reading the clock costs as much as the smallest ticks, so those are timed in batches.
    const batch = contender.settle || ticks === 0 ? 1 : Math.ceil(Math.min(ticks, (2 * ticks) / (spent + 1e-3)));
    spent += time(batch);
    ticks += batch;
  } while (performance.now() < end);
  return spent / ticks;
}

/** The slowest of ten seconds' ticks, or of as many as fit in the time. */
export function slowestTick(milliseconds: number): number {
  const end = performance.now() + milliseconds;
  let slowest = 0;
  for (let ticks = 0; ticks < 600 && performance.now() < end; ticks++) slowest = Math.max(slowest, time(1));
  return slowest;
}

export function contactHistory(): number[] {
  return history;
}

/** The share of shots that left the field instead of hitting. */
export function shareMissed(): number {
  time(100);
  return 1 - contender.contacts / scene.replaced;
}

function heapSize(): number {
  return (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
}

/** Bytes in use once garbage has been collected, typed arrays included. */
export async function memoryInUse(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    gc();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return heapSize();
}

/** Bytes allocated in a whole tick, or in the engine's step. The median leaves out the ticks in which the collector ran. */
export function garbagePerTick(part: 'tick' | 'step' = 'tick'): number {
  const amounts = Array.from({ length: 101 }, () => {
    contender.tick();
    const before = heapSize();
    contender[part]?.();
    const after = heapSize();
    return after - before - (heapSize() - after);
  });
  return amounts.sort((a, b) => a - b)[50];
}
