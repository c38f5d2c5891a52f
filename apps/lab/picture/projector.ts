import { type Flock, kit, type Point, type Run, start } from 'tamaya';
import { EMITTER, TARGET } from 'tamaya/bots';
import { createStage, look, type Pen, palette, type Stage } from 'tamaya/browser';
import { drawFighter, fighterParts } from '../../../games/art/fighter.ts';
import { FIELD } from '../limits.ts';
import type { Picture } from '../sandbox/protocol.ts';
import { type Costume, Costumes } from './costumes.ts';
import { drawGround, drawMachine, rangeParts } from './range.ts';

/** Sprites of kinds that have since been edited away are dropped once there are this many. */
const MOST_SPARE_COSTUMES = 48;
/** Ticks for which a hit is marked. */
const HIT_TICKS = 24;
const SHIP_SCALE = 0.8;

/** An empty game, for the stage to take the field's size from. */
const EMPTY = kit().game({ id: 'lab', field: FIELD });

const NOTHING: Picture = {
  type: 'picture',
  time: 0,
  flocks: [],
  places: new Float32Array(),
  times: new Float32Array(),
  paths: new Float32Array(),
  ship: { ...TARGET, angle: 0, radius: 0 },
  machines: [{ ...EMITTER, angle: 0, radius: 0 }],
  hits: 0,
};

/** What is drawn besides the picture. */
export interface Extras {
  readonly hitboxes?: boolean;
  /** The ship's places, tick by tick. */
  readonly course?: readonly Point[];
  /** Shows that the ship can be dragged. */
  readonly isHandled?: boolean;
}

/** Flocks that hand the stage what the sandbox's own flocks wrote. */
function flocksOf({ flocks, places, times }: Picture, costumes: readonly Costume[]): Flock[] {
  let next = 0;
  return flocks.map(({ count }, index) => {
    const [first, end] = [next, (next += count)];
    return {
      kind: costumes[index].kind,
      count,
      place: (out, offset) => out.set(places.subarray(4 * first, 4 * end), offset),
      time: (out) => out.set(times.subarray(2 * first, 2 * end)),
    };
  });
}

function drawPaths(pen: Pen, paths: Float32Array, costumes: readonly Costume[]): void {
  const alpha = Math.max(0.25, 0.7 - paths.length / 40_000);
  for (let at = 0; at < paths.length; at += 5) {
    const [from, to] = [0, 2].map((end) => ({ x: paths[at + end], y: paths[at + end + 1] }));
    pen.line(from, to, { stroke: 0.7, alpha, tint: costumes[paths[at + 4]]?.colour });
  }
}

/** The last two seconds of the ship's course, and the next two. */
function drawCourse(pen: Pen, course: readonly Point[], time: number): void {
  const now = Math.ceil(time);
  for (let tick = Math.max(1, now - 120); tick < Math.min(course.length, now + 120); tick++) {
    const [from, to] = [course[tick - 1], course[tick]];
    if (from.x === to.x && from.y === to.y) continue;
    const alpha = 1 - Math.abs(tick - now) / 120;
    if (tick <= now) pen.line(from, to, { stroke: 1.5, alpha, tint: palette.cyan });
    else if (tick % 2 === 0) pen.circle(1, { ...to, alpha, tint: palette.ivory });
  }
}

function drawShip(pen: Pen, { ship, time, hitAt = -Infinity }: Picture, { hitboxes, isHandled }: Extras): void {
  const sinceHit = Math.max(0, time - hitAt) / HIT_TICKS;
  pen.group({ x: ship.x, y: ship.y, layer: 'machines' }, () => {
    if (isHandled) pen.circle(27, { stroke: 1, tint: palette.cyan, alpha: 0.4 });
    pen.group({ scale: SHIP_SCALE }, () => drawFighter(pen, 3 / SHIP_SCALE, false));
    if (hitboxes) pen.circle(3, { stroke: 1, tint: palette.green, layer: 'top' });
    if (sinceHit < 1)
      pen.circle(9 + 22 * sinceHit, { stroke: 2, tint: palette.ring, alpha: 1 - sinceHit, layer: 'top' });
  });
}

/** Draws pictures from the sandbox on a stage, so that bullets look as they do in a game. */
export class Projector {
  private readonly run: Run = start(EMPTY);
  private costumes = new Costumes();
  private drawRest: (pen: Pen) => void = () => undefined;

  private constructor(readonly stage: Stage) {
    this.dress();
  }

  /** It rejects with a `NoWebGLError` where there is no WebGL 2. */
  static async open(): Promise<Projector> {
    return new Projector(await createStage());
  }

  /** With no picture it draws the empty field. */
  draw(picture: Picture = NOTHING, extras: Extras = {}): void {
    const { flocks, machines, paths, time } = picture;
    if (this.costumes.size > flocks.length + MOST_SPARE_COSTUMES) this.dress();
    const costumes = flocks.map(({ kind }, index) => this.costumes.of(kind, index));
    const bullets = flocksOf(picture, costumes);
    this.drawRest = (pen) => {
      drawGround(pen);
      drawPaths(pen, paths, costumes);
      drawCourse(pen, extras.course ?? [], time);
      for (const [index, machine] of machines.entries()) drawMachine(pen, machine, index === 0, time);
      drawShip(pen, picture, extras);
    };
    this.stage.settings.hitboxes = extras.hitboxes ?? false;
    this.stage.draw(Object.create(this.run, { bullets: { value: bullets } }), 1);
  }

  /** A picture on a canvas of its own. The stage's canvas can only be read straight after drawing. */
  print(picture: Picture, extras?: Extras): HTMLCanvasElement {
    const { width, height } = this.stage.canvas;
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    this.draw(picture, extras);
    copy.getContext('2d')?.drawImage(this.stage.canvas, 0, 0);
    return copy;
  }

  private dress(): void {
    const range = look(EMPTY, (show) => {
      show.sprites(rangeParts, fighterParts);
      show.scenery((pen) => this.drawRest(pen));
    });
    this.costumes = new Costumes();
    this.stage.show(EMPTY, { ...range, bullets: this.costumes.styles, lasers: this.costumes.lasers });
  }
}
