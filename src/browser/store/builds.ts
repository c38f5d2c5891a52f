import * as v from 'valibot';
import { type Build, identify } from '../replays/build.ts';
import { BuildEntry, Program, VERSION } from './format.ts';
import { BULKY, type Change, type Ledger } from './ledger.ts';

/** A stored build. A foreign one came in a file, so nobody knows what its code does. */
export interface KeptBuild extends Build {
  readonly isForeign: boolean;
}

/** One copy of each build that a replay needs. */
export class Builds {
  /** This page's own, if it could be captured. */
  own: Build | undefined = undefined;
  /** The ids of those that are stored. */
  ids = new Set<string>();

  constructor(private readonly ledger: Ledger) {}

  async get(id: string): Promise<KeptBuild | undefined> {
    if (id === this.own?.id) return { ...this.own, isForeign: false };
    const [entry, program] = await this.ledger.read(this.keysOf(id));
    if (!v.is(BuildEntry, entry) || !v.is(Program, program)) return undefined;
    const build = await identify(program);
    return build?.id === id ? { ...build, isForeign: entry.build.isForeign } : undefined;
  }

  /** What storing a build takes: nothing, if it is there. Storage is asked, as another tab may have dropped it. */
  async adding({ id, script, style }: Build): Promise<Change[]> {
    const [key, programKey] = this.keysOf(id);
    const [entry] = await this.ledger.read([key]);
    const isForeign = id !== this.own?.id;
    this.ids.add(id);
    if (v.is(BuildEntry, entry) && (isForeign || !entry.build.isForeign)) return [];
    return [
      [key, { version: VERSION, build: { id, isForeign } }],
      [programKey, { script, style }],
    ];
  }

  /** What dropping all but these takes. While any entry is unreadable, it may be a replay that needs one. */
  keepingOnly(needed: ReadonlySet<string>): Change[] {
    if (this.ledger.unreadable.size > 0) return [];
    const spare = [...this.ids].filter((id) => !needed.has(id));
    for (const id of spare) this.ids.delete(id);
    return spare.flatMap((id) => this.keysOf(id).map((key): Change => [key, undefined]));
  }

  private keysOf(id: string): string[] {
    const key = this.ledger.freeKey(`build:${id}`);
    return [key, BULKY + key];
  }
}
