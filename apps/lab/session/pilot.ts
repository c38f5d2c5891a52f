import { hypot, type Point } from 'tamaya';
import { SHIP_SPEED } from 'tamaya/bots';

const DIRECTIONS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['KeyA', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['KeyD', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['KeyW', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
  ['KeyS', { x: 0, y: 1 }],
]);
const FOCUSED_SHARE = 0.5;

/** The way that a key points, by its `code`. */
export function directionOf(code: string): Point | undefined {
  return DIRECTIONS.get(code);
}

/** Turns keys and dragging into the ship's stick. */
export class Pilot {
  isFocused = false;
  private readonly held = new Set<string>();
  /** A tap that is over before the next tick still counts for that tick. */
  private readonly tapped = new Set<string>();
  /** How far a finger has moved that the ship has not yet followed. */
  private owed: Point = { x: 0, y: 0 };

  press(code: string): void {
    this.held.add(code);
    this.tapped.add(code);
  }

  release(code: string): void {
    this.held.delete(code);
  }

  drag(x: number, y: number): void {
    this.owed = { x: this.owed.x + x, y: this.owed.y + y };
  }

  letGo(): void {
    this.held.clear();
    this.tapped.clear();
    this.owed = { x: 0, y: 0 };
  }

  /** The stick for one more tick. */
  next(): Point {
    const keys = [...new Set([...this.held, ...this.tapped])].flatMap((code) => directionOf(code) ?? []);
    this.tapped.clear();
    if (keys.length > 0) {
      const [x, y] = [keys.reduce((sum, key) => sum + key.x, 0), keys.reduce((sum, key) => sum + key.y, 0)];
      const scale = (this.isFocused ? FOCUSED_SHARE : 1) / Math.max(1, hypot(x, y));
      return { x: x * scale, y: y * scale };
    }
    const reach = Math.max(SHIP_SPEED, hypot(this.owed.x, this.owed.y));
    const stick = { x: this.owed.x / reach, y: this.owed.y / reach };
    this.drag(-SHIP_SPEED * stick.x, -SHIP_SPEED * stick.y);
    return stick;
  }
}
