import type { Checkpoint, Point } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import { type Device, Devices } from '../devices/devices.ts';
import type { KeyLayout } from '../devices/prompts.ts';
import type { Mixer } from '../sound/index.ts';
import type { Stage } from '../stage/index.ts';
import type { Shelf } from '../store/ledger.ts';
import { Store } from '../store/store.ts';
import { STRINGS } from '../text/strings.ts';
import type { Language, Words } from '../text/words.ts';
import type { Address } from './address.ts';
import { type Layout, layOut, type Viewport } from './layout.ts';
import { Machine, type MachineState } from './machine.ts';
import { Remapper } from './remapper.ts';
import { Setup } from './setup.ts';
import { Theatre } from './theatre.ts';

/** A menu that opens over a screen. */
export type Sheet =
  'how-to' | 'options' | 'controls' | 'records' | 'replays' | 'practice' | 'levels' | 'rewind' | 'share' | 'old-build';

/** What the page is showing. */
export type Screen = 'loading' | 'no-webgl' | 'front' | MachineState['screen'] | Sheet;

/** What `window.tamaya.status()` returns. On a title, the run is the demo's. */
export interface Status {
  screen: Screen;
  tick: number;
  score: number;
  /** `null` while there is no run, or after an error. */
  hash: string | null;
  player: Point | null;
}

/** The whole arcade's state, and the ways from one screen to another. It touches no DOM. */
export class Shell {
  readonly store: Store;
  readonly devices = new Devices(() => this.store.settings);
  readonly remapper: Remapper;
  readonly theatre = new Theatre(this);
  /** `null` where there is no WebGL 2. */
  stage: Stage | null | undefined = undefined;
  machine: Machine | undefined = undefined;
  sheets: readonly Sheet[] = [];
  /** The sheet or game that was closed last, whose button gets the focus back. */
  cameFrom: string | undefined = undefined;
  notice: Words | undefined = undefined;
  isPictureLost = false;
  device: Device = 'keyboard';
  keyLayout: KeyLayout = new Map();
  viewport: Viewport = { width: 1280, height: 800, pixelRatio: 1 };
  reducedMotion = false;
  browserLanguage: Language = 'en';
  linkedLanguage: Language | undefined = undefined;
  private readonly listeners = new Set<() => void>();
  private stageSize = '';

  constructor(
    readonly cabinets: readonly Cabinet[],
    readonly mixer: Mixer,
    shelf: Shelf,
  ) {
    this.store = new Store(shelf, () => this.applySettings());
    this.remapper = new Remapper(this.store, () => this.changed());
  }

  get screen(): Screen {
    if (!this.stage) return this.stage === null ? 'no-webgl' : 'loading';
    return this.sheets.at(-1) ?? this.machine?.state.screen ?? 'front';
  }

  get language(): Language {
    return this.linkedLanguage ?? this.store.settings.language ?? this.browserLanguage;
  }

  layoutOf({ cabinet: { rules, dials, scheme, board }, state }: Machine): Layout {
    if (state.screen === 'watching') return layOut(this.viewport, rules.field, 'viewer');
    if (state.screen === 'title')
      return layOut(this.viewport, rules.field, rules.levels.length > 1 ? 'titleWithLevels' : 'title');
    const isBusy = dials.length > 0 || scheme.buttons.length > 1;
    return layOut(this.viewport, rules.field, board ? 'board' : isBusy ? 'busyPanels' : 'panels');
  }

  status(): Status {
    const { screen, machine } = this;
    const run = machine?.session?.run;
    if (!run) return { screen, tick: 0, score: 0, hash: null, player: null };
    const ship = run.world.player;
    const hash = machine.state.screen === 'error' ? null : run.hash();
    return { screen, tick: run.world.tick, score: run.score, hash, player: ship ? { x: ship.x, y: ship.y } : null };
  }

