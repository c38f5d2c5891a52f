import { clamp, lerp } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import { startDemo } from '../loop/demo.ts';
import type { Session } from '../loop/session.ts';
import type { Stage } from '../stage/index.ts';

const TICKS_A_SHOT = 3;
const MS_A_SHOT = 50;
const COLUMNS = 8;
const SHOTS = 6 * COLUMNS;
/** A clip fades into its own start over this many shots. */
const FADE = 5;
/** The least and the greatest length of a shot's longer side, in pixels. */
const SIDE = { least: 128, most: 400 };
/** Winding on and filming may take this much of each frame, in ms. Filming always makes one shot. */
const BUDGET = 10;
const PAN_RATE = 0.12;
const SEED = 7;
const POSTER_TICK = 120;
/** Of what is cropped from a tall field, this share is its top: the action is there, and the name covers the foot. */
const CROPPED_ABOVE = 0.3;

type Box = [x: number, y: number, width: number, height: number];

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Clip extends Size {
  /** All shots, in rows. */
  readonly film: CanvasRenderingContext2D;
  shots: number;
  /** The middle of the shot, as a share of the field's width. It pans after the player. */
  pan: number | undefined;
}

function cellOf({ width, height }: Clip, shot: number): Box {
  return [(shot % COLUMNS) * width, Math.floor(shot / COLUMNS) * height, width, height];
}

function shotSize({ clientWidth, clientHeight }: HTMLCanvasElement): Size {
  const shown = [clientWidth || SIDE.least, clientHeight || SIDE.least];
  const longer = Math.max(...shown);
  const density = clamp(longer * Math.min(devicePixelRatio, 1.5), SIDE.least, SIDE.most) / longer;
  const [width, height] = shown.map((side) => Math.round(side * density));
  return { width, height };
}

function cropOf(picture: Size, { width, height }: Size, pan: number): Box {
  const left = clamp(pan * picture.width - width / 2, 0, picture.width - width);
  return [Math.round(left), Math.round((picture.height - height) * CROPPED_ABOVE), width, height];
}

/** Starts a cabinet's demo on a stage that just covers a shot. */
function stageDemo(stage: Stage, cabinet: Cabinet, { width, height }: Size): Session {
  const [fieldWidth, fieldHeight] = cabinet.rules.field;
  const scale = Math.max(width / fieldWidth, height / fieldHeight);
  stage.show(cabinet.rules, cabinet.look);
  stage.resize(fieldWidth * scale, fieldHeight * scale, 1);
  return startDemo(cabinet, stage, { seed: cabinet.demoSeed ?? SEED });
}

/**
 * The moving pictures of the front page. Each game's bot is filmed once, on the one stage, and the film is then looped
 * on a plain canvas: that needs no WebGL context for each game, and soon no WebGL work at all.
 */
export class Previews {
  /** The canvases of the cards that are on the page. */
  readonly screens = new Map<Cabinet, HTMLCanvasElement>();
  private readonly clips = new Map<Cabinet, Clip>();
  private readonly broken = new Set<Cabinet>();
  private filming: { cabinet: Cabinet; session: Session; clip: Clip } | undefined = undefined;
  private readonly projected = new WeakMap<HTMLCanvasElement, number>();

  /** Something else has the stage: a clip that is half made will be filmed afresh. */
  stop(): void {
    if (this.filming) this.clips.delete(this.filming.cabinet);
    this.filming = undefined;
  }

  frame(stage: Stage, now: number, isStill: boolean): void {
    this.film(stage, isStill ? 1 : SHOTS);
    for (const [cabinet, screen] of this.screens) {
      const clip = this.clips.get(cabinet);
      if (clip) this.project(clip, screen, isStill ? 0 : now);
    }
  }

  private film(stage: Stage, wanted: number): void {
    const isWanting = (cabinet: Cabinet): boolean =>
      !this.broken.has(cabinet) && (this.clips.get(cabinet)?.shots ?? 0) < wanted;
    const waiting = [...this.screens].filter(([cabinet]) => isWanting(cabinet));
    const blank = this.filming ? undefined : waiting.find(([, screen]) => !this.projected.has(screen));
    const [cabinet, screen] = blank ?? waiting[0] ?? [];
    if (!cabinet || !screen) return;
    try {
      if (blank) this.takePoster(stage, cabinet, screen);
      else {
        const until = performance.now() + BUDGET;
        this.filming ??= this.setUp(stage, cabinet, screen);
        const { session, clip } = this.filming;
        if (clip.shots === 0 && !session.skipTo(cabinet.demoFrom, BUDGET)) return;
        do this.shoot(stage.canvas, session, clip);
        while (isWanting(cabinet) && performance.now() < until);
      }
    } catch (error) {
      // One broken game must not take the arcade down. Its card stays dark, and opening it shows the error.
      console.error(error);
      this.broken.add(cabinet);
    }
    if (!isWanting(cabinet)) this.filming = undefined;
  }

  /** Winding a long game on to its film takes many frames, so every card first gets a picture of its opening. */
  private takePoster(stage: Stage, cabinet: Cabinet, screen: HTMLCanvasElement): void {
    const size = shotSize(screen);
    const session = stageDemo(stage, cabinet, size);
    session.skipTo(Math.min(POSTER_TICK, cabinet.demoFrom));
    session.draw();
    this.projected.set(screen, -1);
    const crop = cropOf(stage.canvas, size, 0.5);
    Object.assign(screen, size)
      .getContext('2d')
      ?.drawImage(stage.canvas, ...crop, 0, 0, size.width, size.height);
  }

  private setUp(stage: Stage, cabinet: Cabinet, screen: HTMLCanvasElement): NonNullable<Previews['filming']> {
    const { width, height } = shotSize(screen);
    const size = { width: width * COLUMNS, height: (height * SHOTS) / COLUMNS };
    const film = Object.assign(document.createElement('canvas'), size).getContext('2d', { alpha: false });
    if (!film) throw new Error('there is no room for a preview');
    const clip = { film, width, height, shots: 0, pan: undefined };
    this.clips.set(cabinet, clip);
    return { cabinet, session: stageDemo(stage, cabinet, clip), clip };
  }

  private shoot(canvas: HTMLCanvasElement, session: Session, clip: Clip): void {
    for (let tick = 0; tick < TICKS_A_SHOT; tick++) session.tick();
    session.draw();
    const { world } = session.run;
    const subject = (world.player?.x ?? world.width / 2) / world.width;
    clip.pan = lerp(clip.pan ?? subject, subject, PAN_RATE);
    clip.film.drawImage(canvas, ...cropOf(canvas, clip, clip.pan), ...cellOf(clip, clip.shots++));
  }

  private project(clip: Clip, screen: HTMLCanvasElement, now: number): void {
    const { film, width, height, shots } = clip;
    const loop = SHOTS - FADE;
    const shot = shots === SHOTS ? Math.floor(now / MS_A_SHOT) % loop : shots - 1;
    const context = screen.getContext('2d');
    if (!context || shot < 0 || this.projected.get(screen) === shot) return;
    this.projected.set(screen, shot);
    if (screen.width !== width || screen.height !== height) Object.assign(screen, { width, height });
    context.globalAlpha = 1;
    context.drawImage(film.canvas, ...cellOf(clip, shot), 0, 0, width, height);
    if (shots < SHOTS || shot >= FADE) return;
    context.globalAlpha = 1 - (shot + 1) / (FADE + 1);
    context.drawImage(film.canvas, ...cellOf(clip, loop + shot), 0, 0, width, height);
  }
}
