import { atan2, bearing, cos, distance, type Point, sin } from '../../index.ts';
import { stillOf } from './animation.ts';
import type { Atlas } from './atlas.ts';
import { channelsOf } from './colour.ts';
import type { QuadMesh } from './gpu/quad-mesh.ts';
import { BLANK, type Recollection } from './memory.ts';
import type { Layer, Pen, Placement, ShapePlacement } from './pen.ts';
import type { Sprite } from './sprite.ts';

const PLAIN: Placement = {};
const NO_FRAME = -1;
const SHADOW_ALPHA = 0.32;
/** Tiles reach this far past the field, so that shaking shows no gap. */
const TILE_MARGIN = 8;

/** A placement in the field's own terms. Its axes are (ax, ay) and (bx, by). */
class Pose {
  x = 0;
  y = 0;
  ax = 1;
  ay = 0;
  bx = 0;
  by = 1;
  alpha = 1;
  flash = 0;
  tint = '#FFFFFF';
  layer: Layer = 'machines';
  additive: boolean | undefined = undefined;
  shadow: number | undefined = undefined;

  place(parent: Pose, placement: Placement): this {
    const { x = 0, y = 0, angle = 0, scale = 1, scaleX = 1, scaleY = 1, alpha = 1, flash = 0 } = placement;
    const { ax, ay, bx, by } = parent;
    this.x = parent.x + ax * x + bx * y;
    this.y = parent.y + ay * x + by * y;
    this.setAxes(parent, angle, scale * scaleX, scale * scaleY);
    this.alpha = parent.alpha * Math.max(0, Math.min(1, alpha));
    this.flash = Math.max(parent.flash, flash);
    this.tint = placement.tint ?? parent.tint;
    this.layer = placement.layer ?? parent.layer;
    this.additive = placement.additive ?? parent.additive;
    this.shadow = placement.shadow ?? parent.shadow;
    return this;
  }

  setAxes({ ax, ay, bx, by }: Pose, angle: number, across: number, down: number): void {
    const c = angle === 0 ? 1 : cos(angle);
    const s = angle === 0 ? 0 : sin(angle);
    this.ax = (ax * c + bx * s) * across;
    this.ay = (ay * c + by * s) * across;
    this.bx = (bx * c - ax * s) * down;
    this.by = (by * c - ay * s) * down;
  }
}

/** The pen that writes quads into the layers' meshes. */
export class QuadPen implements Pen {
  time = 0;
  calm = false;
  flashes = true;
  field: readonly [width: number, height: number] = [0, 0];
  /** What is remembered of the actor being drawn, or of the whole run, and the time by that memory's clock. */
  subject: Recollection = BLANK;
  now = 0;
  private readonly poses = [new Pose()];
  private depth = 0;
  private readonly nib = new Pose();
  private readonly shade = new Pose();

  constructor(
    private readonly atlas: Atlas,
    private readonly layers: Readonly<Record<Layer, QuadMesh>>,
  ) {}

  get calmTime(): number {
    return this.calm ? 0 : this.time;
  }

  get x(): number {
    return this.poses[this.depth].x;
  }

  get y(): number {
    return this.poses[this.depth].y;
  }

  get drift(): Point {
    return this.subject.drift;
  }

  since(cue: string): number {
    return this.now - (this.subject.cues.get(cue) ?? -Infinity);
  }

  group(placement: Placement, draw: () => void): void {
    this.poses[this.depth + 1] ??= new Pose();
    this.poses[this.depth + 1].place(this.poses[this.depth], placement);
    this.depth++;
    try {
      draw();
    } finally {
      this.depth--;
    }
  }

  draw(sprite: Sprite, placement: Placement = PLAIN): void {
    const pose = this.nib.place(this.poses[this.depth], placement);
    if (pose.alpha === 0) return;
    const still = stillOf(sprite, placement.time ?? this.time);
    const { shadow, facings } = still;
    if (shadow && pose.layer === 'machines') this.castShadow(shadow.sprite, pose.shadow ?? shadow.drop);
    const first = this.atlas.frameOf(still);
    if (facings === 1) this.write(pose, first);
    else this.writeTurned(pose, first, facings);
  }

