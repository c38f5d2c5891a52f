import { startPattern, trace } from 'tamaya/bots';
import { type BulletmlPattern, bulletml } from 'tamaya/bulletml';

const TICKS = 300;
const SETTINGS = [
  { rank: 0.5, fixedRand: 0.5 },
  { rank: 1, fixedRand: 0.25 },
];

const patterns: BulletmlPattern[] = [];

/** Keeps a pattern for `timeAll` if it runs, and fires as many bullets as it does under the peer. */
export function admit(bytes: number[], fired: number): boolean {
  try {
    const pattern = bulletml(Uint8Array.from(bytes));
    const ours = SETTINGS.reduce((sum, setting) => sum + trace(pattern, [TICKS], setting)[0].fired, 0);
    return ours === fired && patterns.push(pattern) > 0;
  } catch {
    return false;
  }
}

/** Milliseconds for all ticks of all patterns. As for the peer, loading and setting up are not timed. */
export function timeAll(): number {
  let spent = 0;
  for (const pattern of patterns) {
    for (const setting of SETTINGS) {
      const run = startPattern(pattern, setting);
      const began = performance.now();
      for (let tick = 0; tick < TICKS; tick++) run.step();
      spent += performance.now() - began;
    }
  }
  return spent;
}
