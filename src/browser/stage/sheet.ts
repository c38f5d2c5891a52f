import { Cutout, type Locate } from './cutout.ts';
import { ImageFile, type Rectangle } from './image-file.ts';
import { makeSprite, type Sprite, type SpriteOptions } from './sprite.ts';

/** How frames are cut from a sheet. Lengths are in the image's pixels, except for `shadow`. */
export interface SheetOptions extends Pick<SpriteOptions, 'pivot' | 'shadow' | 'detail' | 'pixelArt'> {
  /** The size of a cell. Cells are numbered from 0, row by row. Without it, frames are given as rectangles. */
  grid?: readonly [width: number, height: number];
  /** Pixels round the grid, and between its cells. */
  margin?: number;
  spacing?: number;
  /** Field pixels to a pixel of the image. The default is 1. */
  scale?: number;
}

/** An image that holds many sprites. Options given here take the place of the sheet's. */
export interface Sheet {
  /** The sprite in a cell of the grid, or in a rectangle. */
  frame(where: number | Rectangle, options?: SheetOptions): Sprite;
  /** The sprites in the cells from `first` to `last`. */
  frames(first: number, last: number, options?: SheetOptions): Sprite[];
}

function checkWhole(what: string, least: number, ...values: number[]): void {
  const wrong = values.findIndex((value) => !(Number.isInteger(value) && value >= least));
  if (wrong >= 0) throw new RangeError(`${what} must be whole and at least ${least}, but is ${values[wrong]}`);
}

interface Part {
  readonly size: readonly [width: number, height: number];
  readonly locate: Locate;
}

function cell(index: number, { grid, margin = 0, spacing = 0 }: SheetOptions): Part {
  if (!grid) throw new RangeError(`frame ${index} is given by its number, so its sheet needs a grid such as [16, 16]`);
  const [width, height] = grid;
  checkWhole("a frame's number", 0, index);
  checkWhole("the size of a sheet's cells", 1, width, height);
  checkWhole("a sheet's margin or spacing", 0, margin, spacing);
  const locate: Locate = (across, down) => {
    const columns = Math.floor((across - margin + spacing) / (width + spacing));
    const count = columns * Math.floor((down - margin + spacing) / (height + spacing));
    if (index >= count)
      return `has no frame ${index}: its ${across}×${down} pixels hold ${count} of ${width}×${height}`;
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return [margin + column * (width + spacing), margin + row * (height + spacing), width, height];
  };
  return { size: grid, locate };
}

function rectangle(box: Rectangle): Part {
  const [x, y, width, height] = box;
  checkWhole("a frame's x or y", 0, x, y);
  checkWhole("a frame's width or height", 1, width, height);
  const locate: Locate = (across, down) =>
    x + width <= across && y + height <= down
      ? box
      : `has no frame [${box.join(', ')}]: it is ${across}×${down} pixels`;
  return { size: [width, height], locate };
}

/** Defines a sprite sheet by the URL of its image. Cut its frames once, outside any draw function. */
export function sheet(url: string, shared: SheetOptions = {}): Sheet {
  const file = ImageFile.at(url);
  const frame: Sheet['frame'] = (where, own) => {
    const options = { ...shared, ...own };
    const { scale = 1, pixelArt = false, pivot, shadow, detail } = options;
    const { size, locate } = typeof where === 'number' ? cell(where, options) : rectangle(where);
    return makeSprite(scale * size[0], scale * size[1], new Cutout(file, pixelArt, locate), {
      pivot: pivot && [scale * pivot[0], scale * pivot[1]],
      shadow,
      detail,
    });
  };
  return {
    frame,
    frames(first, last, own) {
      checkWhole("the last frame's number", first, last);
      return Array.from({ length: last - first + 1 }, (_, i) => frame(first + i, own));
    },
  };
}