  subscribe(listener: () => void): void {
    this.listeners.add(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  /** Changes what is known about the page and the player's devices. */
  update(
    facts: Partial<
      Pick<Shell, 'stage' | 'notice' | 'device' | 'keyLayout' | 'viewport' | 'reducedMotion' | 'browserLanguage'>
    >,
  ): void {
    Object.assign(this, facts);
    this.applySettings();
  }

  /** Goes where the page's query says. */
  follow({ cabinet, seed, difficulty, level, language, play, complaint }: Address): void {
    this.linkedLanguage = language;
    if (cabinet) this.open(cabinet, new Setup(cabinet.rules, seed, { difficulty, level }), play);
    else this.showFront();
    this.update({ notice: complaint });
  }

  open(cabinet: Cabinet, setup = this.firstSetup(cabinet), atOnce = false): void {
    const { stage, mixer, store, devices } = this;
    if (!stage) return;
    const parts = { stage, mixer, store, devices };
    this.turnTo(
      new Machine(
        cabinet,
        setup,
        parts,
        () => this.changed(),
        () => this.applySettings(),
      ),
    );
    this.machine?.switchOn(atOnce);
  }

  showFront(): void {
    this.turnTo(undefined);
  }

  openSheet(sheet: Sheet): void {
    this.sheets = [...this.sheets, sheet];
    this.cameFrom = undefined;
    this.update({ notice: undefined });
    this.machine?.viewer?.set({ isPlaying: false });
    if (['records', 'replays', 'practice', 'levels'].includes(sheet)) void this.store.load();
  }

  closeSheets(): void {
    this.sheets = [];
    this.clearWay();
  }

  play(): void {
    if (this.clearWay()) this.machine?.play();
  }

  /** Goes back to the start of a phase of the run that is paused or over. */
  rewind(checkpoint: Checkpoint): void {
    this.sheets = [];
    if (this.clearWay()) this.machine?.rewind(checkpoint);
  }

  resume(): void {
    if (this.clearWay()) this.machine?.resume();
  }

  showTitle(): void {
    this.cameFrom = undefined;
    this.machine?.showTitle();
  }

  /** One step back: what Escape does. */
  back(): void {
    const { screen } = this;
    if (this.sheets.length > 0) {
      this.cameFrom = screen;
      this.sheets = this.sheets.slice(0, -1);
      this.remapper.listen();
    } else if (screen === 'paused') this.resume();
    else if (screen === 'watching' || screen === 'preparing') this.theatre.leave();
    else if (screen === 'over' || screen === 'error') this.showTitle();
    else if (screen === 'title' && this.cabinets.length > 1) this.showFront();
  }

  chooseLanguage(language: Language): void {
    this.linkedLanguage = undefined;
    void this.store.choose({ language });
  }

  /** The window has lost focus or been hidden. */
  interrupt(): void {
    this.devices.releaseAll();
    this.machine?.pause();
  }

  padUnplugged(): void {
    if (this.screen !== 'playing') return;
    this.machine?.pause();
    this.update({ notice: STRINGS.padGone });
  }

  setPictureLost(isLost: boolean): void {
    this.isPictureLost = isLost;
    if (isLost) this.machine?.pause();
    this.applySettings();
  }

  /** One frame of the game on show, at `now` ms. */
  frame(now: number): void {
    const { machine, stage } = this;
    if (!machine || !stage || this.isPictureLost) return;
    const { width, height } = this.layoutOf(machine);
    const size = [width, height, this.viewport.pixelRatio] as const;
    if (size.join() !== this.stageSize && machine.state.screen !== 'error') {
      this.stageSize = size.join();
      stage.resize(...size);
      machine.redraw();
    }
    machine.frame(now, this.reducedMotion || this.sheets.length > 0);
  }

  /** From the front page, a game opens at the first of its levels that the player has yet to win. */
  private firstSetup({ rules }: Cabinet): Setup {
    const won = this.store.saved.records.filter(({ game, outcome }) => game === rules.id && outcome === 'won');
    return new Setup(rules, undefined, {
      level: rules.levels.find((name) => !won.some(({ level }) => level === name)),
    });
  }

  private turnTo(machine: Machine | undefined): void {
    this.machine?.attempt?.log.save();
    this.cameFrom = this.machine?.cabinet.rules.id;
    this.machine = machine;
    this.theatre.old = undefined;
    this.sheets = [];
    this.notice = undefined;
    this.stageSize = '';
    this.mixer.stopMusic();
    this.mixer.setPaused(false);
    this.remapper.listen();
  }

  /** Nobody can play what they cannot see. */
  private clearWay(): boolean {
    this.cameFrom = undefined;
    this.notice = undefined;
    return !this.isPictureLost;
  }

  private applySettings(): void {
    const { master, music, effects, shake, flashes, hitboxes } = this.store.settings;
    const { stage, reducedMotion } = this;
    this.mixer.setVolumes({ master, music, effects });
    const chosen = { shake: shake && !reducedMotion, flashes, hitboxes, reducedMotion };
    if (stage) stage.settings = this.machine?.restrain(chosen) ?? chosen;
    this.machine?.redraw();
    this.changed();
  }
}
