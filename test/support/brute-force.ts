// Geometry that shares nothing with the engine's: shapes are polygons with a radius, and times are found by search.

/** `thing` has x, y, angle, scale and the options that its shape was made from. */
function core({ x, y, angle, scale, shape }) {
  if (shape.box) {
    const [w, h] = shape.box.map((side) => (side * scale) / 2);
    return [
      [x - w, y - h],
      [x + w, y - h],
      [x + w, y + h],
      [x - w, y + h],
    ];
  }
  const half = shape.length ? (shape.length / 2 - shape.radius) * scale : 0;
  const [dx, dy] = [Math.cos((angle * Math.PI) / 180) * half, Math.sin((angle * Math.PI) / 180) * half];
  return [
    [x - dx, y - dy],
    [x + dx, y + dy],
  ];
}

const edges = (points) => points.map((point, i) => [point, points[(i + 1) % points.length]]);
const turn = ([ax, ay], [bx, by], [px, py]) => (bx - ax) * (py - ay) - (by - ay) * (px - ax);

function toSegment([px, py], [[ax, ay], [bx, by]]) {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.max(0, Math.min(1, ((px - ax) * dx + (py - ay) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(px - ax - along * dx, py - ay - along * dy);
}

const straddles = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < -1e-9;
const holds = (polygon, point) => polygon.length === 4 && edges(polygon).every(([a, b]) => turn(a, b, point) >= 0);

function coreDistance(first, second) {
  if (holds(first, second[0]) || holds(second, first[0])) return 0;
  let least = Infinity;
  for (const e of edges(first)) {
    for (const f of edges(second)) {
      if (straddles(e, f) && straddles(f, e)) return 0;
      least = Math.min(least, toSegment(e[0], f), toSegment(f[0], e));
    }
  }
  return least;
}

/** The space between two shapes; 0 or less if they touch. */
export function gap(a, b) {
  return coreDistance(core(a), core(b)) - (a.shape.radius ?? 0) * a.scale - (b.shape.radius ?? 0) * b.scale;
}

const at = (thing, time) => ({ ...thing, x: thing.x + thing.moveX * time, y: thing.y + thing.moveY * time });
const size = ({ shape, scale }) => scale * (shape.box ? Math.hypot(...shape.box) : (shape.length ?? shape.radius));

/** When two things that move by (moveX, moveY) first come within `margin`, or `undefined`. The gap is convex in time. */
export function firstContact(a, b, margin = 0) {
  const [x, y] = [a.x - b.x, a.y - b.y];
  const way = [
    [x, y],
    [x + a.moveX - b.moveX, y + a.moveY - b.moveY],
  ];
  if (toSegment([0, 0], way) > size(a) + size(b) + margin + 1) return undefined;
  const gapAt = (time) => gap(at(a, time), at(b, time)) - margin;
  const opening = gapAt(0);
  if (opening <= 0) return 0;
  if (opening > Math.hypot(a.moveX - b.moveX, a.moveY - b.moveY)) return undefined;
  let [low, high] = [0, 1];
  for (let round = 0; round < 60; round++) {
    const third = (high - low) / 3;
    if (gapAt(low + third) <= gapAt(high - third)) high -= third;
    else low += third;
  }
  if (gapAt(high) > 0) return undefined;
  low = 0;
  for (let round = 0; round < 45; round++) {
    if (gapAt((low + high) / 2) <= 0) high = (low + high) / 2;
    else low = (low + high) / 2;
  }
  return high;
}

export function randomShape(rng, largest = 20) {
  const radius = rng.range(1, largest);
  return rng.pick([
    { radius },
    { box: [rng.range(1, 2 * largest), rng.range(1, 2 * largest)] },
    { radius: radius / 2, length: radius + rng.range(1, 4 * largest) },
  ]);
}

/** Often along an axis, where the special cases are. */
export const randomAngle = (rng) => (rng.chance(0.25) ? rng.int(0, 7) * 45 : rng.range(0, 360));
