import { Mistake } from '../sim/mistake.ts';

/** The most that a BulletML pattern may be or do. Past a limit it is refused. */
export const BULLETML_LIMITS = Object.freeze({
  bytes: 4 * 1024 * 1024,
  /** Levels of elements within elements, or of brackets within brackets. */
  nesting: 200,
  /** Commands in one tick, by all patterns and bullets of a world together. */
  commandsPerTick: 5_000_000,
  /** References and repeats that one script is inside at a time. A reference that is its action's last command is free. */
  depth: 100_000,
});

/** The text of a pattern, which says where its faults are. */
export class Source {
  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  fault(offset: number, cause: string): Mistake {
    const lines = this.text.slice(0, offset).split('\n');
    return new Mistake(`${this.name}:${lines.length}:${lines[lines.length - 1].length + 1}: ${cause}`);
  }
}

/** Users' text as a message shows it: quoted, on one line, and not too long. */
export function quoted(text: string): string {
  const line = text.slice(0, 400).trim().replace(/\s+/g, ' ');
  return JSON.stringify(line.length > 60 ? `${line.slice(0, 60)}…` : line);
}
