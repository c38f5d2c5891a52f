import { createStore, getMany, promisifyRequest } from 'idb-keyval';
import { BULKY, type Shelf } from './ledger.ts';

/** The browser's IndexedDB. Where that is blocked, every call fails. */
export function browserShelf(): Shelf {
  const table = createStore('tamaya', 'saved');
  return {
    entries: () =>
      table('readonly', async (store) => {
        const small = IDBKeyRange.upperBound(BULKY, true);
        const [keys, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(small)),
          promisifyRequest(store.getAll(small)),
        ]);
        return keys.map((key, index): [unknown, unknown] => [key, values[index]]);
      }),
    getMany: (keys) => getMany(keys, table),
    setMany: (changes) =>
      table('readwrite', (store) => {
        try {
          for (const [key, value] of changes) {
            if (value === undefined) store.delete(key);
            else store.put(value, key);
          }
        } catch (error) {
          store.transaction.abort();
          throw error;
        }
        return promisifyRequest(store.transaction);
      }),
  };
}

/** For a page that only shows a replay, and must leave the storage of whatever origin it is opened in alone. */
export function noShelf(): Shelf {
  const refuse = (): Promise<never> => Promise.reject(new Error('this page stores nothing'));
  return { entries: refuse, getMany: refuse, setMany: refuse };
}
