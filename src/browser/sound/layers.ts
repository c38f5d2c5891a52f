/** A frequency in hertz: steady, or gliding over the given seconds (by default, the whole layer). */
export type Glide = number | readonly [from: number, to: number, seconds?: number];

/** One oscillator or noise, filtered and shaped. A sound is a list of layers. Times are in seconds. */
export interface SoundLayer {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** The pitch. The default is 440; noise has none. */
  readonly hz?: Glide;
  /** Its amplitude beside the sound's other layers. The default is 1. */
  readonly gain?: number;
  /** When it starts. The default is 0. */
  readonly at?: number;
  /** How long it takes to rise. The default is 0.002. */
  readonly attack?: number;
  /** How long it lasts between attack and decay. The default is 0. */
  readonly hold?: number;
  /** The share of its amplitude that is left when the hold ends. The default is 1. */
  readonly sustain?: number;
  /** How long it takes to die away. */
  readonly decay: number;
  readonly lowpass?: Glide;
  readonly highpass?: Glide;
  readonly bandpass?: Glide;
  /** How sharply its filters ring. The default is 1. */
  readonly q?: number;
  /** Frequency modulation that fades as it plays. Whole ratios sound like reeds and keys, others like metal. */
  readonly fm?: readonly [ratio: number, depth: number];
  /** A waver in pitch, in cents, that grows over the first half second. */
  readonly vibrato?: number;
  /** Overdrive: 1 warms, 5 crunches. */
  readonly drive?: number;
}

/** Gives the layers of one note. */
export type Instrument = (hz: number, seconds: number) => readonly SoundLayer[];

/** A sound file, by its URL. A tune's has the seconds between which it repeats. */
export interface Recording {
  readonly file: string;
  readonly loop?: readonly [from: number, to: number];
}

/** What one buffer is made from: layers or a file. Its identity names the buffer. */
export type Recipe = readonly SoundLayer[] | Recording;

const WAVES = ['sine', 'triangle', 'square', 'sawtooth', 'noise'];
const MAY_BE_ZERO = ['gain', 'at', 'hold', 'vibrato', 'drive'];

function faultInLayer({ wave, decay, ...options }: SoundLayer): string | undefined {
  if (!WAVES.includes(wave)) return `a layer's wave must be one of ${WAVES.join(', ')}, but is ${wave}`;
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of [['decay', decay] as const, ...given]) {
    const mayBeZero = MAY_BE_ZERO.includes(name);
    const isFine = (n = Number.NaN): boolean => Number.isFinite(n) && (n > 0 || (mayBeZero && n === 0));
    if ([value].flat().every(isFine)) continue;
    return `a layer's ${name} must be ${mayBeZero ? 'at least' : 'more than'} 0, but is ${value}`;
  }
  return undefined;
}

/** Says why a sound cannot be rendered, if it cannot. */
export function faultIn(recipe: Recipe): string | undefined {
  if ('file' in recipe) {
    const { file } = recipe;
    return typeof file === 'string' && file !== ''
      ? undefined
      : `a sound file must be given by its URL, but is "${file}"`;
  }
  return recipe.map(faultInLayer).find(Boolean);
}
