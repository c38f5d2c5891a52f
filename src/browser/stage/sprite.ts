import { blankCanvas } from './canvas.ts';
import { Cutout } from './cutout.ts';
import { ImageFile } from './image-file.ts';

/** What a sprite is painted on. */
export type Ctx = CanvasRenderingContext2D;

/** Paints a sprite in field pixels, with (0, 0) at its pivot. It may be called again at any size. */
export type Paint = (ctx: Ctx) => void;

/** The finer points of a sprite. */
export interface SpriteOptions {
  /** Where (0, 0) is, from the top left corner. It turns about this point. The default is the centre. */
  pivot?: readonly [x: number, y: number];
  /** On the `machines` layer it casts a soft shadow this far down and to the right. */
  shadow?: number;
  /** For a part that turns: it is baked at this many angles, so that its light stays at the upper left. */
  facings?: number;
  /** Multiplies the resolution at which it is baked. Clouds and glows need only 0.25. */
  detail?: number;
  /** For an image: its pixels stay square and sharp when it is enlarged. */
  pixelArt?: boolean;
}

/** A picture, painted by code or cut from an image, that is baked into the atlas. */
export interface Sprite {
  readonly type: 'sprite';
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly facings: number;
  readonly detail: number;
  readonly shadow: { readonly sprite: Sprite; readonly drop: number } | undefined;
  readonly paint: Paint;
  /** What it shows, if that is from an image file. */
  readonly cutout: Cutout | undefined;
  /** What it runs through, if it is an animation. All else is then that of its first frame. */
  readonly reel: { readonly frames: readonly Sprite[]; readonly ticks: number; readonly loop: boolean } | undefined;
}

/** Sprites in any nesting of lists and objects, such as a whole module. Whatever else is in there is skipped. */
export type Sprites = Sprite | object;

const SHADOW_BLUR = 4;

function silhouette({ left, top, width, height, paint }: Sprite): Sprite {
  const room = 1.5 * SHADOW_BLUR;
  const paintBlurred: Paint = (ctx) => {
    const solid = blankCanvas(Math.ceil(width), Math.ceil(height));
    solid.translate(-left, -top);
    paint(solid);
    // Safari has no canvas filters, so the shape is drawn out of sight and only its shadow lands here.
    const density = ctx.getTransform().a;
    const away = width + 4 * room;
    ctx.shadowColor = '#070B1A';
    ctx.shadowBlur = SHADOW_BLUR * density;
    ctx.shadowOffsetX = away * density;
    ctx.drawImage(solid.canvas, left - away, top);
  };
  return sprite(width + 2 * room, height + 2 * room, paintBlurred, { pivot: [room - left, room - top], detail: 0.25 });
}

export function makeSprite(width: number, height: number, art: Paint | Cutout, options: SpriteOptions): Sprite {
  const { pivot = [width / 2, height / 2], shadow, facings = 1, detail = 1 } = options;
  for (const [name, value] of Object.entries({ width, height, facings, detail })) {
    if (!(value > 0 && value < Infinity)) throw new RangeError(`a sprite's ${name} must be above 0, but is ${value}`);
  }
  const bare: Sprite = {
    type: 'sprite',
    left: -pivot[0],
    top: -pivot[1],
    width,
    height,
    facings: Math.ceil(facings),
    detail,
    shadow: undefined,
    paint: art instanceof Cutout ? (ctx) => art.paint(ctx, [-pivot[0], -pivot[1], width, height]) : art,
    cutout: art instanceof Cutout ? art : undefined,
    reel: undefined,
  };
  return shadow === undefined ? bare : { ...bare, shadow: { sprite: silhouette(bare), drop: shadow } };
}

/**
 * Defines a sprite of a size in field pixels, from a function that paints it or from the URL of an image, which is
 * stretched to fit. Define it once, outside any draw function.
 */
export function sprite(width: number, height: number, art: Paint | string, options: SpriteOptions = {}): Sprite {
  const source = typeof art === 'function' ? art : new Cutout(ImageFile.at(art), options.pixelArt ?? false);
  return makeSprite(width, height, source, options);
}

function isStill(value: object): value is Sprite {
  return 'type' in value && value.type === 'sprite' && !(value as Sprite).reel;
}

export function spritesIn(tree: Sprites): Sprite[] {
  // A set visits what is added to it on the way, and nothing twice.
  const found = new Set<object>([tree]);
  for (const branch of found) {
    for (const value of Object.values(branch)) if (typeof value === 'object' && value !== null) found.add(value);
  }
  return [...found].filter(isStill);
}
