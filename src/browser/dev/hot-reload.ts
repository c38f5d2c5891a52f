import { type Recording, type Replay, readReplay, replayText } from '../../replay/index.ts';
import type { Errand } from '../replays/errand.ts';
import type { Machine } from '../shell/machine.ts';
import { Setup } from '../shell/setup.ts';
import type { Shell } from '../shell/shell.ts';
import { type Obstacle, retrace, tickBefore } from './retrace.ts';

const KEY = 'tamaya-hot-reload';

/** A run, and the tick of it to return to. */
interface Bookmark {
  replay: string;
  tick: number;
}

/** How the return to a bookmark went. */
export interface Return {
  wanted: number;
  reached: number;
  obstacle: Obstacle | undefined;
}

function bookmarkOf({ attempt, viewer }: Machine): Bookmark | undefined {
  const replay = attempt?.opening.recording.replay() ?? viewer?.timeline.replay;
  return replay && { replay: replayText(replay), tick: viewer?.tick ?? replay.ticks };
}

function finish<Result>(errand: Errand<Result>): Result {
  for (;;) {
    const step = errand.next();
    if (step.done) return step.value;
  }
}

/** Carries the run on show over a reload of the page, by giving its input to the new rules. */
export class HotReload {
  /** The bookmark that this page came with. It holds until the author plays on, so undoing a bad edit loses nothing. */
  private inherited: Bookmark | undefined;
  private isReturning = false;

  constructor(
    private readonly shell: Shell,
    private readonly onReturn: (result: Return) => void,
  ) {
    // It is taken only now that the page works, so it outlasts a reload into code that does not load.
    this.inherited = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') ?? undefined;
    sessionStorage.removeItem(KEY);
    if (this.inherited) this.returnTo(readReplay(this.inherited.replay), this.inherited.tick);
    shell.subscribe(() => {
      if (['playing', 'title', 'front', 'watching'].includes(shell.screen) && !this.isReturning)
        this.inherited = undefined;
    });
  }

  /** Call it just before the page reloads. */
  leave(): void {
    const { machine } = this.shell;
    machine?.pause();
    const bookmark = this.inherited ?? (machine && bookmarkOf(machine));
    if (bookmark) sessionStorage.setItem(KEY, JSON.stringify(bookmark));
  }

  private returnTo(replay: Replay, tick: number): void {
    const { shell } = this;
    const cabinet = shell.cabinets.find(({ rules }) => rules.id === replay.game) ?? shell.machine?.cabinet;
    if (!cabinet) return;
    const setup = new Setup(cabinet.rules, shell.machine?.setup.linkedSeed, replay);
    if (shell.machine?.cabinet === cabinet) Object.assign(shell.machine.setup, setup);
    else shell.open(cabinet, setup);
    const { machine } = shell;
    if (!machine || machine.state.screen === 'error') return;
    machine.prepare(this.errand(machine, { ...replay, difficulty: setup.difficulty, level: setup.level }, tick));
  }

  private *errand(machine: Machine, replay: Replay, wanted: number): Errand {
    const { rules } = machine.cabinet;
    const { recording, obstacle } = yield* retrace(rules, replay, wanted);
    const reached = obstacle ? tickBefore(obstacle) : wanted;
    let first: Recording | undefined = obstacle ? (yield* retrace(rules, replay, reached)).recording : recording;
    this.isReturning = true;
    machine.rehearse('taken-over', () => first ?? finish(retrace(rules, replay, reached)).recording, 0);
    first = undefined;
    machine.pause();
    this.isReturning = false;
    this.onReturn({ wanted, reached, obstacle });
  }
}
