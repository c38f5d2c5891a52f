/** One playing of a buffer. */
export interface Take {
  readonly buffer: AudioBuffer;
  readonly output: AudioNode;
  /** When it starts, by the context's clock. If that is past, it joins in partway. */
  readonly at: number;
  readonly gain: number;
  readonly rate: number;
  readonly pan: number;
  /** The seconds between which it repeats until it is stopped. */
  readonly loop?: readonly [from: number, to: number];
}

/** The shortest fade that makes no click. */
export const QUICK_FADE = 0.02;

/** The place in its buffer that a take has reached after playing so many seconds of it. */
function placeAfter(played: number, { buffer, loop }: Take): number {
  if (!loop) return played;
  const [from, to] = [loop[0], Math.min(loop[1], buffer.duration)];
  return played < to ? played : from + ((played - from) % (to - from));
}

/** A take that is sounding, or is about to. */
export class Voice {
  end: number;
  isStopping = false;
  private readonly source: AudioBufferSourceNode;
  private readonly fader: GainNode;

  constructor(readonly take: Take) {
    const { buffer, output, at, gain, rate, pan, loop } = take;
    const { context } = output;
    const now = context.currentTime;
    const isLate = now - at > QUICK_FADE;
    this.end = loop ? Infinity : at + buffer.duration / rate;
    this.source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    if (loop)
      Object.assign(this.source, { loop: true, loopStart: loop[0], loopEnd: Math.min(loop[1], buffer.duration) });
    this.fader = new GainNode(context, { gain: isLate ? 0 : gain });
    const panner = new StereoPannerNode(context, { pan });
    this.source.connect(this.fader).connect(panner).connect(output);
    this.source.onended = (): void => panner.disconnect();
    if (isLate) this.fader.gain.setTargetAtTime(gain, now, QUICK_FADE / 4);
    this.source.start(Math.max(at, now), isLate ? placeAfter((now - at) * rate, take) : 0);
  }

  stop(fade: number, from: number = this.source.context.currentTime): void {
    this.fader.gain.setTargetAtTime(0, from, fade / 6);
    this.source.stop(from + fade);
    this.end = Math.min(this.end, from + fade);
    this.isStopping = true;
  }
}

/** A group of voices that pause and stop together. */
export class Voices {
  private voices: Voice[] = [];
  private held: { since: number; takes: Take[] } | undefined;

  constructor(private readonly context: BaseAudioContext) {}

  /** Those that have not ended, oldest first. */
  get sounding(): readonly Voice[] {
    const now = this.context.currentTime;
    this.voices = this.voices.filter(({ end }) => end > now);
    return this.voices;
  }

  get isHeld(): boolean {
    return this.held !== undefined;
  }

  start(take: Take): void {
    this.voices = [...this.sounding, new Voice(take)];
  }

  steal(voice: Voice): void {
    voice.stop(QUICK_FADE);
    this.voices = this.voices.filter((other) => other !== voice);
  }

  stop(fade: number): void {
    for (const voice of this.sounding) voice.stop(fade);
    this.voices = [];
    this.held = undefined;
  }

  pause(): void {
    const takes = this.sounding.filter(({ isStopping }) => !isStopping).map(({ take }) => take);
    const held = this.held ?? { since: this.context.currentTime, takes };
    this.stop(4 * QUICK_FADE);
    this.held = held;
  }

  /** Carries on from where `pause` left off, and returns the seconds between the two. */
  resume(): number {
    if (!this.held) return 0;
    const { since, takes } = this.held;
    const gap = this.context.currentTime - since;
    this.held = undefined;
    for (const take of takes) this.start({ ...take, at: take.at + gap });
    return gap;
  }
}
