// A ring that contracts; spins, sweeping embers away; and whose survivors charge in turn.
import { lerp, type Point, polar, type Script, SECOND } from 'tamaya';
import { charge, fall, foe, walk } from '../foe.ts';
import { Ember } from '../gun.ts';
import { CENTRE, type World } from '../kit.ts';

export const JEWELS = 6;
export const SWEEP = 36;
const ACT_TICKS = 14 * SECOND;

export interface Setting {
  /** The bearing and the distance from the turret that a jewel keeps to. */
  seat: number;
  ring: number;
  isSweeping: boolean;
}

export const Jewel = foe<Setting>('jewel', {
  hp: 340,
  radius: 22,
  data: {
    speed: 130,
    exposure: 0.7,
    worth: 15,
    burst: { damage: 30, radius: 60 },
    seat: 0,
    ring: 160,
    isSweeping: false,
  },
  move(self, w) {
    const { seat, ring, speed, isSweeping } = self.data;
    const goal = polar(CENTRE, seat, ring);
    walk(self, w, self.angleTo(goal), Math.min(speed, 4 * self.distanceTo(goal)));
    if (isSweeping && self.age % 4 === 0) w.cancel(Ember, { within: { x: self.x, y: self.y, radius: SWEEP } });
  },
  onDeath: fall,
});

function health(w: World): number {
  return w.all(Jewel).reduce((sum, { hp, maxHp }) => sum + hp / maxHp / JEWELS, 0);
}

/** Draws the ring in and turns it, until the Crown is down to a share of its health or the act's time is up. */
function* act(w: World, [from, to]: readonly [number, number], spin: number, downTo: number): Script {
  for (let tick = 0; tick < ACT_TICKS && health(w) > downTo; tick++) {
    w.each(Jewel, ({ data }) => {
      data.ring = lerp(from, to, tick / ACT_TICKS);
      data.seat += spin * Math.min(1, tick / SECOND);
    });
    yield;
  }
  w.each(Jewel, (jewel) => w.cue('broke', jewel));
}

export function* crown(w: World, _entrance: Point, toughness: number): Script {
  for (let i = 0; i < JEWELS; i++) {
    const seat = (360 * i) / JEWELS;
    w.spawn(Jewel, { ...polar(CENTRE, seat, 350), hp: Jewel.hp * toughness, data: { seat } });
  }
  yield 2 * SECOND;
  yield* act(w, [160, 85], 0, 0.7);

  for (const { data } of w.all(Jewel)) data.isSweeping = true;
  yield* act(w, [125, 95], 0.5 * w.rng.pick([-1, 1]), 0.4);

  for (const { data } of w.all(Jewel)) Object.assign(data, { isSweeping: false, ring: 160 });
  yield SECOND;
  for (const jewel of w.all(Jewel)) {
    if (!jewel.alive) continue;
    const nextTurn = w.tick + 6 * SECOND;
    jewel.run(charge, 3 * SECOND, 50);
    yield () => !jewel.alive || w.tick >= nextTurn;
  }
}
