import type { Bank } from './bank.ts';
import type { Desk } from './desk.ts';
import { secondsPerBar, type Tune, type TuneNote } from './tune.ts';
import { Voices } from './voices.ts';

/** Notes are handed to the audio thread this many seconds early, so that a slow frame does not break the beat. */
const LOOKAHEAD = 0.5;
const LEAD_IN = 0.05;
const FADE_OUT = 0.8;
/** Keeps a note that falls on a bar line on the far side of it. */
const HAIR = 1e-4;
/** Layers come in at the next bar, but leave slowly, so that they do not flicker. */
const CALMING_PER_BAR = 0.125;
const ECHO_BARS = 3 / 16;
const ECHO_PAN = 0.7;

/** Plays a tune from the top and round and round, until another takes over. */
export class Sequencer {
  private readonly voices: Voices;
  private origin: number;
  /** Counts on through every repeat. */
  private next = 0;
  private bar = -1;
  private level = 0;

  constructor(
    public tune: Tune,
    private readonly desk: Desk,
    private readonly bank: Bank,
  ) {
    this.voices = new Voices(desk.context);
    this.origin = desk.context.currentTime + LEAD_IN;
  }

  /** Schedules the notes that are nearly due. If `wanted` is another tune, it takes over at the next free bar line. */
  advance(wanted: Tune, danger: number): void {
    const now = this.desk.context.currentTime;
    if (wanted !== this.tune) {
      const bar = Math.max(this.bar + 1, Math.ceil((now - this.origin) / this.barSeconds));
      const line = this.origin + bar * this.barSeconds;
      this.playUntil(Math.min(now + LOOKAHEAD, line - HAIR), danger);
      if (line > now + LOOKAHEAD) return;
      this.takeUp(wanted, line);
    }
    this.playUntil(now + LOOKAHEAD, danger);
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

  private get barSeconds(): number {
    return secondsPerBar(this.tune.bpm);
  }

  private takeUp(tune: Tune, from: number): void {
    for (const voice of this.voices.sounding) voice.stop(FADE_OUT, from);
    this.tune = tune;
    this.origin = from;
    this.next = 0;
    this.bar = -1;
  }

  /** Any notes whose time has passed are skipped, but a file joins in partway. */
  private playUntil(horizon: number, danger: number): void {
    const { notes, bars } = this.tune;
    const now = this.desk.context.currentTime;
    for (; ; this.next++) {
      const note = notes[this.next % notes.length];
      const position = Math.floor(this.next / notes.length) * bars + note.at;
      const at = this.origin + position * this.barSeconds;
      if (at > horizon) return;
      if (Math.floor(position) !== this.bar) {
        this.bar = Math.floor(position);
        this.level = Math.max(danger, this.level - CALMING_PER_BAR);
      }
      if (at >= now || 'file' in note.layers) this.play(note, at);
    }
  }

  private play({ part: name, layers, gain }: TuneNote, at: number): void {
    const part = this.tune.parts[name];
    const { danger = 0, pan = 0, echo = 0 } = part;
    const buffer = this.bank.get(layers);
    if (!buffer || danger > this.level) return;
    const loop = 'file' in layers ? layers.loop : undefined;
    const take = { buffer, output: this.desk.strip('music', part), at, gain, rate: 1, pan, loop };
    this.voices.start(take);
    if (echo === 0) return;
    const across = pan > 0 ? -ECHO_PAN : ECHO_PAN;
    this.voices.start({ ...take, at: at + ECHO_BARS * this.barSeconds, gain: gain * echo, pan: across });
  }
}
