import 'pixi.js/unsafe-eval';
import { WebGLRenderer } from 'pixi.js';
import { type Cue, clamp, type Game, type Run } from '../../index.ts';
import { palette } from '../art/palette.ts';
import { Effects } from './effects.ts';
import { ImageFile } from './image-file.ts';
import type { DrawScene, Effect, Look } from './look.ts';
import { Memory } from './memory.ts';
import { Scene } from './scene.ts';
import { Wardrobe } from './wardrobe.ts';

/** One effect starts at most this often in a tick, even when a hundred thousand bullets are cancelled at once. */
const MOST_REPEATS = 160;
/** What every device allows. A context that is already lost will not say. */
const LEAST_TEXTURE_SIDE = 2048;

/** What the player has chosen about the picture. */
export interface StageSettings {
  shake: boolean;
  flashes: boolean;
  hitboxes: boolean;
  /** No shake, no flashes of the whole field, no spinning bullets, and still scenery. */
  reducedMotion: boolean;
}

/** What `createStage` takes. */
export interface StageOptions {
  /** The graphics card has dropped the picture. Until it is restored, `draw` does nothing. */
  onContextLost?(): void;
  /** The picture is back, as it was. */
  onContextRestored?(): void;
}

/** The browser has no WebGL 2. */
export class NoWebGLError extends Error {
  override readonly name = 'NoWebGLError';

  constructor() {
    super('this browser has no WebGL 2, or it is turned off');
  }
}

/** Draws runs of a game on a canvas. It has no clock: its host tells it of every tick and asks for every frame. */
export interface Stage {
  /** Shows exactly the field. The host places it and sets its CSS size. */
  readonly canvas: HTMLCanvasElement;
  settings: StageSettings;
  /** The host's own drawing, such as a preview, on the `warnings` layer. */
  overlay: DrawScene | undefined;
  /** Switches to a game. With no look, it gets the stock look. */
  show(game: Game, look?: Look): void;
  /** Sets the resolution. The size should have the field's proportions. */
  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void;
  /** Forgets effects and scars, for a new run. */
  reset(): void;
  /** Call once after every tick. It returns the frames of hit-stop wanted, which is usually 0. */
  afterTick(run: Run, cues: readonly Cue[]): number;
  /** Call 60 times a second after the world has ended, so that the last explosion plays out. */
  idleTick(run: Run): void;
  /** Draws the moment `alpha`, from 0 to 1, of the way from the previous tick to the latest. It throws if an image is broken. */
  draw(run: Run, alpha: number): void;
  destroy(): void;
}

class PixiStage implements Stage {
  settings: StageSettings = { shake: true, flashes: true, hitboxes: false, reducedMotion: false };
  overlay: DrawScene | undefined = undefined;
  private readonly scene: Scene;
  private readonly listening = new AbortController();
  private wardrobe: Wardrobe | undefined = undefined;
  private effects = new Effects();
  private memory = new Memory();
  private idleTicks = 0;
  private isSized = false;
  private isLost = false;
  private readonly largestSide: number;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer,
    { onContextLost, onContextRestored }: StageOptions,
  ) {
    this.largestSide = renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE) ?? LEAST_TEXTURE_SIDE;
    this.scene = new Scene(this.largestSide);
    const lose = (): void => {
      this.isLost = true;
      onContextLost?.();
    };
    const restore = (): void => {
      this.isLost = false;
      renderer.resetState();
      // The meshes still hold the last frame, and a paused host may not ask for another.
      renderer.render(this.scene.root);
      onContextRestored?.();
    };
    canvas.addEventListener('webglcontextlost', lose, { signal: this.listening.signal });
    canvas.addEventListener('webglcontextrestored', restore, { signal: this.listening.signal });
  }

  show(game: Game, look?: Look): void {
    void ImageFile.loadAll();
    this.wardrobe = new Wardrobe(game, look);
    this.scene.atlas.stock(this.wardrobe.sprites);
    if (!this.isSized) this.renderer.resize(...game.field);
    this.reset();
  }

  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void {
    // A hidden host has no size, and the picture keeps the one that it had.
    if (!(cssWidth * cssHeight * pixelRatio > 0)) return;
    const ratio = Math.min(pixelRatio, this.largestSide / Math.max(cssWidth, cssHeight));
    this.renderer.resize(Math.max(1, Math.round(cssWidth * ratio)), Math.max(1, Math.round(cssHeight * ratio)));
    this.isSized = true;
  }

  reset(): void {
    this.effects = new Effects();
    this.memory = new Memory();
    this.scene.atlas.beginRun();
    this.idleTicks = 0;
  }

  afterTick(run: Run, cues: readonly Cue[]): number {
    const { effects } = this;
    const wardrobe = this.wardrobeFor(run);
    const repeats = new Map<Effect, number>();
    this.idleTicks = 0;
    effects.tick(() => {
      for (const cue of cues) {
        const effect = wardrobe.effect(cue);
        if (!effect) continue;
        const count = repeats.get(effect) ?? 0;
        if (count === MOST_REPEATS) continue;
        repeats.set(effect, count + 1);
        effect(effects.at(cue), cue, run.world);
      }
    });
    this.memory.note(run.actors, cues, effects.time);
    return effects.freeze;
  }

  idleTick(): void {
    this.idleTicks++;
    this.effects.tick();
  }

  draw(run: Run, alpha: number): void {
    const wardrobe = this.wardrobeFor(run);
    if (this.isLost || this.renderer.gl.isContextLost()) return;
    const { effects, memory, settings, overlay, idleTicks } = this;
    const zoom = this.canvas.width / run.game.field[0];
    this.scene.compose({
      run,
      wardrobe,
      effects,
      memory,
      settings,
      overlay,
      idleTicks,
      zoom,
      alpha: clamp(alpha, 0, 1),
    });
    this.renderer.render(this.scene.root);
  }

  destroy(): void {
    if (this.listening.signal.aborted) return;
    this.listening.abort();
    this.scene.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private wardrobeFor({ game }: Run): Wardrobe {
    if (this.wardrobe) return this.wardrobe;
    throw new Error(`the stage was given a run of "${game.id}" before show() was called`);
  }
}

/** Makes a stage, once the images of all sprites so far are there. It rejects with a `NoWebGLError` without WebGL 2. */
export async function createStage(options: StageOptions = {}): Promise<Stage> {
  const canvas = document.createElement('canvas');
  // Asking for the context here keeps Pixi from falling back on one in which the meshes would draw nothing.
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, stencil: true });
  if (!context) throw new NoWebGLError();
  const images = ImageFile.loadAll();
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, background: palette.ink, skipExtensionImports: true, gcActive: false });
  await images;
  return new PixiStage(canvas, renderer, options);
}
