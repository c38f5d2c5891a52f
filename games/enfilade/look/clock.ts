import { clamp } from 'tamaya';
import type { Pen } from 'tamaya/browser';

/** How far the picture is behind the world, as a share of a tick. Whatever moves is drawn that much less far on. */
export function lagOf(pen: Pen, { tick }: { readonly tick: number }): number {
  return clamp(tick - pen.time, 0, 1);
}
