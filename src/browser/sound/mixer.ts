import { type Cue, clamp, type Game, type Run } from '../../index.ts';
import { Bank } from './bank.ts';
import { CueReader } from './cue-reader.ts';
import { Desk, type Volumes } from './desk.ts';
import { EffectPlayer } from './effect-player.ts';
import { Repertoire } from './repertoire.ts';
import { Sequencer } from './sequencer.ts';
import { effectsOf, recipeOf, type Soundtrack } from './soundtrack.ts';
import { menuEffects, stockEffects } from './stock-effects.ts';
import type { Tune } from './tune.ts';

/** Plays a game's effects and music. */
export interface Mixer {
  /** Call it on every key, pointer and pad gesture: it starts audio that the browser has blocked or interrupted. */
  unlock(): void;
  setVolumes(volumes: Volumes): void;
  /**
   * Switches game, and prepares its sounds in the background. With no soundtrack it has stock effects and no tune.
   * There is no need to wait for the promise: effects are heard as they become ready, and the tune once its opening is.
   * It rejects with a `Mistake` if a layer or a file cannot be played; the other sounds still work.
   */
  load(game: Game, soundtrack?: Soundtrack): Promise<void>;
  /** Plays the tune from the top. */
  startMusic(): void;
  /** Fades the tune out. The end of a game does so too. */
  stopMusic(): void;
  /** Holds the music and effects where they are. Menu sounds still play. */
  setPaused(paused: boolean): void;
  /** Call it after every tick that should be heard. It throws a `Mistake` if a new tune cannot be played. */
  afterTick(run: Run, cues: readonly Cue[]): void;
  menu(sound: 'move' | 'confirm' | 'back'): void;
  destroy(): void;
}

/** All that exists only once the browser allows audio. */
interface Output {
  readonly context: AudioContext;
  readonly desk: Desk;
  readonly effects: EffectPlayer;
  /** Apart from the game's effects, because a pause does not hold them. */
  readonly menu: EffectPlayer;
}

const SCHEDULE_EVERY_MS = 100;
const MENU_RECIPES = Object.values(menuEffects).map(({ layers }) => layers);

/** A browser may refuse to start, stop or close audio. There is nothing to do about it but to try again later. */
function attempt(change: Promise<void>): void {
  change.catch(() => undefined);
}

class WebAudioMixer implements Mixer {
  private readonly bank = new Bank();
  private readonly lifetime = new AbortController();
  private output: Output | undefined;
  private volumes: Volumes = { master: 1, music: 1, effects: 1 };
  private loaded: { soundtrack: Soundtrack; reader: CueReader; repertoire: Repertoire } | undefined;
  private sequencer: Sequencer | undefined;
  /** Runs for as long as music is wanted, whether or not it can be played yet. */
  private timer: ReturnType<typeof setInterval> | undefined;
  private wanted: Tune | undefined;
  private danger = 0;
  private isPaused = false;

  constructor() {
    attempt(this.bank.fill(MENU_RECIPES));
  }

  unlock(): void {
    if (this.lifetime.signal.aborted || typeof AudioContext === 'undefined') return;
    // Trying before the browser has counted a gesture only earns a warning in the console.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.output ??= this.open();
    if (this.output && !this.running) attempt(this.output.context.resume());
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = { ...volumes };
    this.output?.desk.setVolumes(volumes);
  }

  async load(game: Game, soundtrack: Soundtrack = {}): Promise<void> {
    this.stopMusic();
    this.wanted = undefined;
    const { effects = [], tune } = soundtrack;
    const sounds = [...effects.flatMap(({ play }) => effectsOf(play)), ...Object.values(stockEffects)];
    const repertoire = new Repertoire(this.bank, [...MENU_RECIPES, ...sounds.map(recipeOf)], game.id);
    this.loaded = { soundtrack, reader: new CueReader(game, soundtrack), repertoire };
    await repertoire.keep(tune);
    repertoire.check();
  }

