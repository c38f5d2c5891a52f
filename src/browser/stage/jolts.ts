import { clamp, type Point, polar } from '../../index.ts';

const MOST_SHAKE = 6;
const SHAKE_DECAY = 0.88;
/** More than a third of a second, so that no second holds four flashes. */
const FLASH_GAP = 21;
const FLASH_TICKS = 12;
const BRIGHTEST_FLASH = 0.4;
const CENTRE: Point = { x: 0, y: 0 };

/** Shake and flashes of the whole field, kept within limits whatever a look asks for. */
export class Jolts {
  private shaken = { at: 0, pixels: 0 };
  private flashed = { at: -Infinity, strength: 0 };

  shake(pixels: number, time: number): void {
    if (pixels > this.reach(time)) this.shaken = { at: time, pixels: Math.min(pixels, MOST_SHAKE) };
  }

  flash(strength: number, time: number): void {
    if (time - this.flashed.at >= FLASH_GAP) this.flashed = { at: time, strength: clamp(strength, 0, 1) };
  }

  offset(time: number): Point {
    const reach = this.reach(time);
    // Turning by the golden angle each tick never repeats, and looks like chance.
    return reach < 0.1 ? CENTRE : polar(CENTRE, 137.5 * time, reach);
  }

  brightness(time: number): number {
    const left = Math.max(0, 1 - (time - this.flashed.at) / FLASH_TICKS);
    return BRIGHTEST_FLASH * this.flashed.strength * left * left;
  }

  private reach(time: number): number {
    return this.shaken.pixels * SHAKE_DECAY ** (time - this.shaken.at);
  }
}
