import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Icon } from '../overlays.ts';
import type { Sprite } from '../stage/index.ts';
import { MOST_STARS } from '../store/format.ts';
import { MESSAGES } from '../text/strings.ts';
import { useView } from './context.ts';

function paint(canvas: HTMLCanvasElement, sprites: readonly Sprite[], longestSide: number): void {
  const left = Math.min(...sprites.map((each) => each.left));
  const top = Math.min(...sprites.map((each) => each.top));
  const width = Math.max(...sprites.map((each) => each.left + each.width)) - left;
  const height = Math.max(...sprites.map((each) => each.top + each.height)) - top;
  const scale = longestSide / Math.max(width, height);
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const ctx = canvas.getContext('2d');
  for (const sprite of sprites) {
    ctx?.save();
    ctx?.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    if (ctx) sprite.paint(ctx);
    ctx?.restore();
  }
}

/** A cabinet's sprite as an ornament, painted for about `rems` on the screen. The style sheets set its size. */
export function Picture({ icon, rems = 3 }: { icon: Icon | undefined; rems?: number }): VNode | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sprites = [icon ?? []].flat();
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, sprites, 16 * rems * Math.max(2, devicePixelRatio));
  }, [sprites.length, ...sprites]);
  return sprites.length > 0 ? <canvas ref={canvas} class="sprite" /> : null;
}

/** Stars that are earned are full and the others hollow. */
export function Stars({ count }: { count: number }): VNode {
  const { t } = useView();
  return (
    <span class="stars" role="img" aria-label={t(MESSAGES.stars(count))}>
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <svg viewBox="0 0 20 19" class={star < count ? 'lit' : undefined} aria-hidden="true">
          <path d="M10 1.5l2.5 5.6 6 .6-4.5 4.1 1.3 5.9L10 14.7l-5.3 3 1.3-5.9L1.5 7.7l6-.6z" />
        </svg>
      ))}
    </span>
  );
}
