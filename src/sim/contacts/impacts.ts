/** The rule of an impact that is a bounce; its target is the axis. */
export const WALL = -1;

/** All that one bullet would meet in this tick if it kept its course. One list is reused for every bullet. */
export class Impacts {
  count = 0;
  readonly time: number[] = [];
  /** Orders those at the same time. */
  readonly key: number[] = [];
  readonly target: number[] = [];
  readonly rule: number[] = [];

  add(time: number, key: number, target: number, rule: number): void {
    const at = this.count++;
    this.time[at] = time;
    this.key[at] = key;
    this.target[at] = target;
    this.rule[at] = rule;
  }

  /** The index of the earliest. */
  first(): number {
    let first = 0;
    for (let i = 1; i < this.count; i++) if (this.compare(i, first) < 0) first = i;
    return first;
  }

  /** All indices, earliest first. */
  inOrder(): number[] {
    return Array.from({ length: this.count }, (_, i) => i).sort((a, b) => this.compare(a, b));
  }

  private compare(a: number, b: number): number {
    return this.time[a] - this.time[b] || this.key[a] - this.key[b];
  }
}
