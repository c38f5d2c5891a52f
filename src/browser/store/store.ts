import * as v from 'valibot';
import {
  type ChosenSettings,
  type Course,
  DEFAULT_SETTINGS,
  type Entry,
  isSameCourse,
  RunRecord,
  type Saved,
  type Settings,
  VERSION,
} from './format.ts';
import { type Change, Ledger, type Shelf } from './ledger.ts';
import { Library } from './library.ts';

/** What an import did. */
export interface Merged {
  records: number;
  settings: number;
  /** Settings of the file that gave way to a different choice made here. */
  kept: number;
}

/** A record's key is its content, so that two tabs never write to one key and a second import adds nothing. */
function keyOf(record: RunRecord): string {
  return `record:${JSON.stringify(v.keyof(RunRecord).options.map((field) => record[field]))}`;
}

/** A win that went on into endless play is put on record twice, under one date. The longer stands for both. */
function latestOfEach(records: readonly RunRecord[]): RunRecord[] {
  const runOf = ({ game, seed, date, outcome }: RunRecord): string => [game, seed, date, outcome].join();
  const wins = records.filter(({ outcome }) => outcome === 'won').sort((a, b) => a.ticks - b.ticks);
  const longest = new Map(wins.map((record) => [runOf(record), record.ticks]));
  return records.filter((record) => record.ticks >= (longest.get(runOf(record)) ?? 0));
}

/** Settings, records and replays. Each is an entry of its own, so that damage or another tab can touch no other. */
export class Store {
  settings: Settings = DEFAULT_SETTINGS;
  readonly library: Library;
  private readonly ledger: Ledger;
  private chosen: ChosenSettings = {};
  private readonly records = new Map<string, RunRecord>();
  private sorted: readonly RunRecord[] | undefined = undefined;

  constructor(shelf: Shelf, onChange: () => void) {
    this.ledger = new Ledger(shelf, onChange);
    this.library = new Library(this.ledger, () => this.load());
  }

  /** Whether the last attempt to use the storage failed. Everything still works until the page is closed. */
  get failing(): boolean {
    return this.ledger.failing;
  }

  /** How many stored entries are damaged, or from a newer version. */
  get unreadable(): number {
    return this.ledger.unreadable.size;
  }

  get saved(): Saved {
    return { settings: this.chosen, records: [...this.records.values()] };
  }

  /** One game's records on a course, best first; of equals, the oldest. */
  ranking(game: string, course: Course): RunRecord[] {
    this.sorted ??= latestOfEach(this.saved.records).sort(
      (a, b) => b.score - a.score || Date.parse(a.date) - Date.parse(b.date),
    );
    return this.sorted.filter((record) => record.game === game && isSameCourse(record, course));
  }

  /** The most stars that have been earned on a course. */
  stars(game: string, course: Course): number {
    return this.ranking(game, course).reduce((most, { stars = 0 }) => Math.max(most, stars), 0);
  }

  /** Reads what is stored, which another tab may have added to, and stores whatever is still unsaved. */
  load(): Promise<void> {
    return this.ledger.load((entries) => {
      for (const entry of entries) this.take(entry);
      this.library.take(entries);
    });
  }

  choose(settings: ChosenSettings): Promise<void> {
    return this.add({ settings, records: [] });
  }

  addRecord(record: RunRecord): Promise<void> {
    return this.add({ settings: {}, records: [record] });
  }

  /** Adds what an exported file holds. It removes nothing, and overrules no setting that was chosen here. */
  async merge(saved: Saved): Promise<Merged> {
    await this.load();
    const here = new Map(Object.entries(this.chosen));
    const offered = Object.entries(saved.settings);
    const fresh = offered.filter(([name]) => !here.has(name));
    const kept = offered.filter(
      ([name, value]) => here.has(name) && JSON.stringify(here.get(name)) !== JSON.stringify(value),
    );
    const before = this.records.size;
    await this.add({ settings: Object.fromEntries(fresh), records: saved.records });
    return { records: this.records.size - before, settings: fresh.length, kept: kept.length };
  }

  private add({ settings, records }: Saved): Promise<void> {
    const change = (key: string, entry: Entry): Change => [this.ledger.freeKey(key), this.take(entry)];
    return this.ledger.write([
      ...Object.entries(settings).map(([name, value]) =>
        change(`setting:${name}`, { version: VERSION, settings: { [name]: value } }),
      ),
      ...records.map((record) => change(keyOf(record), { version: VERSION, record })),
    ]);
  }

  private take(entry: Entry): Entry {
    if ('record' in entry) {
      this.records.set(keyOf(entry.record), entry.record);
      this.sorted = undefined;
    } else if ('settings' in entry) {
      this.chosen = { ...this.chosen, ...entry.settings };
      this.settings = { ...DEFAULT_SETTINGS, ...this.chosen };
    }
    return entry;
  }
}
