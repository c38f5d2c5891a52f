import type { InputFrame } from '../../index.ts';
import type { Choice } from '../overlays.ts';

/** Cards answer only once this many ticks have gone by without a press, so that hammering on fire picks none. */
const QUIET = 36;

/** The player's side of a cabinet's `choice`: which card is marked, and whether a press would pick it. */
export class Chooser {
  choice: Choice | undefined = undefined;
  index = 0;
  private subject = '';
  private tick = 0;
  private quietSince = 0;

  constructor(private readonly send: (input: InputFrame) => void) {}

  get isReady(): boolean {
    return this.choice !== undefined && this.tick >= this.quietSince + QUIET;
  }

  /** Takes note of the cards that the world now calls for. */
  follow(choice: Choice | undefined, tick: number): void {
    const subject = JSON.stringify([choice?.title, choice?.options.map(({ label }) => label)]);
    if (subject !== this.subject) {
      this.index = 0;
      this.quietSince = tick;
    }
    this.choice = choice;
    this.subject = subject;
    this.tick = tick;
  }

  /** A press that was meant for the game. */
  stir(): void {
    if (!this.isReady) this.quietSince = this.tick;
  }

  /** Counts round from either end. */
  mark(index: number): void {
    const count = this.choice?.options.length;
    if (count && this.isReady) this.index = (index + count) % count;
  }

  /** Returns whether the card was picked. */
  pick(index = this.index): boolean {
    const option = this.isReady ? this.choice?.options[index] : undefined;
    this.quietSince = this.tick;
    if (!option) return false;
    this.index = index;
    this.send(option.input);
    return true;
  }
}
