import type { Bank } from './bank.ts';
import type { Desk } from './desk.ts';
import { secondsPerBar, type Tune, type TuneNote } from './tune.ts';
import { Voices } from './voices.ts';

/** Notes are handed to the audio thread this many seconds early, so that a slow frame does not break the beat. */
const LOOKAHEAD = 0.5;
const LEAD_IN = 0.05;
const FADE_OUT = 0.8;
/** Layers come in at the next bar, but leave slowly, so that they do not flicker. */
const CALMING_PER_BAR = 0.125;
const ECHO_BARS = 3 / 16;
const ECHO_PAN = 0.7;

/** One playing of a tune, from the top and round and round. */
export class Sequencer {
  private readonly voices: Voices;
  private readonly barSeconds: number;
  private origin: number;
  /** Counts on through every repeat. */
  private next = 0;
  private bar = -1;
  private level = 0;

  constructor(
    private readonly tune: Tune,
    private readonly desk: Desk,
    private readonly bank: Bank,
  ) {
    this.voices = new Voices(desk.context);
    this.barSeconds = secondsPerBar(tune.bpm);
    this.origin = desk.context.currentTime + LEAD_IN;
  }

  /** Schedules the notes that are nearly due. Any whose time has passed are skipped. */
  advance(danger: number): void {
    const { notes, bars } = this.tune;
    const now = this.desk.context.currentTime;
    for (; ; this.next++) {
      const note = notes[this.next % notes.length];
      const position = Math.floor(this.next / notes.length) * bars + note.at;
      const at = this.origin + position * this.barSeconds;
      if (at > now + LOOKAHEAD) return;
      if (Math.floor(position) !== this.bar) {
        this.bar = Math.floor(position);
        this.level = Math.max(danger, this.level - CALMING_PER_BAR);
      }
      if (at >= now) this.play(note, at);
    }
  }

  pause(): void {
    this.voices.pause();
  }

  resume(): void {
    this.origin += this.voices.resume();
  }

  stop(): void {
    this.voices.stop(FADE_OUT);
  }

  private play({ part: name, layers, gain }: TuneNote, at: number): void {
    const part = this.tune.parts[name];
    const { danger = 0, pan = 0, echo = 0 } = part;
    const buffer = this.bank.get(layers);
    if (!buffer || danger > this.level) return;
    const take = { buffer, output: this.desk.strip('music', part), at, gain, rate: 1, pan };
    this.voices.start(take);
    if (echo === 0) return;
    const across = pan > 0 ? -ECHO_PAN : ECHO_PAN;
    this.voices.start({ ...take, at: at + ECHO_BARS * this.barSeconds, gain: gain * echo, pan: across });
  }
}
