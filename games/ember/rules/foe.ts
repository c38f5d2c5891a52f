// What all enemies share: how they walk, how they are thrown back, and how they burst.
import { type Actor, type ActorKind, clamp, lerp, polar, type Script, SECOND } from 'tamaya';
import { actor, CENTRE, type World } from './kit.ts';
import { pay, payForSpeed } from './scoring.ts';
import { stat } from './upgrades.ts';

const SHOCK_TICKS = 8;
export const THROW_TICKS = 24;

const TRAITS = {
  /** Pixels a second. */
  speed: 15,
  /** The share of a round's damage that gets through. */
  exposure: 1,
  /** Embers do not go off under it, though a detonation reaches it. */
  flies: false,
  /** Points, before the ring and the chain. What an enemy can make without end is worth nothing. */
  worth: 1,
  burst: { damage: 15, radius: 36 },
  /** Which way it circles: 1 or −1. */
  hand: 1,
  /** It has marked a line to the turret, and will come down it. */
  isCharging: false,
  tarredUntil: 0,
  thrown: { ticksLeft: 0, reach: 0, angle: 0 },
  walked: 0,
};

export type Traits = typeof TRAITS;
export type Foe<Extra = unknown> = Actor<Traits & Extra>;
export type FoeKind<Extra = unknown> = ActorKind<Traits & Extra>;

interface FoeOptions<Extra> {
  hp: number;
  radius: number;
  data: Partial<Traits> & Extra;
  /** Moves it for a tick. By default it walks straight at the turret. */
  move?(self: Foe<Extra>, world: World): void;
  onDeath?(self: Foe<Extra>, world: World): void;
}

/** The front of a burst. It swells for a moment and hurts each enemy once, so a chain is seen to travel. */
export const Shock = actor('shock', {
  radius: 1,
  data: { damage: 0, radius: 0 },
  update(shock) {
    if (shock.age > SHOCK_TICKS) shock.remove();
    else shock.scale = (shock.data.radius * shock.age) / SHOCK_TICKS;
  },
});

/** Takes a tick's step, which tar shortens. */
export function walk(self: Foe, w: World, angle: number, speed = self.data.speed): void {
  const drag = w.tick < self.data.tarredUntil ? stat(w.state.ranks, 'tar') / 100 : 0;
  const step = (speed / SECOND) * (1 - drag);
  self.head(angle, step);
  self.data.walked += step;
}

export function march(self: Foe, w: World): void {
  walk(self, w, self.angleTo(CENTRE));
}

/** Circles inwards, `lean` degrees off the straight way. Far out it cuts in steeply, so that it stays in sight. */
export function spiral(self: Foe, w: World, lean: number): void {
  const farOut = clamp((self.distanceTo(CENTRE) - 150) / 40, 0, 1);
  walk(self, w, self.angleTo(CENTRE) + self.data.hand * lerp(lean, 25, farOut));
}

export function throwBack(self: Foe, reach: number, angle = self.angleTo(CENTRE) + 180): void {
  self.data.thrown = { ticksLeft: THROW_TICKS, reach, angle };
}

/** It slides ever more slowly, and the steps add up to the throw's reach. */
function slide(self: Foe): void {
  const { thrown } = self.data;
  const step = (2 * thrown.reach * thrown.ticksLeft--) / (THROW_TICKS * (THROW_TICKS + 1));
  self.head(self.angle, 0);
  self.moveToward(polar(self, thrown.angle, step), step);
}

/** Marks a line to the turret, stands for `warning` ticks, and then comes down it. */
export function* charge(self: Foe, warning: number, speed: number): Script {
  self.data.isCharging = true;
  self.data.speed = 0;
  self.world.cue('marked', self);
  yield warning;
  self.data.speed = speed;
  self.world.cue('charged', self);
}

/** A boss's end, if this was its last part. */
export function fall(part: Foe, w: World): void {
  if (w.count(part.kind) === 0) payForSpeed(w, part);
}

/** Defines a kind of enemy. */
export function foe<Extra extends object>(name: string, options: FoeOptions<Extra>): FoeKind<Extra> {
  const { hp, radius, data, move = march, onDeath } = options;
  return actor<Traits & Extra>(name, {
    hp,
    radius,
    data: { ...TRAITS, ...data },
    update(self, w) {
      if (self.data.thrown.ticksLeft > 0) slide(self);
      else if (self.data.isCharging) march(self, w);
      else move(self, w);
    },
    onDeath(self, w) {
      const { worth, burst } = self.data;
      const reach = (burst.radius * stat(w.state.ranks, 'burst')) / 100;
      if (worth > 0) pay(w, self, worth);
      if (reach > 0) w.spawn(Shock, { x: self.x, y: self.y, data: { damage: burst.damage, radius: reach } });
      onDeath?.(self, w);
    },
  });
}
