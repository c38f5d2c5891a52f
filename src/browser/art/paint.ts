// Painting enamel machines. The light stays at the screen's upper left however the canvas is turned or mirrored.
import type { Point } from '../../index.ts';
import { fade, mix } from '../stage/colour.ts';
import type { Ctx } from '../stage/sprite.ts';
import { cornersOf, type Outline, outline } from './outline.ts';
import { type Enamel, enamel, palette } from './palette.ts';

/** The finer points of a plate. */
export interface PlateOptions {
  /** The width of its sloping edge. The default is 1.2. */
  bevel?: number;
  /** How far it stands above the plates below, on which it casts a shadow. The default is 1.2. */
  lift?: number;
  /** Paints seams, stripes and the like on it. They are clipped to it. */
  decorate?(): void;
}

/** The direction towards the light, in the canvas's present coordinates. */
function lightOf(ctx: Ctx): Point {
  const { a, b, c, d } = ctx.getTransform().inverse();
  const [x, y] = [-0.6 * a - 0.8 * c, -0.6 * b - 0.8 * d];
  return { x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
}

function trace(ctx: Ctx, points: Outline): void {
  ctx.beginPath();
  for (const [x, y] of cornersOf(points)) ctx.lineTo(x, y);
}

function gradient(blank: CanvasGradient, stops: readonly (readonly [number, string])[]): CanvasGradient {
  for (const [place, colour] of stops) blank.addColorStop(place, colour);
  return blank;
}

function tone({ shadow, body, light }: Enamel, lit: number): string {
  return lit > 0 ? mix(body, light, lit) : mix(body, shadow, -lit);
}

/** Shades each edge by how it faces the light. */
function bevelEdges(ctx: Ctx, shape: Outline, finish: Enamel, width: number): void {
  const light = lightOf(ctx);
  const corners = cornersOf(shape);
  const next = (i: number): number => (i + 1) % corners.length;
  const winding = Math.sign(
    corners.reduce((sum, [x, y], i) => sum + x * corners[next(i)][1] - y * corners[next(i)][0], 0),
  );
  const normals = corners.map(([x, y], i) => {
    const [dx, dy] = [corners[next(i)][0] - x, corners[next(i)][1] - y];
    const length = winding * Math.hypot(dx, dy) || 1;
    return { x: dy / length, y: -dx / length };
  });
  const inner = corners.map(([x, y], i) => {
    const [before, after] = [normals.at(i - 1) ?? normals[i], normals[i]];
    const mitre = width / Math.max(0.35, 1 + before.x * after.x + before.y * after.y);
    return [x - (before.x + after.x) * mitre, y - (before.y + after.y) * mitre];
  });
  ctx.lineWidth = 0.15;
  for (const [i, normal] of normals.entries()) {
    const lit = normal.x * light.x + normal.y * light.y;
    ctx.fillStyle = ctx.strokeStyle = tone(finish, lit);
    trace(ctx, [...corners[i], ...corners[next(i)], ...inner[next(i)], ...inner[i]]);
    ctx.fill();
    ctx.stroke();
  }
}

function faceOf(ctx: Ctx, shape: Outline, finish: Enamel): CanvasGradient {
  const { x, y } = lightOf(ctx);
  const depths = cornersOf(shape).map((corner) => corner[0] * x + corner[1] * y);
  const [near, far] = [Math.max(...depths), Math.min(...depths)];
  return gradient(ctx.createLinearGradient(near * x, near * y, far * x, far * y), [
    [0, tone(finish, 0.5)],
    [0.36, tone(finish, 0.16)],
    [0.4, finish.body],
    [1, tone(finish, -0.55)],
  ]);
}

/** Brushes for a sprite's paint function. */
export const paint = {
  /** A bevelled, lit plate with a dark outline. */
  plate(ctx: Ctx, shape: Outline, finish: Enamel, { bevel = 1.2, lift = 1.2, decorate }: PlateOptions = {}): void {
    const { a, b } = ctx.getTransform();
    const drop = lift * Math.hypot(a, b);
    ctx.save();
    trace(ctx, shape);
    ctx.closePath();
    ctx.save();
    ctx.globalCompositeOperation = 'source-atop';
    Object.assign(ctx, { shadowColor: fade(palette.ink, 0.7), shadowBlur: drop });
    Object.assign(ctx, { shadowOffsetX: 0.6 * drop, shadowOffsetY: 0.9 * drop });
    ctx.fill();
    ctx.restore();
    ctx.strokeStyle = palette.ink;
    ctx.lineWidth = 0.6 + 0.5 * Math.min(bevel, 2);
    ctx.stroke();
    ctx.fillStyle = faceOf(ctx, shape, finish);
    ctx.fill();
    ctx.clip();
    decorate?.();
    bevelEdges(ctx, shape, finish, bevel);
    ctx.restore();
  },

  /** A flat shape. */
  fill(ctx: Ctx, shape: Outline, colour: string | CanvasGradient): void {
    trace(ctx, shape);
    ctx.fillStyle = colour;
    ctx.fill();
  },

  /** A plain line through some points. */
  line(ctx: Ctx, points: Outline, colour: string | CanvasGradient, width: number): void {
    trace(ctx, points);
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    ctx.stroke();
  },

  /** A groove through some points, whose far lip catches the light. */
  seam(ctx: Ctx, points: Outline, width = 0.55): void {
    const { x, y } = lightOf(ctx);
    paint.line(ctx, outline.moved(points, -x * width, -y * width), fade(palette.ivory, 0.3), width);
    paint.line(ctx, points, fade(palette.ink, 0.75), width);
  },

  /** A polished ball: small for a rivet, large for a dome. */
  dome(ctx: Ctx, x: number, y: number, radius: number, finish: Enamel = enamel.brass): void {
    const light = lightOf(ctx);
    const [shineX, shineY] = [x + 0.45 * radius * light.x, y + 0.45 * radius * light.y];
    paint.fill(ctx, outline.disc(radius + Math.min(0.6, radius / 3), x, y), palette.ink);
    const shading = gradient(ctx.createRadialGradient(shineX, shineY, 0, shineX, shineY, 1.5 * radius), [
      [0, finish.light],
      [0.4, finish.body],
      [1, finish.shadow],
    ]);
    paint.fill(ctx, outline.disc(radius, x, y), shading);
  },

  /** A glowing lens in a socket. */
  eye(ctx: Ctx, x: number, y: number, radius: number, colour: string = palette.fire): void {
    const light = lightOf(ctx);
    paint.fill(ctx, outline.disc(1.2 * radius + 0.4, x, y), palette.ink);
    const iris = gradient(ctx.createRadialGradient(x, y, 0, x, y, radius), [
      [0, '#FFFBEF'],
      [0.3, mix(colour, '#FFFFFF', 0.5)],
      [0.62, colour],
      [1, mix(colour, palette.ink, 0.6)],
    ]);
    paint.fill(ctx, outline.disc(radius, x, y), iris);
    const shine = outline.disc(0.17 * radius, x + 0.62 * radius * light.x, y + 0.62 * radius * light.y);
    paint.fill(ctx, shine, '#FFFFFFC0');
    paint.glow(ctx, x, y, 1.9 * radius, colour, 0.4);
  },

  /** A soft round light, or with a dark colour a soft shadow. */
  glow(ctx: Ctx, x: number, y: number, radius: number, colour: string, alpha = 1): void {
    const stops = [0, 0.15, 0.3, 0.45, 0.6, 0.8, 1].map((t) => [t, fade(colour, alpha * (1 - t * t) ** 3)] as const);
    ctx.fillStyle = gradient(ctx.createRadialGradient(x, y, 0, x, y, radius), stops);
    ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  },

  /** A gradient through evenly spaced colours, to fill or draw lines with. */
  blend(ctx: Ctx, [x0, y0, x1, y1]: Outline, ...colours: readonly string[]): CanvasGradient {
    const stops = colours.map((colour, i) => [i / (colours.length - 1), colour] as const);
    return gradient(ctx.createLinearGradient(x0, y0, x1, y1), stops);
  },

  /** Paints something about a place, turned by `angle` degrees. */
  at(ctx: Ctx, { x, y }: Point, angle: number, draw: () => void): void {
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate((angle * Math.PI) / 180);
    draw();
    ctx.restore();
  },

  /** Paints something, and then its mirror image across the x or the y axis. */
  mirrored(ctx: Ctx, flip: 'x' | 'y', draw: () => void): void {
    for (const side of [1, -1]) {
      ctx.save();
      ctx.scale(flip === 'x' ? side : 1, flip === 'y' ? side : 1);
      draw();
      ctx.restore();
    }
  },

  /** Paints something several times, evenly round (0, 0). */
  around(ctx: Ctx, count: number, draw: (index: number) => void): void {
    for (let index = 0; index < count; index++) {
      ctx.save();
      ctx.rotate((2 * Math.PI * index) / count);
      draw(index);
      ctx.restore();
    }
  },
};
