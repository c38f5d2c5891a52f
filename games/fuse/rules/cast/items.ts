// What is good for the ship: items, and fire.
import { accelerate, bullet, gravity, home } from 'tamaya';
import { Ship } from './ship.ts';

/** An item is tossed up, and then falls. */
const falling = { radius: 6, item: true, margin: 20, steps: [gravity(0.05, { topSpeed: 1.7 })] };
const drawnIn = { radius: 6, item: true, margin: 60, speed: 3, steps: [home(Ship), accelerate(0.5, { to: 12 })] };

export const PointItem = bullet('point', falling);
export const PowerItem = bullet('power', falling);
export const DrawnPoint = bullet('drawn-point', drawnIn);
export const DrawnPower = bullet('drawn-power', drawnIn);

export const POINT_ITEMS = [PointItem, DrawnPoint];
export const POWER_ITEMS = [PowerItem, DrawnPower];
export const ITEMS = [...POINT_ITEMS, ...POWER_ITEMS];

/** A bullet that has just caught, and is about to light its neighbours. */
export const Flame = bullet('flame', { radius: 5 });
/** What is left of it for a moment afterwards. */
export const Cinder = bullet('cinder', { radius: 4, speed: 0.3, lifetime: 24 });
