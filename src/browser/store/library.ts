import * as v from 'valibot';
import { SECOND } from '../../index.ts';
import { joinPieces, type Recording, type Replay, ReplayError, readReplay, replayText } from '../../replay/index.ts';
import { type Build, NO_BUILD } from '../replays/build.ts';
import { Builds } from './builds.ts';
import { type Entry, type Label, type Note, NoteEntry, VERSION } from './format.ts';
import { BULKY, type Change, type Ledger } from './ledger.ts';

/** Replays as they travel between browsers, with the builds that they need. */
export interface Collection {
  readonly replays: readonly { readonly label: Label; readonly replay: Replay }[];
  readonly builds: readonly Build[];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

function pieceKey(id: string, piece: number): string {
  return `${BULKY}replay:${id}:${piece}`;
}

function pieceKeys({ id, pieces }: Note): string[] {
  return Array.from({ length: pieces }, (_, piece) => pieceKey(id, piece));
}

/** The stored replays. Each has a small note, which is all that a list needs, and its inputs beside it. */
export class Library {
  readonly builds: Builds;
  private notes = new Map<string, Note>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly ledger: Ledger,
    private readonly refresh: () => Promise<void>,
  ) {
    this.builds = new Builds(ledger);
  }

  /** Newest first, with those that are only kept for practice. */
  get all(): Note[] {
    return [...this.notes.values()].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  get listed(): Note[] {
    return this.all.filter(({ origin }) => origin !== 'progress');
  }

  /** What new replays name as their version. */
  get version(): string {
    return this.builds.own?.id ?? NO_BUILD;
  }

  take(entries: readonly Entry[]): void {
    this.notes = new Map(entries.flatMap((entry) => ('replay' in entry ? [[entry.replay.id, entry.replay]] : [])));
    this.builds.ids = new Set(entries.flatMap((entry) => ('build' in entry ? entry.build.id : [])));
  }

  /** It rejects with a `ReplayError` if the inputs are gone or damaged. */
  async open({ id }: Pick<Note, 'id'>): Promise<Replay> {
    const note = await this.inTurn(() => this.stored(id));
    const pieces = note ? await this.ledger.read(pieceKeys(note)) : [undefined];
    if (!pieces.every((piece) => typeof piece === 'string'))
      throw new ReplayError('missing', 'its inputs are no longer stored');
    return joinPieces(pieces.map((piece) => readReplay(piece)));
  }

  /** Saves a run. While it is open only its latest seconds are written, so that a long run costs no more. */
  keep(label: Label, recording: Recording): Promise<void> {
    return this.inTurn(async () => {
      const { own } = this.builds;
      const [before, build] = await Promise.all([this.stored(label.id), own ? this.builds.adding(own) : []]);
      const seconds = label.isOpen && before ? Math.floor(before.ticks / SECOND) : 0;
      const piece = {
        ...recording.replay(this.version, seconds),
        assisted: label.origin !== 'played' || 'retries' in label,
      };
      const earlier = seconds > 0 ? before : undefined;
      const spent = before && !earlier ? this.removing(before) : [];
      await this.ledger.write([...build, ...spent, ...this.adding(label, piece, earlier)]);
    });
  }

  /** Deletes a replay, and any build that only it needed. With `isProgress`, its inputs stay on for practice. */
  remove({ id }: Note, isProgress: (note: Note) => boolean): Promise<void> {
    return this.inTurn(async () => {
      await this.refresh();
      const note = this.notes.get(id);
      if (!note) return;
      const changes = [this.noting({ ...note, origin: 'progress', isOpen: false })];
      for (const each of this.all) {
        if (each.origin === 'progress' && !isProgress(each)) changes.push(...this.removing(each));
      }
      await this.ledger.write([...changes, ...this.droppingBuilds()]);
    });
  }

  /** Deletes a run in which the player never got to play. */
  discard({ id }: Pick<Note, 'id'>): Promise<void> {
    return this.inTurn(async () => {
      await this.refresh();
      const note = this.notes.get(id);
      if (note) await this.ledger.write([...this.removing(note), ...this.droppingBuilds()]);
    });
  }

  /** Stops offering to resume a run. */
  shut({ id }: Note): Promise<void> {
    return this.inTurn(async () => {
      const note = await this.stored(id);
      if (note) await this.ledger.write([this.noting({ ...note, isOpen: false })]);
    });
  }

  /** Deletes an open run that has been resumed under a new id, unless another tab has taken it further. */
  retire(resumed: Note): Promise<void> {
    return this.inTurn(async () => {
      await this.refresh();
      const note = this.notes.get(resumed.id);
      if (note?.isOpen && note.ticks === resumed.ticks)
        await this.ledger.write([...this.removing(note), ...this.droppingBuilds()]);
    });
  }

  /** Adds the replays that are not here yet, and the builds that listed ones need. It returns how many were new. */
  merge({ replays, builds }: Collection): Promise<number> {
    return this.inTurn(async () => {
      await this.refresh();
      const needed = new Set(
        [...this.listed, ...replays.flatMap(({ label, replay }) => (label.origin === 'progress' ? [] : replay))].map(
          ({ version }) => version,
        ),
      );
      const offered = [...builds, this.builds.own]
        .filter((build) => build !== undefined)
        .filter(({ id }) => needed.has(id));
      const changes = (await Promise.all(offered.map((build) => this.builds.adding(build)))).flat();
      const before = this.listed.length;
      for (const { label, replay } of replays) {
        const id = this.ledger.freeKey(`replay:${label.id}`).slice('replay:'.length);
        const here = this.notes.get(id);
        const isBetter = here?.isOpen ? replay.ticks > here.ticks : here?.origin === 'progress';
        if (here && !isBetter) continue;
        changes.push(...(here ? this.removing(here) : []), ...this.adding({ ...label, id }, replay));
      }
      const added = this.listed.length - before;
      await this.ledger.write(changes);
      return added;
    });
  }

  /** Everything that can be read, and how many replays could not be. */
  async collect(): Promise<Collection & { damaged: number }> {
    const { all, listed } = this;
    const opened = await Promise.allSettled(all.map(async (label) => ({ label, replay: await this.open(label) })));
    const replays = opened.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
    const versions = new Set(listed.map(({ version }) => version));
    const builds = await Promise.all([...versions].map((id) => this.builds.get(id)));
    return { replays, builds: builds.filter((build) => build !== undefined), damaged: all.length - replays.length };
  }

  private async stored(id: string): Promise<Note | undefined> {
    const [entry] = await this.ledger.read([`replay:${id}`]);
    return v.is(NoteEntry, entry) ? entry.replay : undefined;
  }

  private adding(label: Label, piece: Replay, earlier?: Note): Change[] {
    const { game, difficulty, level, seed, score, outcome, hash, version } = piece;
    const ticks = piece.ticks + (earlier ? earlier.ticks - (earlier.ticks % SECOND) : 0);
    const pieces = (earlier?.pieces ?? 0) + 1;
    const note = {
      ...label,
      game,
      difficulty,
      seed,
      score,
      outcome,
      hash,
      version,
      ticks,
      pieces,
      ...(level && { level }),
    };
    return [this.noting(note), [pieceKey(label.id, pieces - 1), replayText(piece)]];
  }

  private noting(note: Note): Change {
    this.notes.set(note.id, note);
    return [`replay:${note.id}`, { version: VERSION, replay: note }];
  }

  private removing(note: Note): Change[] {
    this.notes.delete(note.id);
    return [`replay:${note.id}`, ...pieceKeys(note)].map((key) => [key, undefined]);
  }

  private droppingBuilds(): Change[] {
    return this.builds.keepingOnly(new Set(this.listed.map(({ version }) => version)));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
