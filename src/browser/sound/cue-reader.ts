import { type Cue, clamp, type Game, Rng, type Run, SECOND, type World } from '../../index.ts';
import { type Chord, readKey } from './notation.ts';
import { effectsOf, type Playable, type Soundtrack, soundRuleFor } from './soundtrack.ts';
import { stockEffectFor } from './stock-mapping.ts';
import type { Tune } from './tune.ts';

/** An effect to be played. */
export interface Trigger {
  readonly effect: Playable;
  readonly pan: number;
  readonly rate: number;
  /** In seconds. */
  readonly wait: number;
}

/** The cues of one effect in one tick: the sum of their x, their number and their highest value. */
interface Gathered {
  sum: number;
  count: number;
  value: number;
}

const PITCH_SPREAD = 0.04;
/** The field's edges are not panned all the way: that is tiring in headphones. */
const WIDTH = 0.7;
const MAJOR_PENTATONIC = [0, 2, 4, 7, 9];
const MINOR_PENTATONIC = [0, 3, 5, 7, 10];
/** A long chain circles in its top three notes instead of growing shrill. */
const CHAIN_TOP = [7, 8, 7, 6];

/** Turns each tick's cues into at most one trigger for each effect. */
export class CueReader {
  private key: Chord;
  private readonly rng = new Rng(3);
  private readonly last = new Map<Playable, { tick: number; links: number }>();
  private delayed: { effect: Playable; pan: number; due: number; links: number }[] = [];
  private previous: { run: Run; tick: number } | undefined;

  constructor(
    private readonly game: Game,
    private readonly soundtrack: Soundtrack,
  ) {
    this.key = soundtrack.tune?.key ?? readKey('C major');
  }

  /** Pitched effects take the key of `tune`, and in a silence keep the last. */
  read(run: Run, cues: readonly Cue[], tune: Tune | undefined): Trigger[] {
    this.key = tune?.key ?? this.key;
    const { tick, outcome } = run.world;
    if (this.previous?.run !== run || tick < this.previous.tick) {
      this.last.clear();
      this.delayed = [];
    }
    this.previous = { run, tick };

    const isWin = ({ name }: Cue): boolean => name === 'won';
    this.enqueue(
      cues.filter((cue) => !isWin(cue)),
      run.world,
      tick,
    );
    // A boss whose death wins the game gets its bang before the fanfare.
    this.enqueue(cues.filter(isWin), run.world, Math.max(tick, ...this.delayed.map(({ due }) => due)));

    // No tick follows the last, so what is still waiting then goes by the clock.
    const horizon = outcome === undefined ? tick : Infinity;
    const ready = this.delayed.filter(({ due }) => due <= horizon);
    this.delayed = this.delayed.filter(({ due }) => due > horizon);
    return ready.map(({ effect, pan, due, links }) => ({
      effect,
      pan,
      rate: this.rateOf(effect, links),
      wait: Math.max(0, due - tick) / SECOND,
    }));
  }

  private enqueue(cues: readonly Cue[], world: World, from: number): void {
    const { tick } = world;
    for (const [effect, { sum, count, value }] of this.gather(cues, world)) {
      const last = this.last.get(effect);
      if (last && tick - last.tick < (effect.every ?? 1)) continue;
      const chained = last && tick - last.tick < SECOND ? last.links + 1 : 0;
      this.last.set(effect, { tick, links: chained });
      const links = { key: 0, chain: chained, value: Math.floor(value) - 1 }[effect.pitch ?? 'key'];
      const pan = WIDTH * clamp((2 * sum) / count / this.game.field[0] - 1 || 0, -1, 1);
      this.delayed.push({ effect, pan, due: from + (effect.delay ?? 0), links });
    }
  }

  /** Each effect that is called for. */
  private gather(cues: readonly Cue[], world: World): Map<Playable, Gathered> {
    const places = new Map<Playable, Gathered>();
    for (const cue of cues) {
      const rule = soundRuleFor(this.soundtrack, cue, world);
      for (const effect of effectsOf(rule?.play ?? stockEffectFor(cue, this.game.player))) {
        const place = places.get(effect) ?? { sum: 0, count: 0, value: 1 };
        place.sum += cue.x;
        place.count++;
        if (cue.value > place.value && cue.value < Infinity) place.value = cue.value;
        places.set(effect, place);
      }
    }
    return places;
  }

  private rateOf(effect: Playable, links: number): number {
    if (effect.pitch === undefined) return 1 + this.rng.range(-PITCH_SPREAD, PITCH_SPREAD);
    const { root, tones } = this.key;
    const step = links < CHAIN_TOP[0] ? links : CHAIN_TOP[(links - CHAIN_TOP[0]) % CHAIN_TOP.length];
    const scale = tones[1] === 3 ? MINOR_PENTATONIC : MAJOR_PENTATONIC;
    const toKey = root > 5 ? root - 12 : root;
    return 2 ** ((toKey + scale[step % 5] + 12 * Math.floor(step / 5)) / 12);
  }
}
