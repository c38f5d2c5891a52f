// Gold and counts, shown where they are earned.
import { clamp, distance, type Point } from 'tamaya';
import { bulletArt, type Fx, numerals, palette } from 'tamaya/browser';
import { HEIGHT, WIDTH } from '../rules/grid.ts';
import type { World } from '../rules/kit.ts';

export const coin = bulletArt.diamond(5);

/** At this scale, figures are as tall as 14 px text even where a tile is 23 px, as on a phone that lies on its side. */
export const LEGIBLE = 1.55;

/** Room at the top of the field for a figure to rise in, under a boss's gauge. */
const HEADROOM = 34;

/** A figure to show on the field. */
export interface Figure {
  readonly text: string;
  readonly tint: string;
  /** Of two that are nearer than `room`, only the larger is shown. */
  readonly scale: number;
  readonly room?: number;
  readonly ticks: number;
}

interface Shown extends Point {
  readonly scale: number;
  until: number;
}

const shownIn = new WeakMap<World, Shown[]>();

/** A figure pops up, rises and fades. It keeps inside the field, and never lies on another. */
export function announce(fx: Fx, w: World, { text, tint, scale, ticks, room = 40 }: Figure): void {
  const [across, down] = [(scale * numerals.widthOf(text)) / 2 + 4, 8 * scale];
  const place = { x: clamp(fx.x, across, WIDTH - across), y: clamp(fx.y, down + HEADROOM, HEIGHT - down) };
  const shown = (shownIn.get(w) ?? []).filter(({ until }) => until > w.tick);
  const rivals = shown.filter((other) => distance(other, place) < room);
  if (rivals.some((rival) => rival.scale > scale)) return;
  for (const rival of rivals) rival.until = 0;
  const self = { ...place, scale, until: w.tick + ticks };
  shownIn.set(w, [...shown, self]);
  fx.to(place).play(ticks, (pen, progress) => {
    if (self.until === 0) return;
    const pop = 1 + 0.4 * Math.max(0, 1 - (ticks * progress) / 7) ** 2;
    const placement = { y: -12 * progress * (2 - progress), scale: scale * pop, alpha: 4 * (1 - progress) };
    numerals.draw(pen, text, { ...placement, tint, layer: 'top' });
  });
}

/** Coins leap out: more of them for more gold. */
export function scatterCoins(fx: Fx, gold: number): void {
  for (let count = 0; count < Math.min(7, Math.sqrt(gold) - 0.9); count++) {
    const aside = fx.rng.spread(5 + 3 * Math.sqrt(gold));
    fx.after(4 + 2 * count).play(34, (pen, progress) => {
      const place = { x: aside * progress, y: -70 * progress * (1 - 0.7 * progress) };
      pen.draw(coin, { ...place, scaleX: Math.cos(9 * progress), alpha: 4 * (1 - progress), layer: 'warnings' });
    });
  }
}

/** Coins, and their sum. */
export function pay(fx: Fx, w: World, gold: number): void {
  scatterCoins(fx, gold);
  announce(fx.at(0, -8), w, { text: `+${gold}`, tint: palette.gold, scale: LEGIBLE + gold / 400, ticks: 56 });
}
