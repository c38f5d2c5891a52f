// Runs the real mixer against an OfflineAudioContext that stands in for the live one, a tick at a time.
import { createMixer } from 'tamaya/browser';
import { toy } from './sound-toys.ts';

const RATE = 48_000;
const FULL = { master: 1, music: 1, effects: 1 };
const { suspend, resume } = OfflineAudioContext.prototype;

/** Notes every buffer that is played in a context. A voice that is told to stop counts as over. */
function watchVoices(context) {
  const voices = [];
  const Native = AudioBufferSourceNode;
  globalThis.AudioBufferSourceNode = class extends Native {
    start(at, offset) {
      super.start(at, offset);
      const { buffer } = this;
      const rate = this.playbackRate.value;
      this.voice = { at, rate, buffer, end: at + (buffer.duration - offset) / rate };
      voices.push(this.voice);
    }
    stop(at) {
      super.stop(at);
      this.voice.end = Math.min(this.voice.end, context.currentTime);
    }
  };
  return { voices, restore: () => Object.assign(globalThis, { AudioBufferSourceNode: Native }) };
}

/**
 * Records `seconds` of a mixer. `onTick` is called 60 times a second of audio, with the mixer, the tick, a mock
 * world, `emit` to give cues as a tick of the game would, and `setState` to interrupt audio as a browser does.
 * The audio waits for a promise that it returns.
 */
export async function record({ game = toy, soundtrack, seconds, volumes = {}, onTick }) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  let state = 'running';
  const setState = (next) => {
    state = next;
    context.dispatchEvent(new Event('statechange'));
  };
  Object.defineProperty(context, 'state', { get: () => state });
  Object.assign(context, {
    suspend: async () => setState('suspended'),
    resume: async () => setState('running'),
    close: async () => setState('closed'),
  });

  const timers = new Map();
  const { AudioContext, setInterval, clearInterval } = globalThis;
  Object.assign(globalThis, {
    AudioContext: new Proxy(AudioContext, { construct: () => context }),
    setInterval: (callback, ms) => timers.set(callback, Math.round((ms * 60) / 1000)) && callback,
    clearInterval: (callback) => timers.delete(callback),
  });
  const { voices, restore } = watchVoices(context);
  const mixer = createMixer();
  try {
    mixer.setVolumes({ ...FULL, ...volumes });
    await mixer.load(game, soundtrack);
    mixer.unlock();

    const world = { tick: 0, outcome: undefined };
    const run = { game, world };
    const blank = { x: game.field[0] / 2, y: 0, angle: 0, actorId: 0, value: 1 };
    const emit = (...cues) =>
      mixer.afterTick(
        run,
        cues.map((cue) => ({ ...blank, ...cue })),
      );
    const ticks = Array.from({ length: Math.floor(seconds * 60) }, async (_, tick) => {
      await suspend.call(context, tick / 60);
      try {
        world.tick = tick;
        await onTick({ mixer, tick, world, emit, setState });
        for (const [callback, every] of timers) if (tick % every === 0) callback();
      } finally {
        resume.call(context);
      }
    });
    const [buffer] = await Promise.all([context.startRendering(), ...ticks]);
    return new Recording(
      buffer,
      voices.map((voice) => ({ ...voice })),
    );
  } finally {
    mixer.destroy();
    restore();
    Object.assign(globalThis, { AudioContext, setInterval, clearInterval });
  }
}

class Recording {
  constructor(buffer, voices) {
    this.channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
    this.seconds = buffer.duration;
    this.voices = voices;
  }

  get peak() {
    return Math.max(...this.channels.map((samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0)));
  }

  /** The RMS level in decibels below full scale. Silence is −200. */
  level(from = 0, to = this.seconds, sides = [0, 1]) {
    const parts = sides.map((side) => this.channels[side].subarray(from * RATE, to * RATE));
    const power = parts.reduce((sum, part) => sum + part.reduce((each, x) => each + x * x, 0) / part.length, 0);
    return 10 * Math.log10(power / sides.length + 1e-20);
  }

  /** The pitch of a pure tone in hertz, from its rises through zero. */
  pitch(from, to) {
    const samples = this.channels[0].subarray(from * RATE, to * RATE);
    return samples.filter((x, i) => x > 0 && samples[i - 1] <= 0).length / (to - from);
  }

  /** The level of the loudest tenth of a second. */
  get loudest() {
    const starts = Array.from({ length: this.seconds * 50 - 5 }, (_, i) => i / 50);
    return Math.max(...starts.map((from) => this.level(from, from + 0.1)));
  }

  /** The most voices that sounded at once. */
  get mostVoices() {
    const soundingAt = (time) => this.voices.filter(({ at, end }) => at <= time && time < end).length;
    return Math.max(0, ...this.voices.map(({ at }) => soundingAt(at)));
  }
}
