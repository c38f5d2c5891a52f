import type { Run } from 'tamaya';
import { MOST_PATH_SEGMENTS } from '../sandbox/protocol.ts';

const MOST_TRAILS = 3000;
/** A trail gets a new corner when its bullet has turned by about this many radians. */
const BEND = 0.12;
/** Older corners are forgotten, so that a bullet that circles for ever does not crowd out the rest. */
const MOST_CORNERS = 48;

interface Trail {
  /** As x and y in turn. The last corner moves on with the bullet while that flies straight. */
  readonly corners: number[];
  flock: number;
  vx: number;
  vy: number;
  seenAt: number;
}

/** Where the bullets that are still flying have been. */
export class Trails {
  private readonly trails = new Map<number, Trail>();

  record({ world, bullets }: Run): void {
    const { trails } = this;
    const { tick } = world;
    for (const [flock, { kind }] of bullets.entries()) {
      if (kind.form === 'beam') continue;
      world.each(kind, ({ id, x, y, vx, vy }) => {
        const trail = trails.get(id);
        if (trail) {
          extend(trail, x, y, vx, vy);
          trail.flock = flock;
          trail.seenAt = tick;
        } else if (trails.size < MOST_TRAILS && (vx !== 0 || vy !== 0)) {
          // What stands still, such as a laser's tail, has no path yet.
          trails.set(id, { corners: [x, y, x, y], flock, vx, vy, seenAt: tick });
        }
      });
    }
    for (const [id, { seenAt }] of trails) if (seenAt < tick) trails.delete(id);
  }

  /** Five numbers for each straight piece: its two ends and its flock. The oldest bullets come first. */
  segments(): Float32Array<ArrayBuffer> {
    const values: number[] = [];
    for (const { corners, flock } of this.trails.values()) {
      if (values.length / 5 + corners.length / 2 > MOST_PATH_SEGMENTS) break;
      for (let at = 2; at < corners.length; at += 2)
        values.push(corners[at - 2], corners[at - 1], corners[at], corners[at + 1], flock);
    }
    return new Float32Array(values);
  }
}

function extend(trail: Trail, x: number, y: number, vx: number, vy: number): void {
  const { corners } = trail;
  corners[corners.length - 2] = x;
  corners[corners.length - 1] = y;
  const isStill = vx === 0 && vy === 0;
  if (isStill || Math.abs(vx * trail.vy - vy * trail.vx) < BEND * (vx * trail.vx + vy * trail.vy)) return;
  if (corners.push(x, y) > 2 * MOST_CORNERS) corners.splice(0, 2);
  trail.vx = vx;
  trail.vy = vy;
}
