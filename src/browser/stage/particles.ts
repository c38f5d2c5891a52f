import { cos, type Rng, sin } from '../../index.ts';
import type { Particles, Spread } from './fx.ts';
import type { Pen } from './pen.ts';
import type { Sprite } from './sprite.ts';

/** Something that is drawn for a while. */
export interface Clip {
  readonly ticks: number;
  draw(pen: Pen, progress: number): void;
}

const ANY_WAY: Spread = [0, 360];
const STILL = { x: 0, y: 0 };

/** One particle of a spray. Its path is a formula of its age, so it needs no updating and is smooth at any rate. */
export function particle(sprite: Sprite, spray: Particles, rng: Rng): Clip {
  const pick = (spread: Spread): number => (typeof spread === 'number' ? spread : rng.range(spread[0], spread[1]));
  const { drag = 0, wind = STILL, grow = 1, alpha = 1, fade = 0.6, tint, layer, additive } = spray;
  const ticks = pick(spray.life);
  const heading = pick(spray.angle ?? ANY_WAY);
  const speed = pick(spray.speed ?? 0);
  const offset = pick(spray.offset ?? 0);
  const scale = pick(spray.scale ?? 1);
  const rotation = pick(spray.rotation ?? heading);
  const spin = pick(spray.spin ?? 0);
  const [dx, dy] = [cos(heading), sin(heading)];
  return {
    ticks,
    draw(pen, progress) {
      const age = progress * ticks;
      const flown = offset + speed * (drag > 0 ? (1 - Math.exp(-drag * age)) / drag : age);
      pen.draw(sprite, {
        x: dx * flown + wind.x * age,
        y: dy * flown + wind.y * age,
        angle: rotation + spin * age,
        scale: scale * (1 + (grow - 1) * progress * (2 - progress)),
        alpha: alpha * Math.min(1, (1 - progress) / fade),
        tint: typeof tint === 'object' ? tint[Math.floor(progress * tint.length)] : tint,
        time: age,
        layer,
        additive,
      });
    },
  };
}
