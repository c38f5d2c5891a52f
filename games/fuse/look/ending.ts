// The ending: home over the cloud sea, where the festival's fireworks go up and the night at last gives way.
import { clamp, sineInOut } from 'tamaya';
import { type Fx, type LookBuilder, type Pen, palette, specks } from 'tamaya/browser';
import { firework } from '../../art/fireworks.ts';
import { ENDING_TIME, HEIGHT, MIDDLE, sceneOf, type World } from '../rules/index.ts';
import { HORIZON } from './scenery/depth.ts';

/** Ticks from a rocket's launch to its burst. */
export const CLIMB = 26;
const COLOURS = [palette.gold, palette.cyan, palette.green, palette.fire];

function launch(fx: Fx, size: number): void {
  const height = 0.8 * HEIGHT - fx.y;
  fx.play(CLIMB, (pen, progress) => {
    const left = 1 - progress;
    pen.draw(specks.spark, {
      y: height * left * left,
      angle: -90,
      scaleX: 1 + 4 * left,
      tint: palette.fire,
      layer: 'glow',
    });
  });
  const burst = fx.after(CLIMB);
  firework(burst, 60 + 42 * size, fx.rng.pick(COLOURS));
  if (size > 0) firework(burst.after(4), 24 + 24 * size, fx.rng.pick(COLOURS));
  // The clouds below take its light.
  burst.at(0, height).emit(specks.glow, {
    life: 50,
    scale: 9 + 3 * size,
    tint: palette.fire,
    alpha: 0.14,
    fade: 1,
    additive: true,
    layer: 'scars',
  });
}

function drawDawn(pen: Pen, w: World): void {
  if (sceneOf(w).part !== 'ending') return;
  const light = sineInOut(clamp((1.3 * w.state.clock) / ENDING_TIME - 0.3, 0, 1));
  pen.group({ x: MIDDLE + 30, y: HORIZON - 10, additive: true, alpha: light }, () => {
    pen.draw(specks.glow, { scaleX: 30, scaleY: 18, tint: '#7A3A28' });
    pen.draw(specks.glow, { scaleX: 18, scaleY: 4, tint: '#905A18' });
    pen.draw(specks.glow, { scaleX: 5, scaleY: 1.2, tint: '#705830' });
  });
}

export function showEnding(show: LookBuilder<World>): void {
  show.scenery(drawDawn);
  show.on('firework', (fx, { value }) => launch(fx, value));
}
