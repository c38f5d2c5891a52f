/** The colours of the stock art. `orb`, `needle` and `ring` mean danger, and are used for nothing else. */
export const palette = {
  ink: '#070A14',
  night: '#0E1830',
  dusk: '#1B2D4A',
  haze: '#2A4560',
  teal: '#17404A',
  plum: '#33284F',
  umber: '#4A3530',
  ivory: '#F2EBDD',
  cyan: '#4FE3F0',
  orb: '#FF5C9E',
  needle: '#BE8CFF',
  ring: '#FF6B6B',
  fire: '#FFB067',
  gold: '#FFD25A',
  green: '#7CF29A',
} as const;

/** The three tones of a plate. */
export interface Enamel {
  readonly shadow: string;
  readonly body: string;
  readonly light: string;
}

/** Finishes for plates: `ivory` and `cyan` for the player's side, `pewter` and `brass` for enemies, `iron` for both. */
export const enamel = {
  ivory: { shadow: '#6F7C9C', body: '#DDD8CF', light: '#FFF9EC' },
  cyan: { shadow: '#14506E', body: '#2BA9C4', light: '#9AF3F8' },
  pewter: { shadow: '#3A3550', body: '#8A7F96', light: '#E6DAD0' },
  brass: { shadow: '#54351F', body: '#B98A4E', light: '#F7DFA4' },
  iron: { shadow: '#14142A', body: '#3A3550', light: '#7B7394' },
} as const satisfies Record<string, Enamel>;
