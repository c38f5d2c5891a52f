// Warnings of what is about to happen: entries from the side or behind, big volleys, beams and frozen bullets.
import { polar, sin } from 'tamaya';
import { effects, type Fx, type LookBuilder, outline, paint, palette, specks, sprite } from 'tamaya/browser';
import { Omen, type World } from '../rules/index.ts';
import { CENTRE } from './workshop.ts';

/** Points right. */
export const chevron = sprite(18, 30, (ctx) => {
  const shape = outline.mirrorY([7, 0, -2, 13, -7, 13, 1, 0]);
  paint.line(ctx, [...shape, shape[0], shape[1]], palette.ink, 2.4);
  paint.fill(ctx, shape, palette.ring);
});

/** Light is sucked in to where a shot is about to come from. */
function gather(fx: Fx, radius: number, ticks: number, tint: string): void {
  fx.play(ticks, (pen, progress) => {
    pen.group({ layer: 'glow', tint, alpha: 3 * progress }, () => {
      pen.circle(6 + radius * (1 - progress * progress), { stroke: 1 + progress, alpha: 0.7 });
      pen.draw(specks.glow, { scale: (radius / 30) * progress, alpha: 0.6 });
      for (let i = 0; i < 12; i++) {
        const [angle, inward] = [137.5 * i, (2 * progress + i / 12) % 1];
        pen.draw(specks.spark, {
          ...polar(CENTRE, angle, radius * (1 - inward)),
          angle: angle + 180,
          scale: radius / 70,
          alpha: 2 * inward,
        });
      }
    });
  });
}

export function showWarnings(show: LookBuilder<World>): void {
  show.sprites(chevron);
  show.actor(Omen, (pen, { angle, age }) => {
    pen.group({ angle, layer: 'warnings', alpha: (age + 1) / 6 }, () => {
      pen.draw(specks.glow, { scaleX: 2.4, scaleY: 2, tint: palette.ring, alpha: 0.35, additive: true });
      for (let i = 0; i < 3; i++) pen.draw(chevron, { x: 11 * i - 4, alpha: 0.7 + 0.3 * sin(16 * pen.time - 70 * i) });
    });
  });
  show.on('charge', (fx) => gather(fx, 120, 42, palette.ring));
  show.on('beam', (fx) => gather(fx, 40, 48, palette.ring));
  show.on('lit', (fx) => {
    effects.glint(fx, 40, palette.ivory);
    effects.light(fx, 44, palette.ring, 24);
  });
  show.on('freeze', (fx) => effects.ring(fx, 460, palette.needle, 36));
  show.on('thaw', (fx) => effects.ring(fx, 460, palette.ring, 22));
}
