// Gold and counts, shown where they are earned.
import { clamp } from 'tamaya';
import { bulletArt, type Fx, palette } from 'tamaya/browser';
import { numerals } from '../../art/numerals.ts';
import { HEIGHT, WIDTH } from '../rules/grid.ts';

export const coin = bulletArt.diamond(5);

/** A figure pops up, rises and fades. It keeps inside the field. */
export function announce(fx: Fx, text: string, tint: string, scale: number, ticks: number): void {
  const [across, down] = [(scale * numerals.widthOf(text)) / 2 + 4, 8 * scale];
  const x = clamp(fx.x, across, WIDTH - across) - fx.x;
  const y = clamp(fx.y, down + 12, HEIGHT - down) - fx.y;
  fx.play(ticks, (pen, progress) => {
    const pop = 1 + 0.5 * Math.max(0, 1 - (ticks * progress) / 7) ** 2;
    const placement = { x, y: y - 12 * progress * (2 - progress), scale: scale * pop, alpha: 4 * (1 - progress) };
    numerals.draw(pen, text, { ...placement, tint, layer: 'top' });
  });
}

/** Coins leap out. With a `scale`, the sum is shown too. */
export function pay(fx: Fx, gold: number, scale = 0): void {
  for (let count = 0; count < Math.min(7, Math.sqrt(gold) - 0.9); count++) {
    const aside = fx.rng.spread(5 + 3 * Math.sqrt(gold));
    fx.after(4 + 2 * count).play(34, (pen, progress) => {
      const place = { x: aside * progress, y: -70 * progress * (1 - 0.7 * progress) };
      pen.draw(coin, { ...place, scaleX: Math.cos(9 * progress), alpha: 4 * (1 - progress), layer: 'warnings' });
    });
  }
  if (scale > 0) announce(fx.at(0, -8), `+${gold}`, palette.gold, scale, 56);
}
