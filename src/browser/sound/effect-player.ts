import type { Bank } from './bank.ts';
import type { Trigger } from './cue-reader.ts';
import type { Desk } from './desk.ts';
import { recipeOf } from './soundtrack.ts';
import { QUICK_FADE, type Voice, Voices } from './voices.ts';

const VOICES_PER_EFFECT = 4;
const VOICES_IN_ALL = 24;
/** About how many decibels an effect loses from start to end. */
const FALL = 30;

/** Plays effects within the voice limits. */
export class EffectPlayer {
  readonly voices: Voices;
  private readonly volumes = new WeakMap<AudioNode, number>();

  constructor(
    private readonly desk: Desk,
    private readonly bank: Bank,
  ) {
    this.voices = new Voices(desk.context);
  }

  play({ effect, pan, rate, wait }: Trigger): void {
    const buffer = this.bank.get(recipeOf(effect));
    if (!buffer) return;
    const output = this.desk.strip('effects', effect);
    const { volume = 0 } = effect;
    this.volumes.set(output, volume);
    if (!this.makeRoom(volume, output)) return;
    const at = this.desk.context.currentTime + wait;
    this.voices.start({ buffer, output, at, gain: 1, rate, pan });
    if (volume >= 0) this.desk.duck(at, at + buffer.duration / 2);
  }

  silence(): void {
    this.voices.stop(QUICK_FADE);
  }

  /** An effect replaces its own oldest voice, or else the faintest of all, unless it is fainter still. */
  private makeRoom(volume: number, output: AudioNode): boolean {
    const { sounding } = this.voices;
    const own = sounding.filter(({ take }) => take.output === output);
    if (own.length >= VOICES_PER_EFFECT) {
      this.voices.steal(own[0]);
    } else if (sounding.length >= VOICES_IN_ALL) {
      const faintest = sounding.reduce((a, b) => (this.loudness(b) < this.loudness(a) ? b : a));
      if (this.loudness(faintest) > volume) return false;
      this.voices.steal(faintest);
    }
    return true;
  }

  private loudness({ take, end }: Voice): number {
    const played = Math.max(0, this.desk.context.currentTime - take.at) / (end - take.at);
    return (this.volumes.get(take.output) ?? 0) - FALL * played;
  }
}