  tile(sprite: Sprite, placement: Placement = PLAIN): void {
    const { width, height, left, top } = sprite;
    const firstAt = (shift: number, size: number): number => shift - size * Math.ceil((shift + TILE_MARGIN) / size);
    const each = { ...placement };
    for (let y = firstAt(placement.y ?? 0, height); y < this.field[1] + TILE_MARGIN; y += height) {
      for (let x = firstAt(placement.x ?? 0, width); x < this.field[0] + TILE_MARGIN; x += width) {
        each.x = x - left - this.x;
        each.y = y - top - this.y;
        this.draw(sprite, each);
      }
    }
  }

  circle(radius: number, placement: ShapePlacement = PLAIN): void {
    this.shape(radius, radius, radius, placement);
  }

  box(width: number, height: number, placement: ShapePlacement & { corner?: number } = PLAIN): void {
    this.shape(width / 2, height / 2, Math.min(placement.corner ?? 0, width / 2, height / 2), placement);
  }

  line(from: Point, to: Point, style: ShapePlacement = PLAIN): void {
    const half = (style.stroke ?? 1) / 2;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, angle: bearing(from, to), stroke: 0 };
    this.shape(distance(from, to) / 2 + half, half, half, { ...style, ...middle });
  }

  private shape(halfWidth: number, halfHeight: number, corner: number, placement: ShapePlacement): void {
    const pose = this.nib.place(this.poses[this.depth], placement);
    if (pose.alpha === 0 || halfWidth <= 0 || halfHeight <= 0) return;
    const at = this.write(pose, NO_FRAME);
    const { values } = this.layers[pose.layer].table;
    values[at + 12] = halfWidth;
    values[at + 13] = halfHeight;
    values[at + 14] = corner;
    values[at + 15] = placement.stroke ?? 0;
  }

  /** Fades from one baked facing into the next, so that the light on a turning part never jumps. */
  private writeTurned(pose: Pose, first: number, facings: number): void {
    const step = 360 / facings;
    const exact = atan2(pose.ay, pose.ax) / step + facings;
    // Two see-through copies would add up.
    const facing = pose.alpha < 1 ? Math.round(exact) : Math.floor(exact);
    pose.setAxes(pose, -step * facing, 1, 1);
    this.write(pose, first + (facing % facings));
    if (pose.alpha < 1 || exact - facing < 0.02) return;
    pose.alpha = exact - facing;
    pose.setAxes(pose, -step, 1, 1);
    this.write(pose, first + ((facing + 1) % facings));
  }

  private castShadow(silhouette: Sprite, drop: number): void {
    const shade = this.shade.place(this.nib, PLAIN);
    shade.x += 0.7 * drop;
    shade.y += drop;
    shade.alpha *= SHADOW_ALPHA;
    shade.flash = 0;
    shade.layer = 'shadows';
    this.write(shade, this.atlas.frameOf(silhouette));
  }

  private write(pose: Pose, frame: number): number {
    const mesh = this.layers[pose.layer];
    const at = mesh.add();
    const { values } = mesh.table;
    const tint = channelsOf(pose.tint);
    values[at] = pose.x;
    values[at + 1] = pose.y;
    values[at + 2] = frame;
    values[at + 3] = this.flashes ? Math.min(1, pose.flash) : 0;
    values[at + 4] = pose.ax;
    values[at + 5] = pose.ay;
    values[at + 6] = pose.bx;
    values[at + 7] = pose.by;
    values[at + 8] = tint[0] * pose.alpha;
    values[at + 9] = tint[1] * pose.alpha;
    values[at + 10] = tint[2] * pose.alpha;
    // With premultiplied colour, light that covers nothing is added.
    values[at + 11] = (pose.additive ?? pose.layer === 'glow') ? 0 : pose.alpha;
    return at;
  }
}
