import type { Hasher } from '../../math/hash.ts';

/** The list of one who has met nobody. */
export const NO_PAIRS = -1;

/**
 * Remembers who has met whom, for contacts that happen once per pair. Each bullet or actor holds the head of a linked
 * list of keys, and hands its nodes back when it goes, so nothing stale passes to whoever takes its place.
 */
export class Pairs {
  private keys: number[] = [];
  private next: number[] = [];
  private free = NO_PAIRS;

  has(list: number, key: number): boolean {
    for (let node = list; node !== NO_PAIRS; node = this.next[node]) if (this.keys[node] === key) return true;
    return false;
  }

  keysOf(list: number): Set<number> {
    const keys = new Set<number>();
    for (let node = list; node !== NO_PAIRS; node = this.next[node]) keys.add(this.keys[node]);
    return keys;
  }

  /** Returns the list with `key` in it. */
  add(list: number, key: number): number {
    const node = this.free === NO_PAIRS ? this.keys.length : this.free;
    if (this.free !== NO_PAIRS) this.free = this.next[node];
    this.keys[node] = key;
    this.next[node] = list;
    return node;
  }

  /** Returns the empty list. */
  forget(list: number): number {
    for (let node = list; node !== NO_PAIRS; ) {
      const following = this.next[node];
      this.next[node] = this.free;
      this.free = node;
      node = following;
    }
    return NO_PAIRS;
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
