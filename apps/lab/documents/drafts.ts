import * as v from 'valibot';
import { LONGEST_NAME, type Sheet, sheetSchema } from './sheet.ts';

const PREFIX = 'tamaya-lab/draft/';
const editedAt = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const storedSchema = v.pipe(v.string(), v.parseJson(), v.object({ ...sheetSchema.entries, editedAt }));

export interface Draft extends Sheet {
  readonly id: string;
  readonly editedAt: number;
}

/** The part of `localStorage` that drafts need. Any of it may throw, where storage is full or forbidden. */
export type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Drafts, each under a key of its own, so that saving one can never harm another. */
export class Drafts {
  /** Those that the shelf refused. They last as long as the page does. */
  private readonly unsaved = new Map<string, Draft>();

  constructor(private readonly shelf: () => Shelf) {}

  get areAllSaved(): boolean {
    return this.unsaved.size === 0;
  }

  isSaved(id: string): boolean {
    return !this.unsaved.has(id);
  }

  /** The most recently edited first. */
  list(): Draft[] {
    const keys = this.attempt((shelf) => Array.from({ length: shelf.length }, (_, index) => shelf.key(index))) ?? [];
    const stored = keys.flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    const ids = new Set([...stored, ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.find(id) ?? []).sort((a, b) => b.editedAt - a.editedAt);
  }

  find(id: string): Draft | undefined {
    const { success, output } = v.safeParse(
      storedSchema,
      this.attempt((shelf) => shelf.getItem(PREFIX + id)),
    );
    return this.unsaved.get(id) ?? (success ? { ...output, id } : undefined);
  }

  /** Keeps a sheet as a new draft, under a name that no other has. */
  add(sheet: Sheet): Draft {
    const taken = new Set(this.list().map(({ name }) => name));
    const stem = sheet.name.replace(/ \d+$/, '').slice(0, LONGEST_NAME - 5);
    let { name } = sheet;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    return this.put({ ...sheet, name, id, editedAt: Date.now() });
  }

  put(draft: Draft): Draft {
    const { id, ...stored } = draft;
    this.unsaved.set(id, draft);
    this.attempt((shelf) => {
      shelf.setItem(PREFIX + id, JSON.stringify(stored));
      this.unsaved.delete(id);
    });
    return draft;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.attempt((shelf) => shelf.removeItem(PREFIX + id));
  }

  private attempt<Result>(use: (shelf: Shelf) => Result): Result | undefined {
    try {
      return use(this.shelf());
    } catch {
      return undefined;
    }
  }
}
