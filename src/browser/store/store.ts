import * as v from 'valibot';
import {
  type ChosenSettings,
  DEFAULT_SETTINGS,
  Entry,
  RunRecord,
  type Saved,
  type Settings,
  VERSION,
} from './format.ts';

/** Where entries are kept. `setMany` writes all or nothing. */
export interface Shelf {
  entries(): Promise<[key: unknown, value: unknown][]>;
  setMany(entries: [key: string, value: Entry][]): Promise<void>;
}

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

/** Settings and records. Each is an entry of its own, so that damage or another tab can touch no other. */
export class Store {
  settings: Settings = DEFAULT_SETTINGS;
  /** Whether the last attempt to use the storage failed. Everything still works until the page is closed. */
  failing = false;
  private chosen: ChosenSettings = {};
  private readonly records = new Map<string, RunRecord>();
  private sorted: readonly RunRecord[] | undefined = undefined;
  private readonly unsaved = new Map<string, Entry>();
  private unreadableKeys = new Set<unknown>();
  private queue = Promise.resolve();

  constructor(
    private readonly shelf: Shelf,
    private readonly onChange: () => void,
  ) {}

  /** How many stored entries are damaged, or from a newer version. */
  get unreadable(): number {
    return this.unreadableKeys.size;
  }

  get saved(): Saved {
    return { settings: this.chosen, records: [...this.records.values()] };
  }

  /** One game's records, best first; of equals, the oldest. */
  ranking(game: string, difficulty: string): RunRecord[] {
    this.sorted ??= this.saved.records.sort((a, b) => b.score - a.score || Date.parse(a.date) - Date.parse(b.date));
    return this.sorted.filter((record) => record.game === game && record.difficulty === difficulty);
  }

  /** Reads what is stored, which another tab may have added to, and stores whatever is still unsaved. */
  load(): Promise<void> {
    return this.inTurn(async () => {
      const stored = await this.shelf.entries();
      this.unreadableKeys = new Set();
      for (const [key, value] of stored) {
        if (!v.is(Entry, value)) this.unreadableKeys.add(key);
        else if (!this.unsaved.has(String(key))) this.take(value);
      }
      await this.flush();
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
    for (const [name, value] of Object.entries(settings)) {
      this.unsaved.set(this.freeKey(`setting:${name}`), this.take({ version: VERSION, settings: { [name]: value } }));
    }
    for (const record of records)
      this.unsaved.set(this.freeKey(keyOf(record)), this.take({ version: VERSION, record }));
    this.onChange();
    return this.inTurn(() => this.flush());
  }

  /** An entry that cannot be read is never written over. */
  private freeKey(key: string): string {
    return this.unreadableKeys.has(key) ? this.freeKey(`${key}+`) : key;
  }

  private take(entry: Entry): Entry {
    if ('record' in entry) {
      this.records.set(keyOf(entry.record), entry.record);
      this.sorted = undefined;
    } else {
      this.chosen = { ...this.chosen, ...entry.settings };
      this.settings = { ...DEFAULT_SETTINGS, ...this.chosen };
    }
    return entry;
  }

  private async flush(): Promise<void> {
    const batch = [...this.unsaved];
    if (batch.length > 0) await this.shelf.setMany(batch);
    for (const [key, entry] of batch) if (this.unsaved.get(key) === entry) this.unsaved.delete(key);
  }

  /** Reads and writes take turns, so that a slow read cannot bring back a value that has since been changed. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const finish = (failing: boolean) => (): void => {
      this.failing = failing;
      this.onChange();
    };
    this.queue = this.queue.then(work).then(finish(false), finish(true));
    return this.queue;
  }
}
