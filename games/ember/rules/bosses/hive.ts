// It orbits and launches Skimmers; turns a shield with one gap; lands, and rams along a marked line.
import { bearing, cos, type Point, type Script, SECOND, sin, wrapAngle } from 'tamaya';
import { Skimmer } from '../enemies.ts';
import { charge, type Foe, fall, foe, walk } from '../foe.ts';
import { CENTRE, type World } from '../kit.ts';

/** Half of the gap in its shield, in degrees. */
export const HALF_GAP = 60;
const ACT_TICKS = 20 * SECOND;

export interface Works {
  act: 'swarm' | 'shield' | 'ram';
  /** How far round its orbit it is making for, and where the gap points. */
  orbit: number;
  gap: number;
}

function station(orbit: number): Point {
  return { x: CENTRE.x + 235 * cos(orbit), y: CENTRE.y + 120 * sin(orbit) };
}

/** All that it pays is the bonus for speed: the rings would reward letting it ram. */
export const Hive = foe<Works>('hive', {
  hp: 760,
  radius: 38,
  data: { speed: 40, flies: true, worth: 0, burst: { damage: 60, radius: 120 }, act: 'swarm', orbit: 0, gap: 0 },
  move(self, w) {
    const { data } = self;
    const goal = station(data.orbit);
    if (self.distanceTo(goal) < 12) data.orbit += data.hand;
    data.gap += 1.2 * data.hand;
    walk(self, w, self.angleTo(goal));
  },
  onDeath: fall,
});

/** Whether the shield stands between the Hive and a place. */
export function isShielded(hive: Foe<Works>, from: Point): boolean {
  return hive.data.act === 'shield' && Math.abs(wrapAngle(hive.angleTo(from) - hive.data.gap)) > HALF_GAP;
}

function* launch(self: Foe<Works>, every: number): Script {
  for (let hand = 1; ; hand = -hand) {
    yield every;
    self.world.spawn(Skimmer, { x: self.x, y: self.y, data: { hand, worth: 0 } });
    self.world.cue('launched', self);
  }
}

/** An act ends when the Hive is down to a share of its health, and in any case after a while. */
function* act(self: Foe<Works>, name: Works['act'], downTo: number, launchEvery: number): Script {
  const end = self.age + ACT_TICKS;
  const launching = self.run(launch, launchEvery);
  self.data.act = name;
  yield () => self.hp <= downTo * self.maxHp || self.age >= end;
  launching.stop();
  self.world.cue('broke', self);
}

function* fight(self: Foe<Works>): Script {
  yield* act(self, 'swarm', 2 / 3, 2 * SECOND);
  yield* act(self, 'shield', 1 / 3, 3 * SECOND);
  // It needs a run-up, which only the ends of the field give.
  self.data.speed = 110;
  yield () => self.distanceTo(CENTRE) > 220;
  Object.assign(self.data, { act: 'ram', flies: false, exposure: 0.6 });
  self.world.cue('grounded', self);
  yield* charge(self, 4.5 * SECOND, 34);
}

export function* hive(w: World, { x, y }: Point, toughness: number): Script {
  const data = { hand: w.rng.pick([-1, 1]), orbit: bearing(CENTRE, { x, y }) };
  const task = w.spawn(Hive, { x, y, hp: Hive.hp * toughness, data }).run(fight);
  yield () => task.done;
}
