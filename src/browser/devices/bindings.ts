/** The four directions of each hand, in the order up, left, down, right. */
export const DIRECTIONS = {
  move: ['up', 'left', 'down', 'right'],
  aim: ['aimUp', 'aimLeft', 'aimDown', 'aimRight'],
} as const;

export const BUTTON_ROLES = ['fire', 'special', 'focus', 'button4', 'button5', 'button6'] as const;
export const ROLES = [...DIRECTIONS.move, ...DIRECTIONS.aim, ...BUTTON_ROLES, 'pause'] as const;

export type Hand = keyof typeof DIRECTIONS;
/** One of the player's buttons. Keys and pad buttons are bound to these, so that a choice holds in every game. */
export type ButtonRole = (typeof BUTTON_ROLES)[number];
export type Role = (typeof ROLES)[number];

/** How many keys, and how many pad buttons, one role can have. */
export const SLOTS = 2;

/** Keys are `KeyboardEvent.code`s, which name places and not letters. Pad buttons are indices in the standard layout. */
export type Bindings<Code> = Readonly<Record<Role, readonly Code[]>>;

export const DEFAULT_KEYS: Bindings<string> = {
  up: ['ArrowUp', 'KeyW'],
  left: ['ArrowLeft', 'KeyA'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
  aimUp: ['KeyI'],
  aimLeft: ['KeyJ'],
  aimDown: ['KeyK'],
  aimRight: ['KeyL'],
  fire: ['KeyZ', 'Space'],
  special: ['KeyX'],
  focus: ['ShiftLeft', 'ShiftRight'],
  button4: ['KeyC'],
  button5: ['KeyV'],
  button6: ['KeyB'],
  pause: ['Escape', 'KeyP'],
};

export const DEFAULT_PAD: Bindings<number> = {
  up: [12],
  left: [14],
  down: [13],
  right: [15],
  aimUp: [],
  aimLeft: [],
  aimDown: [],
  aimRight: [],
  fire: [0, 7],
  special: [1],
  focus: [5, 6],
  button4: [2],
  button5: [3],
  button6: [4],
  pause: [9],
};

/** These start a practice again, unless the player has given them another job. */
export const RETRY = { key: 'KeyR', button: 8 };

export function roleOf<Code>(bindings: Bindings<Code>, code: Code): Role | undefined {
  return ROLES.find((role) => bindings[role].includes(code));
}

/**
 * Puts a key or button in one slot of a role. A role that had it gets the displaced one in exchange. The answer is
 * `undefined` if that would leave the role with nothing.
 */
export function rebind<Code>(
  bindings: Bindings<Code>,
  role: Role,
  slot: number,
  code: Code,
): Bindings<Code> | undefined {
  const displaced = bindings[role].slice(slot, slot + 1);
  const owner = roleOf(bindings, code);
  if (owner === role && displaced.length === 0) return bindings;
  const next = { ...bindings };
  if (owner) next[owner] = bindings[owner].flatMap((each) => (each === code ? displaced : [each]));
  next[role] = next[role].toSpliced(slot, 1, code);
  return owner && next[owner].length === 0 ? undefined : next;
}
