import type { Hasher } from '../../math/hash.ts';

/** The list of one who has met nobody. */
export const NO_PAIRS = -1;
/** A list longer than this is searched through a set. */
const LONG = 32;

/**
 * Remembers who has met whom, for contacts that happen once per pair. Each bullet or actor holds the head of a linked
 * list of keys, and hands its nodes back when it goes, so nothing stale passes to whoever takes its place.
 */
export class Pairs {
  private keys: number[] = [];
  private next: number[] = [];
  private free = NO_PAIRS;
  /** The keys of the last long list that was searched, which is usually searched again at once. */
  private readonly index = new Set<number>();
  private indexedList: number | undefined = undefined;

  has(list: number, key: number): boolean {
    if (list === this.indexedList) return this.index.has(key);
    for (let node = list, passed = 0; node !== NO_PAIRS; node = this.next[node]) {
      if (this.keys[node] === key) return true;
      if (++passed > LONG) return this.indexed(list).has(key);
    }
    return false;
  }

  /** Returns the list with `key` in it. */
  add(list: number, key: number): number {
    const node = this.free === NO_PAIRS ? this.keys.length : this.free;
    if (this.free !== NO_PAIRS) this.free = this.next[node];
    this.keys[node] = key;
    this.next[node] = list;
    if (list === this.indexedList) {
      this.index.add(key);
      this.indexedList = node;
    }
    return node;
  }

  /** Returns the empty list. */
  forget(list: number): number {
    if (list === this.indexedList) this.indexedList = undefined;
    for (let node = list; node !== NO_PAIRS; ) {
      const following = this.next[node];
      this.next[node] = this.free;
      this.free = node;
      node = following;
    }
    return NO_PAIRS;
  }

  private indexed(list: number): Set<number> {
    this.index.clear();
    for (let node = list; node !== NO_PAIRS; node = this.next[node]) this.index.add(this.keys[node]);
    this.indexedList = list;
    return this.index;
  }

  copyFrom(other: Pairs): void {
    this.keys = other.keys.slice();
    this.next = other.next.slice();
    this.free = other.free;
  }

  hashInto(hasher: Hasher): void {
    hasher.column(Float64Array.from(this.keys), this.keys.length);
    hasher.column(Int32Array.from(this.next), this.next.length);
  }
}
