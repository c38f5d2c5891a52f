import { clamp, Rng } from '../../index.ts';

/** Each is from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

/** How loud a sound is, and how far away it seems. */
export interface Placement {
  /** In decibels. At 0, the default, it is as loud as a warning. An effect that loud lowers the music. */
  readonly volume?: number;
  /** How much goes to the shared reverb, from 0 to 1. The default is 0.15. */
  readonly reverb?: number;
}

type BusName = 'music' | 'effects';

const REVERB_SECONDS = 1.4;
/** The clipper leaves samples below the knee alone, and bends all others to stay below the ceiling. */
const KNEE = 0.8;
const CEILING = 0.97;
const CLIPPER_RANGE = 2;
const DUCKED = 0.5;

/** Noise that fades and darkens, different in each ear. */
function hall(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const length = Math.round(REVERB_SECONDS * sampleRate);
  const buffer = context.createBuffer(2, length, sampleRate);
  const rng = new Rng(2);
  const fade = 0.001 ** (1 / length);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let i = Math.round(0.015 * sampleRate), level = 1, smooth = 0; i < length; i++, level *= fade) {
      smooth += (rng.range(-1, 1) - smooth) * (0.55 - (0.45 * i) / length);
      samples[i] = smooth * level;
    }
  }
  return buffer;
}

/** A compressor lets the start of a bang through, so a clipper follows it. No sample can leave the clipper's curve. */
function limiter(context: BaseAudioContext, output: AudioNode): AudioNode {
  const curve = new Float32Array(2049).map((_, i) => {
    const x = (i / 1024 - 1) * CLIPPER_RANGE;
    const over = Math.abs(x) - KNEE;
    return over <= 0 ? x : Math.sign(x) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
  });
  const input = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0.002,
    release: 0.15,
  });
  input
    .connect(new GainNode(context, { gain: 1 / CLIPPER_RANGE }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(output);
  return input;
}

/** The graph that everything plays through: two buses, one reverb, the limiter and the master volume. */
export class Desk {
  private readonly master: GainNode;
  private readonly ducker: GainNode;
  private duckedUntil = 0;
  private readonly buses: Record<BusName, { dry: GainNode; wet: GainNode }>;
  private readonly strips = new WeakMap<Placement, AudioNode>();

  constructor(
    readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    const fader = (volume: number, output: AudioNode): GainNode => {
      const node = new GainNode(context, { gain: taper(volume) });
      node.connect(output);
      return node;
    };
    this.master = fader(volumes.master, context.destination);
    const mix = limiter(context, this.master);
    // Bass stays out of the reverb, where it would turn to mud.
    const reverb = new BiquadFilterNode(context, { type: 'highpass', frequency: 280, Q: -3 });
    reverb
      .connect(new ConvolverNode(context, { buffer: hall(context) }))
      .connect(new GainNode(context, { gain: 2.5 }))
      .connect(mix);
    this.ducker = fader(1, mix);
    this.buses = {
      music: { dry: fader(volumes.music, this.ducker), wet: fader(volumes.music, reverb) },
      effects: { dry: fader(volumes.effects, mix), wet: fader(volumes.effects, reverb) },
    };
  }

  setVolumes(volumes: Volumes): void {
    const slide = ({ gain }: GainNode, volume: number): void => {
      gain.setTargetAtTime(taper(volume), this.context.currentTime, 0.02);
    };
    slide(this.master, volumes.master);
    for (const bus of ['music', 'effects'] as const) {
      slide(this.buses[bus].dry, volumes[bus]);
      slide(this.buses[bus].wet, volumes[bus]);
    }
  }

  /** Lowers the music for a while, to make room for a loud effect. */
  duck(from: number, until: number): void {
    if (this.buses.effects.dry.gain.value < 0.01) return;
    this.duckedUntil = Math.max(this.duckedUntil, until);
    this.ducker.gain.cancelScheduledValues(from).setTargetAtTime(DUCKED, from, 0.02);
    this.ducker.gain.setTargetAtTime(1, this.duckedUntil, 0.3);
  }

  /** Where all the voices of one effect or part plug in. */
  strip(bus: BusName, placement: Placement): AudioNode {
    let strip = this.strips.get(placement);
    if (!strip) {
      const { volume = 0, reverb = 0.15 } = placement;
      strip = new GainNode(this.context, { gain: 10 ** (volume / 20) });
      strip.connect(this.buses[bus].dry);
      strip.connect(new GainNode(this.context, { gain: reverb })).connect(this.buses[bus].wet);
      this.strips.set(placement, strip);
    }
    return strip;
  }
}

/** Squaring makes equal steps of a slider sound about equal. */
function taper(volume: number): number {
  return clamp(volume || 0, 0, 1) ** 2;
}
