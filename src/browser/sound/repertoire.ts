import { Mistake } from '../../index.ts';
import type { Bank } from './bank.ts';
import { faultIn, type Recipe } from './layers.ts';
import type { Tune } from './tune.ts';

/** Notes are rendered in order, far faster than they are played, so a tune can start once this much is ready. */
const OPENING_BARS = 2;

const isPlayable = (recipe: Recipe): boolean => faultIn(recipe) === undefined;

/** Decides what the bank holds for one game: its effects, the tune that is heard and the tune that is to follow. */
export class Repertoire {
  private tunes: readonly Tune[] = [];
  private readonly unreported: unknown[] = [];

  constructor(
    private readonly bank: Bank,
    private readonly effects: readonly Recipe[],
    private readonly gameId: string,
  ) {}

  /** Renders these tunes in order and forgets all others. A layer that cannot be played is left out. */
  keep(...tunes: (Tune | undefined)[]): Promise<void> {
    this.tunes = [...new Set(tunes)].filter((tune) => tune !== undefined);
    return this.bank.fill(this.recipes().filter(isPlayable));
  }

  /** The same, for a caller that cannot wait. A file that fails is told of by `report`. */
  keepInBackground(...tunes: (Tune | undefined)[]): void {
    this.keep(...tunes).catch((error) => this.unreported.push(error));
  }

  /** Throws what has failed in the background, once. */
  report(): void {
    if (this.unreported.length > 0) throw this.unreported.shift();
  }

  /** Whether it keeps these tunes and no others. */
  keepsOnly(...tunes: (Tune | undefined)[]): boolean {
    return (
      this.tunes.every((tune) => tunes.includes(tune)) && tunes.every((tune) => !tune || this.tunes.includes(tune))
    );
  }

  isReady({ notes }: Tune): boolean {
    return notes.every(({ at, layers }) => at >= OPENING_BARS || this.bank.get(layers) || !isPlayable(layers));
  }

  /** Throws a `Mistake` if anything that it keeps cannot be played. */
  check(): void {
    const fault = this.recipes().map(faultIn).find(Boolean);
    if (fault) throw new Mistake(`${fault}, in the soundtrack of "${this.gameId}"`);
  }

  private recipes(): Recipe[] {
    return [...new Set([...this.effects, ...this.tunes.flatMap(({ notes }) => notes.map(({ layers }) => layers))])];
  }
}
