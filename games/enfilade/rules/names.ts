// The words that orders, and so replays, are made of.

export const PIECE_NAMES = ['cannon', 'frost', 'mortar', 'mirror', 'backstop'] as const;
export const BRANCHES = ['rail', 'twin', 'brittle', 'stasis', 'cluster', 'tar'] as const;
export const MODES = ['first', 'last', 'close', 'strong', 'line', 'lock'] as const;
export const VERBS = [...PIECE_NAMES, 'upgrade', ...BRANCHES, 'rangefinder', ...MODES, 'turn', 'move', 'sell'] as const;

export type PieceName = (typeof PIECE_NAMES)[number];
export type Branch = (typeof BRANCHES)[number];
export type Mode = (typeof MODES)[number];
export type Verb = (typeof VERBS)[number];

export const BREEDS = ['walker', 'runner', 'swarm', 'ironclad', 'bulwark', 'mender'] as const;
export type Breed = (typeof BREEDS)[number];
export type FoeName = Breed | 'engine' | 'car' | 'aegis' | 'sapper';

/** Why an order is refused. The `refused` cue's value is an index of this list. */
export const REFUSALS = ['gold', 'road', 'taken', 'empty', 'fixed', 'unfit', 'early'] as const;
export type Refusal = (typeof REFUSALS)[number];

export function isOneOf<Word extends string>(words: readonly Word[], word: string): word is Word {
  return words.some((each) => each === word);
}
