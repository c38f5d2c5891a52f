import { SECOND } from '../../index.ts';

/** After a longer stall the game falls behind the wall clock, rather than run on where nobody could react. */
const MOST_FRAMES_OWED = 8;

/** Turns the times of drawn frames into fixed ticks. */
export class Clock {
  private last: number | undefined = undefined;
  /** Starting half way keeps the jitter of a 60 Hz screen from giving no tick in one frame and two in the next. */
  private owed = 0.5;
  private stopLeft = 0;
  private stopped = false;

  /** How far the picture is from the previous tick to the latest. */
  get alpha(): number {
    return this.stopped || this.stopLeft > 0 ? 1 : this.owed;
  }

  /** Calls `tick` for each tick that is due at `now`, in ms. It returns the frames of hit-stop that it wants. */
  advance(now: number, speed: number, tick: () => number): void {
    const frames = ((now - (this.last ?? now)) * SECOND) / 1000;
    this.last = now;
    this.owed += Math.min(Math.max(frames, 0), MOST_FRAMES_OWED) * speed;
    while (this.owed >= 1) {
      this.owed--;
      this.stopped = this.stopLeft > 0;
      this.stopLeft = this.stopped ? this.stopLeft - 1 : tick();
    }
  }

  /** Shows exactly the latest tick until the next one. */
  stop(): void {
    this.stopped = true;
  }

  /** Rests and stops. */
  hold(): void {
    this.rest();
    this.stop();
  }

  /** The time until the next `advance` does not count. */
  rest(): void {
    this.last = undefined;
  }
}
