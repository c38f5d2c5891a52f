import * as v from 'valibot';
import { Entry } from './format.ts';

/** Keys that begin with this hold inputs and programs, which are only read when they are asked for. */
export const BULKY = '~';

/** A key and its new value, or `undefined` to delete it. */
export type Change = [key: string, value: unknown];

/** Where entries are kept. `entries` leaves out the bulky ones, and `setMany` writes all or nothing. */
export interface Shelf {
  entries(): Promise<[key: unknown, value: unknown][]>;
  getMany(keys: string[]): Promise<unknown[]>;
  setMany(changes: Change[]): Promise<void>;
}

/** A shelf that may fail. What could not be written is held, read back, and tried again. */
export class Ledger {
  /** Whether the last attempt to use the storage failed. */
  failing = false;
  /** The keys of entries that are damaged, or from a newer version. */
  unreadable = new Set<unknown>();
  private readonly unsaved = new Map<string, unknown>();
  private queue = Promise.resolve();

  constructor(
    private readonly shelf: Shelf,
    private readonly onChange: () => void,
  ) {}

  /** Hands over every small entry, stored or still unsaved, and then stores the unsaved. */
  load(take: (entries: Entry[]) => void): Promise<void> {
    return this.inTurn(async () => {
      const stored = await this.shelf.entries();
      const readable: Entry[] = [];
      this.unreadable = new Set();
      for (const [key, value] of stored) {
        if (!v.is(Entry, value)) this.unreadable.add(key);
        else if (!this.unsaved.has(String(key))) readable.push(value);
      }
      take([...readable, ...[...this.unsaved.values()].filter((value) => v.is(Entry, value))]);
      await this.flush();
    });
  }

  /** The values of some keys as they are now, whatever another tab has done. */
  async read(keys: string[]): Promise<unknown[]> {
    const held = keys.map((key) => this.unsaved.has(key) && { value: this.unsaved.get(key) });
    let stored: unknown[] = [];
    try {
      stored = await this.shelf.getMany(keys);
    } catch {
      // With no storage, only what is held here can be read. The next write reports the failure.
    }
    return held.map((each, index) => (each ? each.value : stored[index]));
  }

  write(changes: readonly Change[]): Promise<void> {
    for (const [key, value] of changes) this.unsaved.set(key, value);
    this.onChange();
    return this.inTurn(() => this.flush());
  }

  /** An entry that cannot be read is never written over. */
  freeKey(key: string): string {
    return this.unreadable.has(key) ? this.freeKey(`${key}+`) : key;
  }

  private async flush(): Promise<void> {
    const batch = [...this.unsaved];
    if (batch.length > 0) await this.shelf.setMany(batch);
    for (const [key, value] of batch) if (this.unsaved.get(key) === value) this.unsaved.delete(key);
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
