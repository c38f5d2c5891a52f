import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Icon } from '../overlays.ts';
import { blankCanvas } from '../stage/canvas.ts';
import { MOST_STARS } from '../store/format.ts';
import { MESSAGES } from '../text/strings.ts';
import { useView } from './context.ts';

/** From this size in rem, a picture is scenery: slow to paint, so it is kept, and holds up no other. */
const LARGE = 10;
const kept = new WeakMap<Icon, HTMLCanvasElement>();

function painted(icon: Icon, rems: number): HTMLCanvasElement {
  const sprites = [icon].flat();
  const left = Math.min(...sprites.map((each) => each.left));
  const top = Math.min(...sprites.map((each) => each.top));
  const width = Math.max(...sprites.map((each) => each.left + each.width)) - left;
  const height = Math.max(...sprites.map((each) => each.top + each.height)) - top;
  const scale = (16 * rems * Math.max(2, devicePixelRatio)) / Math.max(width, height);
  const ctx = blankCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  ctx.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  for (const sprite of sprites) {
    ctx.save();
    sprite.paint(ctx);
    ctx.restore();
  }
  if (rems >= LARGE) kept.set(icon, ctx.canvas);
  return ctx.canvas;
}

/** A cabinet's sprite as an ornament, painted for about `rems` on the screen. The style sheets set its size. */
export function Picture({ icon = [], rems = 3 }: { icon: Icon | undefined; rems?: number }): VNode | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sprites = [icon].flat();
  useLayoutEffect(() => {
    function show(): void {
      if (!canvas.current) return;
      const picture = kept.get(icon) ?? painted(icon, rems);
      const { width, height } = picture;
      Object.assign(canvas.current, { width, height }).getContext('2d')?.drawImage(picture, 0, 0);
    }
    if (rems < LARGE || kept.has(icon)) return show();
    const timer = setTimeout(show);
    return () => clearTimeout(timer);
  }, sprites);
  // Until it is painted, it has the shape that it will have.
  return sprites.length > 0 ? (
    <canvas ref={canvas} class="sprite" style={{ aspectRatio: sprites[0].width / sprites[0].height }} />
  ) : null;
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
