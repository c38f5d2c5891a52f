// What the stage and the boss fight share: the controls, the state, the items and the enemies' bullets.
import { accelerate, bullet, button, kit, stick, type WorldOf } from 'tamaya';

export const fight = kit({
  input: { move: stick(), fire: button({ every: 6 }) },
  state: { score: 0, graze: 0, power: 0, lives: 5, downUntil: 0, bossImmune: false },
});
export type World = WorldOf<typeof fight>;

export const FULL_POWER = 10;

// Slowing from −3 to 0 at this rate is a hop of 36.
const item = { item: true, radius: 16, speed: -3, steps: [accelerate(0.12, { to: 1.5 })], margin: 100 };
export const PointItem = bullet('point', item);
export const PowerItem = bullet('power', item);
export const ITEMS = [PointItem, PowerItem];

export const Orb = bullet('orb', { radius: 10, speed: 2.4, margin: 20 });
export const Pellet = bullet('pellet', { radius: 3, speed: 2.2 });
export const Needle = bullet('needle', { radius: 2, speed: 3.4 });
export const HAZARDS = [Orb, Pellet, Needle];
