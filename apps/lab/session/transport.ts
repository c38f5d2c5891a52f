import { clamp, SECOND } from 'tamaya';

/** A frame that took longer than this, in ms, slows the pattern down instead of skipping through it. */
const LONGEST_FRAME = 100;

/** The timeline's playhead. */
export class Transport {
  /** In ticks. It has a fraction only while playing. */
  time = 0;
  ticks = 0;
  speed = 1;
  loops = true;
  isPlaying = false;

  get tick(): number {
    return Math.ceil(this.time);
  }

  seek(tick: number): void {
    this.isPlaying = false;
    this.time = clamp(Math.round(tick), 0, this.ticks);
  }

  /** Goes to the start, and plays on from there if it was playing. */
  rewind(): void {
    this.time = 0;
  }

  play(): void {
    if (this.time === this.ticks) this.time = 0;
    this.isPlaying = true;
  }

  pause(): void {
    this.seek(this.tick);
  }

  setLength(ticks: number): void {
    this.ticks = ticks;
    this.time = Math.min(this.time, ticks);
  }

  /** Moves on by a frame of `ms`. The last tick is always shown before it starts again or stops. */
  advance(ms: number, mayLoop: boolean): void {
    const step = (clamp(ms, 0, LONGEST_FRAME) / 1000) * SECOND * this.speed;
    if (this.time < this.ticks) this.time = Math.min(this.ticks, this.time + step);
    else if (this.loops && mayLoop) this.time = 0;
    else this.pause();
  }
}
