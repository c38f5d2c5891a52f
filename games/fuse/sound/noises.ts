// The noises that begin and end Fuse's effects.
import type { SoundLayer } from 'tamaya/browser';

export const tick = (bandpass: number, at = 0, gain = 1): SoundLayer => ({
  wave: 'noise',
  bandpass,
  at,
  gain,
  decay: 0.014,
});

/** Air that rushes from one pitch to another. */
export const rush = (from: number, to: number, decay: number, gain: number, attack = 0.008): SoundLayer => ({
  wave: 'noise',
  bandpass: [from, to],
  q: 1.6,
  gain,
  attack,
  decay,
});

/** Gunpowder spits at uneven moments. */
export function crackle(count: number, from: number, seconds: number, gain: number): SoundLayer[] {
  return Array.from({ length: count }, (_, i) =>
    tick(2400 + ((i * 1370) % 3800), from + seconds * ((i * 0.618) % 1), gain),
  );
}
