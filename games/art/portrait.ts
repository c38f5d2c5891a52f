// Still pictures of things that are drawn with a pen, for menus and cards.
import type { Point } from 'tamaya';
import { type Pen, type Placement, type ShapePlacement, type Sprite, sprite } from 'tamaya/browser';

/** Light, shadow and smoke need the stage's tints and blending, so a portrait leaves them out. */
const LEFT_OUT = ['glow', 'shadows', 'explosions'];

/** A pen that paints straight onto a canvas, at rest and untinted but for its plain shapes. */
class CanvasPen implements Pen {
  readonly time = 0;
  readonly calmTime = 0;
  readonly calm = true;
  readonly flashes = false;
  readonly x = 0;
  readonly y = 0;
  readonly drift = { x: 0, y: 0 };

  constructor(private readonly ctx: CanvasRenderingContext2D) {}

  since(): number {
    return Infinity;
  }

  group(placement: Placement, draw: () => void): void {
    const { x = 0, y = 0, angle = 0, scale = 1, scaleX = 1, scaleY = 1, alpha = 1, tint, layer, additive } = placement;
    if (additive || alpha <= 0 || (layer && LEFT_OUT.includes(layer))) return;
    const { ctx } = this;
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate((angle * Math.PI) / 180);
    ctx.scale(scale * scaleX, scale * scaleY);
    ctx.globalAlpha *= Math.min(1, alpha);
    if (tint) ctx.fillStyle = ctx.strokeStyle = tint;
    draw();
    ctx.restore();
  }

  draw({ paint }: Sprite, placement: Placement = {}): void {
    this.group(placement, () => paint(this.ctx));
  }

  /** Drifting layers are no part of a portrait. */
  tile(): void {}

  circle(radius: number, placement: ShapePlacement = {}): void {
    this.box(2 * radius, 2 * radius, { ...placement, corner: radius });
  }

  box(width: number, height: number, placement: ShapePlacement & { corner?: number } = {}): void {
    this.shape(placement, () => this.ctx.roundRect(-width / 2, -height / 2, width, height, placement.corner));
  }

  line(from: Point, to: Point, style: ShapePlacement = {}): void {
    this.shape({ stroke: 1, ...style }, () => {
      for (const { x, y } of [from, to]) this.ctx.lineTo(x, y);
    });
  }

  private shape(placement: ShapePlacement, trace: () => void): void {
    const { ctx } = this;
    this.group(placement, () => {
      ctx.beginPath();
      trace();
      if (placement.stroke) Object.assign(ctx, { lineWidth: placement.stroke }).stroke();
      else ctx.fill();
    });
  }
}

/** A sprite of whatever `draw` draws about its middle, so that an icon never differs from the thing itself. */
export function portrait(width: number, height: number, draw: (pen: Pen) => void): Sprite {
  return sprite(width, height, (ctx) => {
    ctx.lineJoin = ctx.lineCap = 'round';
    draw(new CanvasPen(ctx));
  });
}
