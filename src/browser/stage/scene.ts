import { Container } from 'pixi.js';
import { type Actor, lerp, type Point, type Run } from '../../index.ts';
import { drawLasers } from '../art/lasers.ts';
import { Atlas } from './atlas.ts';
import type { Effects } from './effects.ts';
import { BulletMesh, type Moment, type StyledFlock } from './gpu/bullet-mesh.ts';
import { QuadMesh } from './gpu/quad-mesh.ts';
import { View } from './gpu/table-mesh.ts';
import type { BulletStyle, DrawScene } from './look.ts';
import type { Memory } from './memory.ts';
import { LAYERS, type Layer } from './pen.ts';
import { QuadPen } from './quad-pen.ts';
import type { StageSettings } from './stage.ts';
import type { Wardrobe } from './wardrobe.ts';

const HURT_TICKS = 4;
const SHOT_FADE_TICKS = 10;
/** Anything larger is hit too often, over too much of the screen, to flash brightly. */
const LARGEST_FLASHER = 30;
const ROLES = ['shot', 'item', 'hazard'];
const UNMOVED: Point = { x: 0, y: 0 };

/** Everything that one frame is made from. */
export interface Take {
  readonly run: Run;
  readonly wardrobe: Wardrobe;
  readonly effects: Effects;
  readonly memory: Memory;
  readonly settings: StageSettings;
  readonly overlay: DrawScene | undefined;
  /** How far the frame is into the latest tick, and how many ticks have passed since the world ended. */
  readonly alpha: number;
  readonly idleTicks: number;
  /** Screen pixels to a field pixel. */
  readonly zoom: number;
}

function hurtFlash({ hurtAt, kind, scale }: Actor, time: number): number {
  const left = Math.max(0, 1 - (time + 1 - hurtAt) / HURT_TICKS);
  return left * (kind.shape.reach * scale > LARGEST_FLASHER ? 0.08 : 0.75);
}

/** Shots fade once the world has ended, rather than hang in the air. */
function afterEnd(style: BulletStyle, idleTicks: number): BulletStyle {
  if (idleTicks === 0 || style.role !== 'shot') return style;
  return { ...style, alpha: style.alpha * Math.max(0, 1 - idleTicks / SHOT_FADE_TICKS) };
}

function byDepth({ style: a }: StyledFlock, { style: b }: StyledFlock): number {
  const bySize = b.sprite.width * b.sprite.height - a.sprite.width * a.sprite.height;
  return ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || bySize;
}

/** The meshes, in their order from the bottom up, and the filling of them for a frame. */
export class Scene {
  readonly root = new Container();
  readonly atlas: Atlas;
  private readonly view = new View();
  private readonly layers: Record<Layer, QuadMesh>;
  private readonly lowBullets: BulletMesh;
  private readonly hazards: BulletMesh;
  private readonly hitboxes: BulletMesh;
  private readonly meshes: readonly (QuadMesh | BulletMesh)[];
  private readonly pen: QuadPen;

  constructor(largestTexture: number) {
    const atlas = new Atlas(largestTexture);
    this.atlas = atlas;
    const layers = Object.fromEntries(LAYERS.map((layer) => [layer, new QuadMesh(atlas, this.view)]));
    this.layers = layers as Record<Layer, QuadMesh>;
    this.lowBullets = new BulletMesh(atlas, this.view);
    this.hazards = new BulletMesh(atlas, this.view);
    this.hitboxes = new BulletMesh(atlas, this.view);
    const below: Partial<Record<Layer, BulletMesh[]>> = {
      machines: [this.lowBullets],
      top: [this.hazards, this.hitboxes],
    };
    this.meshes = LAYERS.flatMap((layer) => [...(below[layer] ?? []), layers[layer]]);
    this.root.addChild(...this.meshes.map(({ mesh }) => mesh));
    this.pen = new QuadPen(atlas, this.layers);
  }

