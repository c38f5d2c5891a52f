import { startPattern, trace } from 'tamaya/bots';
import { type BulletmlPattern, bulletml } from 'tamaya/bulletml';

const TICKS = 300;
const SETTING = { rank: 0.5, fixedRand: 0.5 };

const patterns: BulletmlPattern[] = [];

/** Keeps a pattern for `timeAll` if it runs, and fires as many bullets as it does under the peer. */
export function admit(bytes: number[], fired: number): boolean {
  try {
    const pattern = bulletml(Uint8Array.from(bytes));
    return trace(pattern, [TICKS], SETTING)[0].fired === fired && patterns.push(pattern) > 0;
  } catch {
    return false;
  }
}

/** Milliseconds for all ticks of all patterns. As for the peer, loading and setting up are not timed. */
export function timeAll(): number {
  const runs = patterns.map((pattern) => startPattern(pattern, SETTING));
  const began = performance.now();
  for (let run = runs.pop(); run; run = runs.pop()) for (let tick = 0; tick < TICKS; tick++) run.step();
  return performance.now() - began;
}
