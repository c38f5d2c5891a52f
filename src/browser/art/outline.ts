import { cos, lerp, sin } from '../../index.ts';

/** A closed shape as its corners in turn: x, y, x, y and so on. */
export type Outline = readonly number[];

export function cornersOf(outline: Outline): [x: number, y: number][] {
  return Array.from({ length: outline.length / 2 }, (_, i) => [outline[2 * i], outline[2 * i + 1]]);
}

function arc(radius: number, from: number, to: number): number[] {
  const steps = Math.ceil(Math.abs(to - from) / 6);
  const angles = Array.from({ length: steps + 1 }, (_, step) => lerp(from, to, step / steps));
  return angles.flatMap((angle) => [radius * cos(angle), radius * sin(angle)]);
}

/** Makes outlines for plates. */
export const outline = {
  /** A regular polygon with a corner at the right. */
  polygon(radius: number, sides: number): Outline {
    const angles = Array.from({ length: sides }, (_, side) => (360 * side) / sides);
    return angles.flatMap((angle) => [radius * cos(angle), radius * sin(angle)]);
  },

  /** A circle about (x, y). */
  disc(radius: number, x = 0, y = 0): Outline {
    return outline.moved(outline.polygon(radius, radius > 12 ? 60 : 30), x, y);
  },

  /** A rectangle about (0, 0), with its corners cut off. */
  slab(width: number, height: number, cut = 1): Outline {
    const [x, y] = [width / 2, height / 2];
    return outline.mirrorX([x - cut, -y, x, cut - y, x, y - cut, x - cut, y]);
  },

  /** A cog whose teeth reach `radius`. */
  gear(radius: number, teeth: number, depth: number): Outline {
    const tooth = [-0.32, -0.17, 0.17, 0.32];
    return Array.from({ length: 4 * teeth }, (_, i) => {
      const angle = (360 * (Math.floor(i / 4) + tooth[i % 4])) / teeth;
      const reach = i % 4 === 1 || i % 4 === 2 ? radius : radius - depth;
      return [reach * cos(angle), reach * sin(angle)];
    }).flat();
  },

  /** Part of a ring, between two angles. */
  band(inner: number, outer: number, from: number, to: number): Outline {
    return [...arc(outer, from, to), ...arc(inner, to, from)];
  },

  /** Completes a shape whose left half mirrors its right. */
  mirrorX(half: Outline): Outline {
    return [
      ...half,
      ...cornersOf(half)
        .toReversed()
        .flatMap(([x, y]) => (x === 0 ? [] : [-x, y])),
    ];
  },

  /** Completes a shape whose top half mirrors its bottom. */
  mirrorY(half: Outline): Outline {
    return [
      ...half,
      ...cornersOf(half)
        .toReversed()
        .flatMap(([x, y]) => (y === 0 ? [] : [x, -y])),
    ];
  },

  /** The same shape, moved. */
  moved(shape: Outline, x: number, y: number): Outline {
    return shape.map((value, i) => value + (i % 2 === 0 ? x : y));
  },

  /** The same shape with its corners rounded, each from up to `reach` away. */
  rounded(shape: Outline, reach: number): Outline {
    const corners = cornersOf(shape);
    return corners.flatMap((corner, i) => {
      const [from, to] = [corners.at(i - 1) ?? corner, corners[(i + 1) % corners.length]].map(([x, y]) => {
        const share = Math.min(0.48, reach / Math.hypot(x - corner[0], y - corner[1]));
        return [lerp(corner[0], x, share), lerp(corner[1], y, share)];
      });
      return [0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((t) =>
        corner.map((middle, axis) => lerp(lerp(from[axis], middle, t), lerp(middle, to[axis], t), t)),
      );
    });
  },
};
