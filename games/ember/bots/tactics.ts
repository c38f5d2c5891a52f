// How a practised player reads the field: who arrives first, what the embers will do to it, and when to detonate.
import { clamp, distance, type Point, polar, SECOND } from 'tamaya';
import { blastDamage, blastRadius } from '../rules/combat.ts';
import { Mite, Mortar, Plough, Tanker } from '../rules/enemies.ts';
import { armingTicks, CLEARING, Ember, Round, rangeError, Turret } from '../rules/gun.ts';
import { CENTRE } from '../rules/kit.ts';
import { stat } from '../rules/upgrades.ts';
import { ahead, type Mine, type Sighting, type View } from './sight.ts';

/** From a look at the field to the middle of the time for which its plan is followed. */
const LAG = 20;
/** Whatever is not coming nearer is ranked as if it were this many ticks away. */
const LOITERING = 9 * SECOND;

export interface Plan {
  readonly aim: Point | undefined;
  readonly detonate: boolean;
}

function arrival(foe: Sighting): number {
  if (foe.isPoised) return (foe.kind === Mortar ? 3.5 : 4) * SECOND;
  const gap = foe.range - foe.radius - Turret.shape.radius;
  if (foe.radius > 20) return Math.min(LOITERING, gap / clamp(foe.closing, 0.01, 0.6));
  return foe.closing > 0.03 ? gap / foe.closing : LOITERING;
}

/** A Plough has to be mined well before it arrives, and a Mite never comes alone. */
function slack(foe: Sighting): number {
  return arrival(foe) - (foe.kind === Plough ? 2.5 : foe.kind === Mite ? 1.5 : 0) * SECOND;
}

function isWalkingIn({ treads, circling, closing, isPoised, kind }: Sighting): boolean {
  return treads && Math.abs(circling) < 0.02 && (closing > 0.03 || (isPoised && kind !== Mortar));
}

/** Claims the embers that an enemy will tread on, up to `most`, and returns how many. */
function claim(foe: Sighting, free: Set<Mine>, most: number): number {
  const [outX, outY] = [(foe.x - CENTRE.x) / foe.range, (foe.y - CENTRE.y) / foe.range];
  const reach = foe.radius + Ember.shape.radius;
  const pace = foe.isPoised ? 0.3 : foe.closing;
  let claimed = 0;
  for (const mine of free) {
    if (claimed >= most) break;
    const [x, y] = [mine.x - CENTRE.x, mine.y - CENTRE.y];
    if (Math.abs(x * outY - y * outX) > reach) continue;
    const along = x * outX + y * outY;
    const isPassed = along < 0 || (foe.range - along + reach / 2) / pace < mine.armsIn;
    if (isPassed || (foe.range - along - reach) / pace > mine.diesIn || (foe.kind === Mortar && along < 135)) continue;
    free.delete(mine);
    claimed++;
  }
  return claimed;
}

/** Shares out the embers by time of arrival. It gives the enemies that will survive theirs, and the embers left over. */
function forecast({ foes, mines, ranks }: View): { threats: Sighting[]; spare: Set<Mine> } {
  const spare = new Set(mines);
  const threats = foes
    .toSorted((a, b) => slack(a) - slack(b))
    .filter((foe) => {
      const needed = foe.hp / stat(ranks, 'heat');
      return !isWalkingIn(foe) || arrival(foe) < 0.7 * SECOND || claim(foe, spare, needed) < needed;
    });
  return { threats, spare };
}

/** The place to mine for an enemy, if there is still room for that. */
function minefield(foe: Sighting, { ranks }: View): Point | undefined {
  if (!foe.treads) return undefined;
  const delay = LAG + armingTicks(ranks) + foe.range / Round.speed;
  if (!isWalkingIn(foe)) {
    const place = ahead(foe, delay + 30);
    const isCircling = Math.abs(foe.circling) > 0.1 && foe.closing < 0.15;
    return isCircling && distance(CENTRE, place) > CLEARING + 10 ? place : undefined;
  }
  const farthest = foe.range - foe.radius - rangeError(foe.range) - foe.closing * Math.max(LAG + 25, delay - 30) - 4;
  const nearest = foe.kind === Mortar ? 150 : CLEARING + 6;
  // Nearer in, the spread is tighter and the paths of others cross the place.
  const best = Math.max(130, foe.range - foe.closing * (stat(ranks, 'bank') - 2) * SECOND);
  return farthest < nearest ? undefined : polar(CENTRE, foe.bearing, clamp(best, nearest, farthest));
}

/** The enemies that a round fired at one of them would hit. */
function skewered(target: Sighting, { foes, ranks }: View): Sighting[] {
  const isInLine = (foe: Sighting): boolean => distance(polar(CENTRE, target.bearing, foe.range), foe) < foe.radius;
  return foes
    .filter(isInLine)
    .sort((a, b) => a.range - b.range)
    .slice(0, 1 + stat(ranks, 'pierce'));
}

function aimAt(target: Sighting, view: View, laysEmbers: boolean): Point {
  const victims = skewered(target, view);
  const direct = stat(view.ranks, 'slug') * victims.reduce((sum, { exposure }) => sum + exposure, 0);
  const place = laysEmbers && stat(view.ranks, 'heat') > 1.25 * direct ? minefield(target, view) : undefined;
  if (place) return place;
  const range = Math.max(target.range, ...victims.map((foe) => foe.range));
  const led = target.bearing + target.circling * (LAG + target.range / Round.speed);
  // Aiming well past it makes a slip of the hand a smaller angle.
  return polar(CENTRE, led, Math.max(range + 15, Math.min(170, range + 70)));
}

/** Detonation is worth it when it does more than the embers would have done in time, or stops what is about to arrive. */
function isWorthDetonating({ foes, mines, ranks }: View, spare: Set<Mine>): boolean {
  const armed = mines.filter(({ armsIn, diesIn }) => armsIn <= LAG && diesIn > LAG);
  let damage = 0;
  for (const foe of foes) {
    const [place, reach] = [ahead(foe, LAG), blastRadius(ranks) + foe.radius];
    let dealt = 0;
    for (const mine of armed) if (distance(mine, place) <= reach) dealt += blastDamage(ranks);
    if (dealt >= foe.hp && foe.hp > 10 && arrival(foe) < 1.5 * SECOND) return true;
    damage += Math.min(dealt, foe.hp);
  }
  const forgone = armed.reduce((sum, mine) => sum + (spare.has(mine) ? 0.25 : 1) * stat(ranks, 'heat'), 0);
  return damage >= Math.max(40, forgone);
}

/** A Tanker beside the first threat is the quickest way to kill it. */
function fuseFor(threat: Sighting, queue: readonly Sighting[]): Sighting {
  if (threat.hp < 30 || arrival(threat) < 4 * SECOND) return threat;
  return queue.find((foe) => foe.kind === Tanker && distance(foe, threat) < 60) ?? threat;
}

export function plan(view: View, laysEmbers: boolean): Plan {
  const { threats, spare } = forecast(laysEmbers ? view : { ...view, mines: [] });
  const queue = threats.filter(({ exposure }) => exposure > 0);
  // With everything provided for, it hurries the nearest along.
  const target = queue.length > 0 ? fuseFor(queue[0], queue) : view.foes.toSorted((a, b) => a.range - b.range).at(0);
  return {
    aim: target && aimAt(target, view, laysEmbers && queue.length > 0),
    detonate: laysEmbers && view.canDetonate && isWorthDetonating(view, spare),
  };
}