  compose(take: Take): void {
    const { run, effects, settings, alpha, idleTicks, zoom } = take;
    const { pen } = this;
    const { tick } = run.world;
    for (const layer of LAYERS) this.layers[layer].clear();
    pen.time = Math.max(0, tick + idleTicks - 1 + alpha);
    pen.now = effects.time + alpha;
    pen.calm = settings.reducedMotion;
    pen.flashes = settings.flashes;
    pen.field = run.game.field;
    // A world that has ended stays at its last tick while the effects play on.
    const moment = { tick, alpha: idleTicks > 0 ? 1 : alpha, clock: pen.calmTime };
    this.drawWorld(take, moment);
    this.drawBullets(take, moment);
    const { x, y } = settings.shake && !pen.calm ? effects.jolts.offset(pen.now) : UNMOVED;
    this.view.aim(pen.field, x, y, zoom);
    this.atlas.bake(zoom);
    for (const mesh of this.meshes) mesh.flush();
    this.atlas.table.dropOutgrown();
  }

  destroy(): void {
    for (const mesh of this.meshes) mesh.destroy();
    this.root.destroy();
    this.atlas.destroy();
  }

  private drawWorld(take: Take, moment: Moment): void {
    const { run, wardrobe, effects, memory, alpha } = take;
    const { pen } = this;
    const { world } = run;
    pen.subject = memory.run;
    for (const draw of wardrobe.scenery) pen.group({ layer: 'scenery' }, () => draw(pen, world));
    const { actors, game } = run;
    // The player is drawn last, so that nothing hides it.
    for (const actor of actors) if (actor.kind !== game.player) this.drawActor(actor, take, moment);
    for (const actor of actors) if (actor.kind === game.player) this.drawActor(actor, take, moment);
    pen.subject = memory.run;
    effects.draw(pen, alpha);
    if (pen.flashes && !pen.calm) {
      const [width, height] = game.field;
      pen.box(3 * width, 3 * height, { layer: 'glow', tint: '#FFE9D0', alpha: effects.jolts.brightness(pen.now) });
    }
    for (const draw of [...wardrobe.overlays, take.overlay]) pen.group({ layer: 'warnings' }, () => draw?.(pen, world));
    for (const [name, { type }] of Object.entries(game.input)) {
      if (type !== 'pointer' || world.outcome !== undefined) continue;
      pen.group({ ...(world.input[name] as Point), layer: 'top' }, () => wardrobe.pointer(pen, world));
    }
  }

  private drawActor(actor: Actor, { run, wardrobe, memory, settings }: Take, { alpha }: Moment): void {
    const { pen } = this;
    const { kind, scale } = actor;
    const x = lerp(actor.previousX, actor.x, alpha);
    const y = lerp(actor.previousY, actor.y, alpha);
    pen.subject = memory.of(actor);
    const flash = hurtFlash(actor, pen.time) / (1 + pen.subject.numbness);
    pen.group({ x, y, scale, flash }, () => wardrobe.actor(kind)(pen, actor, run.world));
    if (!settings.hitboxes) return;
    const { sprite, upright } = wardrobe.hitbox(kind);
    pen.draw(sprite, { x, y, scale, angle: upright ? 0 : actor.angle, layer: 'top' });
  }

  private drawBullets({ run, wardrobe, settings, idleTicks }: Take, moment: Moment): void {
    const flying = run.bullets.filter(({ count }) => count > 0);
    this.pen.group({ layer: 'warnings' }, () => {
      for (const flock of flying) {
        if (flock.kind.form !== 'bullet') drawLasers(this.pen, flock, wardrobe.laser(flock.kind), moment);
      }
    });
    const flocks = flying
      .filter(({ kind }) => kind.form === 'bullet')
      .map((flock) => ({ flock, style: afterEnd(wardrobe.bullet(flock.kind), run.world.outcome ? idleTicks : 0) }))
      .sort(byDepth);
    const low = flocks.filter(({ style }) => style.role !== 'hazard');
    this.lowBullets.fill(low, moment);
    this.hazards.fill(flocks.slice(low.length), moment);
    const outlined = settings.hitboxes ? flying : [];
    this.hitboxes.fill(
      outlined.map((flock) => ({ flock, style: wardrobe.hitbox(flock.kind) })),
      moment,
    );
  }
}
