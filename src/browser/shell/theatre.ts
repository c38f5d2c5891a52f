import { type Replay, readReplay, replayText } from '../../replay/index.ts';
import { versionName } from '../replays/build.ts';
import type { Cargo } from '../replays/cargo.ts';
import { type Errand, reproduce } from '../replays/errand.ts';
import { type Arrival, storeArrival } from '../replays/importing.ts';
import { sandboxPage } from '../replays/pages.ts';
import { approach, holdsProgress, runsReaching } from '../replays/practice.ts';
import type { Note } from '../store/format.ts';
import type { Library } from '../store/library.ts';
import { REPLAY_MESSAGES, REPLAY_STRINGS } from '../text/replay-strings.ts';
import { say, type Words } from '../text/words.ts';
import type { Machine } from './machine.ts';
import { Setup } from './setup.ts';
import type { Sheet, Shell } from './shell.ts';

/** How many of the player's runs are tried as a way to a phase. */
const MOST_APPROACHES = 3;

/** The ways from stored, linked and imported replays to the screen: watching, resuming and practising. */
export class Theatre {
  /** What this page was given to play, if it is an exported page or a sandbox. */
  cargo: Cargo | undefined = undefined;
  /** What the sheet for sharing is about. */
  shared: { replay: Replay; isReproduced: boolean } | undefined = undefined;
  /** A replay that today's rules do not reproduce, and the sandbox that plays it. */
  old: { version: string; page: string } | undefined = undefined;
  /** Tells the arcade outside a sandbox that the player wants to leave. */
  onLeaveSandbox: (() => void) | undefined = undefined;
  private wayBack: { machine: Machine | undefined; sheets: readonly Sheet[] } | undefined = undefined;

  constructor(private readonly shell: Shell) {}

  private get library(): Library {
    return this.shell.store.library;
  }

  /** The run that was last interrupted in a machine's game, if any. */
  interrupted({ cabinet }: Machine): Note | undefined {
    return this.library.listed.find(
      (note) => note.game === cabinet.rules.id && note.isOpen && note.origin === 'played',
    );
  }

  watchStored(note: Pick<Note, 'id'>): Promise<void> {
    return this.withReplay(note, (replay) => this.watch(replay));
  }

  /** Stores and shows the replay in a link's fragment or a page's cargo. */
  async watchText(text: string): Promise<void> {
    try {
      const replay = readReplay(text);
      this.watch(replay);
      await storeArrival(this.library, { replay });
    } catch (error) {
      this.tell(REPLAY_MESSAGES.refused(undefined, error));
    }
  }

  /** Stores the replay in a file of this name, or in a link. */
  async import(name: string | undefined, read: () => Promise<Arrival>): Promise<void> {
    try {
      const { isNew } = await storeArrival(this.library, await read());
      this.tell(isNew ? REPLAY_STRINGS.added : REPLAY_STRINGS.alreadyHere);
    } catch (error) {
      this.tell(REPLAY_MESSAGES.refused(name, error));
    }
  }

  shareStored(note: Note): Promise<void> {
    return this.withReplay(note, (replay) => this.share(replay, false));
  }

  share(replay: Replay, isReproduced: boolean): void {
    this.shared = { replay, isReproduced };
    this.shell.openSheet('share');
  }

  remove(note: Note): Promise<void> {
    return this.library.remove(note, (each) => {
      const cabinet = this.shell.cabinets.find(({ rules }) => rules.id === each.game);
      // Progress in a game that is not here may belong to another page of this origin.
      if (!cabinet) return each.id !== note.id;
      return (
        (each.id !== note.id || note.origin !== 'imported') && holdsProgress(this.library.all, cabinet.rules, each)
      );
    });
  }

