import { type Point, Rng } from '../../index.ts';
import type { Fx, Particles } from './fx.ts';
import { Jolts } from './jolts.ts';
import { type Clip, particle } from './particles.ts';
import type { Pen, Placement } from './pen.ts';
import type { Sprite } from './sprite.ts';

const MOST_CLIPS = 1500;
const MOST_SCARS = 600;
/** This many of the oldest scars fade as their turn to go comes near. */
const FADING_SCARS = 100;
const HIT_STOP = 4;

interface Playing {
  readonly clip: Clip;
  readonly from: number;
  readonly placement: Placement;
}

/** All the effects of one run. */
export class Effects {
  readonly rng = new Rng(1);
  readonly jolts = new Jolts();
  /** When the latest tick began. Effects start then, so that they show in the first frame of it. */
  time = -1;
  /** Frames of hit-stop asked for in the latest tick. */
  freeze = 0;
  playing: Playing[] = [];
  readonly scars: { sprite: Sprite; placement: Placement }[] = [];
  private waiting: { time: number; act(): void }[] = [];

  /** Runs one tick, in which `start` may add effects. */
  tick(start?: () => void): void {
    const time = ++this.time;
    this.freeze = 0;
    start?.();
    for (const job of this.waiting) if (job.time <= time) job.act();
    this.waiting = this.waiting.filter((job) => job.time > time);
    this.scars.splice(0, Math.max(0, this.scars.length - MOST_SCARS));
    // Those nearest their end give way, so that a shower of sparks cannot cut short a long finale.
    const endOf = ({ from, clip }: Playing): number => from + clip.ticks;
    this.playing = this.playing.filter((each) => endOf(each) > time);
    if (this.playing.length <= MOST_CLIPS) return;
    const kept = new Set(this.playing.toSorted((a, b) => endOf(b) - endOf(a)).slice(0, MOST_CLIPS));
    this.playing = this.playing.filter((each) => kept.has(each));
  }

  at({ x, y }: Point): Fx {
    return new Spot(this, x, y, this.time);
  }

  schedule(time: number, act: () => void): void {
    this.waiting.push({ time, act });
  }

  draw(pen: Pen, alpha: number): void {
    const room = MOST_SCARS - this.scars.length;
    for (const [index, { sprite, placement }] of this.scars.entries()) {
      const strength = (room + index + 1) / FADING_SCARS;
      pen.draw(sprite, strength >= 1 ? placement : { ...placement, alpha: (placement.alpha ?? 1) * strength });
    }
    for (const { clip, from, placement } of this.playing) {
      const progress = (this.time + alpha - from) / clip.ticks;
      if (progress >= 0 && progress < 1) pen.group(placement, () => clip.draw(pen, progress));
    }
  }
}

class Spot implements Fx {
  constructor(
    private readonly effects: Effects,
    readonly x: number,
    readonly y: number,
    private readonly time: number,
  ) {}

  get rng(): Rng {
    return this.effects.rng;
  }

  at(x: number, y: number): Fx {
    return new Spot(this.effects, this.x + x, this.y + y, this.time);
  }

  to({ x, y }: Point): Fx {
    return new Spot(this.effects, x, y, this.time);
  }

  after(ticks: number): Fx {
    return new Spot(this.effects, this.x, this.y, this.time + ticks);
  }

  emit(sprite: Sprite, particles: Particles): void {
    const count = Math.min(particles.count ?? 1, MOST_CLIPS);
    for (let i = 0; i < count; i++) this.add(particle(sprite, particles, this.rng));
  }

  play(ticks: number, draw: Clip['draw']): void {
    this.add({ ticks, draw });
  }

  scar(sprite: Sprite, { x = 0, y = 0, ...rest }: Placement = {}): void {
    const placement: Placement = { layer: 'scars', ...rest, x: this.x + x, y: this.y + y };
    this.effects.schedule(this.time, () => this.effects.scars.push({ sprite, placement }));
  }

  shake(pixels: number): void {
    this.effects.schedule(this.time, () => this.effects.jolts.shake(pixels, this.effects.time));
  }

  flash(strength: number): void {
    this.effects.schedule(this.time, () => this.effects.jolts.flash(strength, this.effects.time));
  }

  freeze(frames: number = HIT_STOP): void {
    this.effects.freeze = Math.max(this.effects.freeze, frames);
  }

  private add(clip: Clip): void {
    this.effects.playing.push({ clip, from: this.time, placement: { x: this.x, y: this.y, layer: 'explosions' } });
  }
}
