// Most bullets spend most ticks far from every edge and target. Each works out the first tick in which anything could
// happen to it, and is not looked at until then. The bounds only ever err early, so sleep never changes a result.
import { FEW_TARGETS, type Targets } from '../contacts/targets.ts';
import type { Simulation } from '../simulation.ts';
import { LONGEST_NAP } from './alarms.ts';
import type { BulletStore } from './store.ts';

/** With fewer bullets than this, looking at all of them is cheaper than keeping alarms. */
const FEW_BULLETS = 8;
/** A steered bullet's top speed is bounded over this many ticks. */
const STEERED_NAP = 24;
/** Pixels given away, to stay clear of rounding. */
const SLACK = 1e-3;

/** `Math.min` for finite numbers, without a branch to mispredict. Its rounding is far inside `SLACK`. */
function least(a: number, b: number): number {
  return (a + b - Math.abs(a - b)) / 2;
}

/** Ticks until a bullet, `offset` from the centre on one axis, passes `half` heading out. */
function ticksToLeave(offset: number, velocity: number, half: number): number {
  const pace = Math.abs(velocity);
  return (half - (offset * velocity) / (pace + 1e-300)) / (pace + SLACK);
}

/** Leaves in `store.alarms.awake` the rows to which something may happen in this tick. */
export function wake(sim: Simulation, store: BulletStore, targets: Targets, margin: number): void {
  const { alarms } = store;
  if (targets.count > FEW_TARGETS || store.count < FEW_BULLETS) {
    alarms.wakeEveryone(store.count);
    return;
  }
  if (targets.watch.surprised) alarms.everyone = true;
  alarms.ring(sim.tick, store.count);
  if (store.steered) planSteeredNaps(sim, store, targets, margin);
  else planStraightNaps(sim, store, targets, margin);
  if (store.uses.timers || store.uses.range) shortenNaps(store, sim.tick);
  alarms.tuckIn(sim.tick);
}

/** How far past the edge a bullet can be before it leaves or bounces. */
function leeway(store: BulletStore): number {
  return (store.uses.bouncing ? -store.kind.shape.radius * store.largestScale : store.margin) - SLACK;
}

/** How near a target's reach a bullet's centre can be before they may touch. */
function clearance(store: BulletStore, margin: number): number {
  return store.kind.shape.reach * store.largestScale + margin + SLACK;
}

function planStraightNaps(sim: Simulation, store: BulletStore, targets: Targets, margin: number): void {
  const { x, y, dx, dy, speed, since } = store;
  const { awake, awakeCount, naps } = store.alarms;
  const { x: targetX, y: targetY, reach, count } = targets;
  const { pace } = targets.watch;
  const start = sim.tick - 1;
  const centreX = sim.width / 2;
  const centreY = sim.height / 2;
  const halfWidth = centreX + leeway(store);
  const halfHeight = centreY + leeway(store);
  const near = clearance(store, margin);
  for (let i = 0; i < awakeCount; i++) {
    const row = awake[i];
    const vx = dx[row] * speed[row];
    const vy = dy[row] * speed[row];
    const nowX = x[row] + vx * (start - since[row]);
    const nowY = y[row] + vy * (start - since[row]);
    // Each is capped by itself, because a huge value would round the other away.
    const across = least(ticksToLeave(nowX - centreX, vx, halfWidth), LONGEST_NAP);
    let nap = least(across, least(ticksToLeave(nowY - centreY, vy, halfHeight), LONGEST_NAP));
    for (let target = 0; target < count; target++) {
      const awayX = nowX - targetX[target];
      const awayY = nowY - targetY[target];
      const gap = Math.sqrt(awayX * awayX + awayY * awayY) + SLACK;
      // Distance from a point along a line is convex, so the gap never closes faster than it does now.
      const closing = pace * gap - vx * awayX - vy * awayY;
      nap = least(
        nap,
        ((gap - reach[target] - near - SLACK) * gap) / ((closing + Math.abs(closing)) / 2 + SLACK * gap),
      );
    }
    naps[i] = wholeNap(nap);
  }
}

function planSteeredNaps(sim: Simulation, store: BulletStore, targets: Targets, margin: number): void {
  const { x, y, speed, accel } = store;
  const { awake, awakeCount, naps } = store.alarms;
  const { x: targetX, y: targetY, reach, count } = targets;
  const { pace } = targets.watch;
  const { curving } = store.uses;
  const centreX = sim.width / 2;
  const centreY = sim.height / 2;
  const halfWidth = centreX + leeway(store);
  const halfHeight = centreY + leeway(store);
  const near = clearance(store, margin);
  const pull = strongestPull(store);
  for (let i = 0; i < awakeCount; i++) {
    const row = awake[i];
    const gain = curving ? Math.abs(accel[row]) + pull : pull;
    const topSpeed = Math.abs(speed[row]) + gain * STEERED_NAP + SLACK;
    const room = least(halfWidth - Math.abs(x[row] - centreX), halfHeight - Math.abs(y[row] - centreY));
    let nap = least(room / topSpeed, STEERED_NAP);
    for (let target = 0; target < count; target++) {
      const awayX = x[row] - targetX[target];
      const awayY = y[row] - targetY[target];
      nap = least(nap, (Math.sqrt(awayX * awayX + awayY * awayY) - reach[target] - near) / (topSpeed + pace));
    }
    naps[i] = wholeNap(nap);
  }
}

/** Rounds down, and up to 0. */
function wholeNap(ticks: number): number {
  return ((ticks + Math.abs(ticks)) * 0.499_999) & LONGEST_NAP;
}

function strongestPull(store: BulletStore): number {
  let strongest = 0;
  if (!store.uses.gravity) return strongest;
  for (const step of store.kind.program) {
    if (step.op === 'gravity') strongest = Math.max(strongest, Math.abs(step.x) + Math.abs(step.y));
  }
  return strongest;
}

/** Nobody sleeps through their next step, the end of their life, or their landing. */
function shortenNaps(store: BulletStore, tick: number): void {
  const { due, expires, range, speed, since, accel, uses } = store;
  const { awake, awakeCount, naps } = store.alarms;
  const pull = strongestPull(store);
  for (let i = 0; i < awakeCount; i++) {
    const row = awake[i];
    if (uses.timers) naps[i] = Math.max(0, Math.min(naps[i], due[row] - tick, expires[row] - tick));
    if (!uses.range) continue;
    const topSpeed = Math.abs(speed[row]) + ((uses.curving ? Math.abs(accel[row]) : 0) + pull) * STEERED_NAP + SLACK;
    const ticksLeft = (range[row] - SLACK) / topSpeed - Math.max(0, tick - 1 - since[row]);
    if (ticksLeft < naps[i]) naps[i] = wholeNap(ticksLeft);
  }
}