  /** Plays on from where a run was interrupted. It still counts. */
  resume(machine: Machine, note: Note): Promise<void> {
    return this.withReplay(note, (replay) =>
      this.runErrand(machine, reproduce(machine.cabinet.rules, replay), (timeline) => {
        if (timeline && !timeline.hasEnded && (!replay.assisted || note.retries)) {
          machine.playOn(timeline.takeOver(replay.ticks), note);
          void this.library.retire({ ...note, ticks: replay.ticks });
        } else {
          machine.showTitle();
          this.tell(REPLAY_STRINGS.cannotResume);
          if (!timeline) void this.library.shut(note);
        }
      }),
    );
  }

  async practise(machine: Machine, phase: number): Promise<void> {
    const { cabinet, setup } = machine;
    const { all, version } = this.library;
    const notes = runsReaching(all, cabinet.rules, setup, phase)
      .sort((a, b) => Number(b.version === version) - Number(a.version === version))
      .slice(0, MOST_APPROACHES);
    const opened = await Promise.allSettled(notes.map((note) => this.library.open(note)));
    const runs = opened.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
    if (this.shell.machine !== machine) return;
    this.runErrand(machine, approach(cabinet, runs, phase), (start) => {
      if (start) return machine.rehearse('practice', () => start.fork());
      machine.showTitle();
      this.tell(REPLAY_STRINGS.cannotPractise);
    });
  }

  /** Goes back from a replay, or from loading, to where the player was. */
  leave(): void {
    if (this.onLeaveSandbox) this.onLeaveSandbox();
    else this.goBack();
  }

  private goBack(): void {
    const { shell } = this;
    const { machine, sheets } = this.wayBack ?? { machine: undefined, sheets: [] };
    if (machine) shell.open(machine.cabinet, machine.setup);
    else if (shell.cabinets.length > 1) shell.showFront();
    else shell.open(shell.cabinets[0]);
    for (const sheet of sheets) shell.openSheet(sheet);
  }

  private watch(replay: Replay): void {
    const { shell } = this;
    const cabinet = shell.cabinets.find(({ rules }) => rules.id === replay.game);
    if (!cabinet) return void this.watchInOwnBuild(replay);
    const wayBack = { machine: shell.machine, sheets: shell.sheets };
    const { rules } = cabinet;
    shell.open(cabinet, new Setup(rules, undefined, replay));
    const { machine } = shell;
    if (!machine || machine.state.screen === 'error') return;
    this.runErrand(machine, reproduce(rules, replay), (timeline) => {
      if (timeline) return machine.watch(timeline);
      this.goBack();
      void this.watchInOwnBuild(replay);
    });
    this.wayBack = wayBack;
  }

  private async watchInOwnBuild(replay: Replay): Promise<void> {
    const { shell, library } = this;
    const { language, store } = shell;
    const version = versionName(replay.version);
    if (replay.version === library.builds.own?.id) return this.tell(REPLAY_STRINGS.untrue);
    const build = this.cargo ? undefined : await library.builds.get(replay.version);
    if (!build) return this.tell(REPLAY_MESSAGES.noBuild(version, replay));
    const cargo = { replay: replayText(replay), settings: { ...store.saved.settings, language }, isSandboxed: true };
    this.old = { version, page: await sandboxPage(build, cargo, say(REPLAY_STRINGS.replay, language)) };
    if (shell.screen !== 'playing') shell.openSheet('old-build');
  }

  private runErrand<T>(machine: Machine, errand: Errand<T>, then: (result: T) => void): void {
    this.wayBack = { machine, sheets: [] };
    this.shell.closeSheets();
    machine.prepare(
      (function* (): Errand {
        then(yield* errand);
      })(),
    );
  }

  private async withReplay(note: Pick<Note, 'id'>, use: (replay: Replay) => void): Promise<void> {
    const { screen } = this.shell;
    try {
      const replay = await this.library.open(note);
      // The player may have gone elsewhere while it was being read.
      if (this.shell.screen === screen) use(replay);
    } catch (error) {
      this.tell(REPLAY_MESSAGES.unreadable(error));
    }
  }

  private tell(notice: Words): void {
    this.shell.update({ notice });
  }
}