  startMusic(): void {
    this.stopMusic();
    if (!this.loaded) return;
    const { tune, tuneFor, danger } = this.loaded.soundtrack;
    // A run may start anywhere, so a tune that follows the world waits for the first tick.
    this.wanted = tuneFor ? undefined : tune;
    this.danger = danger ? 0 : 1;
    this.timer = setInterval(() => this.schedule(), SCHEDULE_EVERY_MS);
    this.schedule();
  }

  stopMusic(): void {
    clearInterval(this.timer);
    this.fadeOut();
    // Leaving a paused game must not let its held effects out later.
    if (this.output?.effects.voices.isHeld) this.output.effects.silence();
  }

  setPaused(paused: boolean): void {
    this.isPaused = paused;
    if (!paused) return;
    this.sequencer?.pause();
    this.output?.effects.voices.pause();
  }

  afterTick(run: Run, cues: readonly Cue[]): void {
    if (!this.loaded) return;
    const { soundtrack, reader, repertoire } = this.loaded;
    repertoire.report();
    this.release();
    if (soundtrack.tuneFor) this.follow(soundtrack.tuneFor(run.world), repertoire);
    for (const trigger of reader.read(run, cues, this.sequencer?.tune ?? this.wanted))
      if (!this.isPaused) this.running?.effects.play(trigger);
    if (soundtrack.danger) this.danger = clamp(soundtrack.danger(run.world) || 0, 0, 1);
    if (run.world.outcome !== undefined) this.stopMusic();
  }

  menu(sound: keyof typeof menuEffects): void {
    this.running?.menu.play({ effect: menuEffects[sound], pan: 0, rate: 1, wait: 0 });
  }

  destroy(): void {
    this.stopMusic();
    this.lifetime.abort();
    attempt(this.bank.fill([]));
    if (this.output) attempt(this.output.context.close());
    this.output = undefined;
    this.loaded = undefined;
  }

  /** A stopped context would queue whatever it is given, and play it all at once later. */
  private get running(): Output | undefined {
    return this.output?.context.state === 'running' ? this.output : undefined;
  }

  private open(): Output | undefined {
    let context: AudioContext;
    try {
      context = new AudioContext();
    } catch {
      // There is no device, or the page has too many contexts. The next gesture tries again.
      return undefined;
    }
    const desk = new Desk(context, this.volumes);
    const effects = new EffectPlayer(desk, this.bank);
    const { signal } = this.lifetime;
    const dropStaleEffects = (): void => {
      if (context.state !== 'running') effects.silence();
    };
    const followVisibility = (): void => attempt(document.hidden ? context.suspend() : context.resume());
    context.addEventListener('statechange', dropStaleEffects, { signal });
    document.addEventListener('visibilitychange', followVisibility, { signal });
    return { context, desk, effects, menu: new EffectPlayer(desk, this.bank) };
  }

  /** What a pause held is let go only once play goes on, so that a retry from the pause menu starts clean. */
  private release(): void {
    if (this.isPaused) return;
    this.sequencer?.resume();
    this.running?.effects.voices.resume();
  }

  /** Has the bank hold the tune that is wanted and, until it gives way, the one that is heard. */
  private follow(tune: Tune | undefined, repertoire: Repertoire): void {
    this.wanted = tune;
    const heard = this.sequencer?.tune;
    if (!tune || repertoire.keepsOnly(tune, heard)) return;
    repertoire.keepInBackground(tune, heard);
    repertoire.check();
  }

  private schedule(): void {
    const { running, loaded, wanted } = this;
    if (!running || this.isPaused || !loaded) return;
    if (!wanted) {
      this.fadeOut();
      return;
    }
    const tune = loaded.repertoire.isReady(wanted) ? wanted : this.sequencer?.tune;
    if (!tune) return;
    this.release();
    this.sequencer ??= new Sequencer(tune, running.desk, this.bank);
    this.sequencer.advance(tune, this.danger);
  }

  private fadeOut(): void {
    this.sequencer?.stop();
    this.sequencer = undefined;
  }
}

/** Makes a mixer. It never throws, and stays silent where there is no Web Audio. */
export function createMixer(): Mixer {
  return new WebAudioMixer();
}
