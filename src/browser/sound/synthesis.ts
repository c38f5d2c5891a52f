// Tone's own entry point starts an AudioContext and a worker as it loads, so its parts are imported one by one.
import { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { dummyContext, setContext } from 'tone/build/esm/core/context/GlobalContext.js';
import { OfflineContext } from 'tone/build/esm/core/context/OfflineContext.js';
import type { Param } from 'tone/build/esm/core/context/Param.js';
import { connectSeries, type ToneAudioNode } from 'tone/build/esm/core/context/ToneAudioNode.js';
import { WaveShaper } from 'tone/build/esm/signal/WaveShaper.js';
import { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
import { ToneOscillatorNode } from 'tone/build/esm/source/oscillator/ToneOscillatorNode.js';
import { Rng } from '../../index.ts';
import type { Glide, SoundLayer } from './layers.ts';
import { level } from './loudness.ts';

/** Enough for 16 kHz of treble, in two thirds of the usual memory. */
const SAMPLE_RATE = 32_000;
const ATTACK = 0.002;
/** A decay ends 48 dB down, and then closes in a moment. */
const FLOOR = 0.004;
const CLOSE = 0.005;
const FILTERS = ['highpass', 'bandpass', 'lowpass'] as const;

const rng = new Rng(1);
const noise = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
noise.copyToChannel(
  new Float32Array(SAMPLE_RATE).map(() => rng.range(-1, 1)),
  0,
);

function endOf({ at = 0, attack = ATTACK, hold = 0, decay }: SoundLayer): number {
  return at + attack + hold + decay;
}

function follow(param: Param<'frequency'>, glide: Glide, layer: SoundLayer, ratio = 1): void {
  const { at = 0 } = layer;
  const [from, to, seconds = endOf(layer) - at] = typeof glide === 'number' ? [glide, glide] : glide;
  const playable = (hz: number): number => Math.min(hz * ratio, SAMPLE_RATE * 0.48);
  param.setValueAtTime(playable(from), 0);
  if (to === from) return;
  param.setValueAtTime(playable(from), at).exponentialRampToValueAtTime(playable(to), at + seconds);
}

function oscillator(layer: SoundLayer, type: OscillatorType): ToneOscillatorNode {
  const { hz = 440, at = 0, fm, vibrato } = layer;
  const carrier = new ToneOscillatorNode({ type }).start(at);
  follow(carrier.frequency, hz, layer);
  if (fm) {
    const [ratio, depth] = fm;
    const swing = depth * ratio * (typeof hz === 'number' ? hz : hz[0]);
    const modulator = new ToneOscillatorNode({ type: 'sine' }).start(at);
    follow(modulator.frequency, hz, layer, ratio);
    const amount = new Gain(swing);
    amount.gain.setValueAtTime(swing, at).exponentialRampToValueAtTime(swing / 12, endOf(layer));
    modulator.chain(amount, carrier.frequency);
  }
  if (vibrato) {
    const amount = new Gain(0);
    amount.gain.setValueAtTime(0, at + 0.12).linearRampToValueAtTime(vibrato, at + 0.5);
    new ToneOscillatorNode({ type: 'sine', frequency: 5.5 }).start(at).chain(amount, carrier.detune);
  }
  return carrier;
}

function envelope(layer: SoundLayer): Gain {
  const { at = 0, attack = ATTACK, hold = 0, sustain = 1 } = layer;
  const node = new Gain(0);
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(1, at + attack);
  if (hold > 0) node.gain.exponentialRampToValueAtTime(sustain, at + attack + hold);
  node.gain.exponentialRampToValueAtTime(FLOOR, endOf(layer)).linearRampToValueAtTime(0, endOf(layer) + CLOSE);
  return node;
}

function build(layer: SoundLayer, index: number): ToneAudioNode {
  const { wave, at = 0, gain = 1, q = 1, drive } = layer;
  const chain: ToneAudioNode[] = [
    wave === 'noise'
      ? // Each layer starts at another place in the noise, or they would comb-filter each other.
        new ToneBufferSource({ url: noise, loop: true }).start(at, (index * 0.382) % 1)
      : oscillator(layer, wave),
  ];
  for (const type of FILTERS) {
    const cutoff = layer[type];
    if (cutoff === undefined) continue;
    const filter = new BiquadFilter({ type, Q: q });
    follow(filter.frequency, cutoff, layer);
    chain.push(filter);
  }
  chain.push(envelope(layer));
  // An odd length puts a point of the curve on zero, so that silence stays silence.
  if (drive) chain.push(new WaveShaper((x) => Math.tanh(x * drive) / Math.tanh(drive), 513));
  const output = new Gain(gain);
  connectSeries(...chain, output);
  return output;
}

/** Renders a sound, off the main thread, into a mono buffer of standard loudness. */
export async function render(recipe: readonly SoundLayer[]): Promise<AudioBuffer> {
  const seconds = Math.max(0, ...recipe.map(endOf)) + 2 * CLOSE;
  const native = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  // Tone builds nodes in its global context, and would make a live one if it found none.
  setContext(new OfflineContext(native));
  try {
    const withoutRumble = new BiquadFilter({ type: 'highpass', frequency: 30, Q: -3 }).connect(native.destination);
    for (const [index, layer] of recipe.entries()) build(layer, index).connect(withoutRumble);
  } finally {
    setContext(dummyContext);
  }
  const buffer = await native.startRendering();
  level(buffer, CLOSE);
  return buffer;
}
