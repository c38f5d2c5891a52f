import { createStore, entries, setMany } from 'idb-keyval';
import type { Shelf } from './store.ts';

/** The browser's IndexedDB. Where that is blocked, both calls fail. */
export function browserShelf(): Shelf {
  const table = createStore('tamaya', 'saved');
  return { entries: () => entries(table), setMany: (batch) => setMany(batch, table) };
}
