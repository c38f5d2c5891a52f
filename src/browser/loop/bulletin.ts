import type { Readout } from './readout.ts';

/** Figures are shown at most this often, in ms. Nobody reads faster, and laying out the page costs as much as the picture. */
const FIGURES_EVERY = 60;

/** Decides when the page is drawn again during a run: at once for news, and now and then for figures that keep changing. */
export class Bulletin {
  /** What the page was last told, as text. */
  private news = '';
  private figures = '';
  private figuresAt = -Infinity;

  /** Whether the page should be told. With no `now`, in ms, figures do not wait. */
  isDue({ score, rows, gauge, ...rest }: Readout, more: { news?: unknown; figures?: unknown }, now?: number): boolean {
    const news = JSON.stringify([rest, gauge?.label, more.news]);
    const figures = JSON.stringify([score, rows, gauge, more.figures]);
    const isEarly = now !== undefined && now - this.figuresAt < FIGURES_EVERY;
    if (news === this.news && (figures === this.figures || isEarly)) return false;
    if (figures !== this.figures) this.figuresAt = now ?? this.figuresAt;
    this.news = news;
    this.figures = figures;
    return true;
  }

  /** The next change of the figures answers something that the player did, and so does not wait. */
  hurry(): void {
    this.figuresAt = -Infinity;
  }
}
