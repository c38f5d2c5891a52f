// Copying and hashing a game's own data: objects, lists, maps, sets and typed arrays, with actors and kinds in them.
import type { Hasher } from '../math/hash.ts';
import { Body } from './actors/body.ts';
import { isKind, label } from './kind.ts';
import { LIMITS, Mistake, pastLimit, shown } from './mistake.ts';

type Path = unknown[];

function notPlain(path: Path, found: string): Mistake {
  return new Mistake(`${path.join('.')} holds ${found}, but state must be plain data, actors or kinds`);
}

/** Calls `visit` on everything that a container holds, with `path` leading to it. */
function eachEntry(container: object, path: Path, visit: (value: unknown, key: unknown) => void): void {
  if (path.length > LIMITS.nesting) throw pastLimit(LIMITS.nesting, 'levels of nesting', path.slice(0, 3).join('.'));
  for (const [key, value] of entriesOf(container, path)) {
    path.push(typeof key === 'object' ? shown(key) : key);
    visit(value, key);
    path.pop();
  }
}

function entriesOf(container: object, path: Path): Iterable<[unknown, unknown]> {
  if (Array.isArray(container) || container instanceof Map) return container.entries();
  if (container instanceof Set || ArrayBuffer.isView(container)) return [...(container as Set<unknown>)].entries();
  const prototype = Object.getPrototypeOf(container);
  if (prototype === Object.prototype || prototype === null) return Object.entries(container);
  throw notPlain(path, `an instance of ${container.constructor?.name || 'a class'}`);
}

/** Copies deeply. What was shared stays shared within the copy. */
export class Copier {
  private readonly copies = new Map<object, unknown>();

  /** `copyActor` says what a reference to an actor becomes. */
  constructor(private readonly copyActor: (actor: Body) => Body = (actor) => actor) {}

  copy<T>(value: T, name: string): T {
    return this.walk(value, [name]) as T;
  }

  private walk(value: unknown, path: Path): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') throw notPlain(path, shown(value));
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Body) return this.copyActor(value);
    if (isKind(value)) return value;
    return this.copies.get(value) ?? this.container(value, path);
  }

  private container(value: object, path: Path): object {
    const copy = emptyLike(value);
    this.copies.set(value, copy);
    eachEntry(value, path, (entry, key) => {
      if (copy instanceof Map) copy.set(this.walk(key, path), this.walk(entry, path));
      else if (copy instanceof Set) copy.add(this.walk(entry, path));
      else Reflect.set(copy, key as string, this.walk(entry, path));
    });
    return copy;
  }
}

function emptyLike(value: object): object {
  if (Array.isArray(value)) return [];
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  return ArrayBuffer.isView(value) ? (value as Float64Array).slice() : {};
}

/**
 * Hashes deeply, by content alone: a copy parts a stored constant from its original, and must still hash the same.
 * An actor counts as its id.
 */
export class DataHasher {
  /** Each container's hash; while it is being worked out, its depth, which is what a cycle counts as. */
  private readonly seen = new Map<object, number>();

  /** `onActor` hears of each actor that the data refers to. */
  constructor(
    private readonly hasher: Hasher,
    private readonly onActor: (actor: Body) => void,
  ) {}

  add(value: unknown, name: string): void {
    this.walk(value, [name]);
  }

  private walk(value: unknown, path: Path): void {
    const { hasher } = this;
    if (typeof value === 'number') {
      // The bits of a NaN differ between machines.
      if (Number.isNaN(value)) throw new Mistake(`${path.join('.')} is NaN`);
      hasher.number(value);
    } else if (typeof value === 'function' || typeof value === 'symbol') {
      throw notPlain(path, shown(value));
    } else if (typeof value !== 'object' || value === null) {
      hasher.text(typeof value === 'string' ? `"${value}` : String(value));
    } else if (value instanceof Body) {
      hasher.text(`#${value.id}`);
      this.onActor(value);
    } else if (isKind(value)) {
      hasher.text(label(value));
    } else {
      this.container(value, path);
    }
  }

  private container(value: object, path: Path): void {
    const { hasher, seen } = this;
    if (!seen.has(value)) {
      seen.set(value, -path.length);
      const hashEntry = (entry: unknown, key: unknown): void => {
        this.walk(key, path);
        this.walk(entry, path);
      };
      seen.set(
        value,
        hasher.apart(() => eachEntry(value, path, hashEntry)),
      );
    }
    hasher.text('{');
    hasher.number(seen.get(value) as number);
  }
}
