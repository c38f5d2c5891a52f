import { type Game, Mistake } from '../../index.ts';
import { ROLE_NAMES, STRINGS } from '../text/strings.ts';
import { labelFor, type Words } from '../text/words.ts';
import { BUTTON_ROLES, type ButtonRole, type Hand, type Role } from './bindings.ts';

/** How one of a game's controls is presented. */
export interface ControlOptions {
  /** Its name in hints and on its touch button. */
  label?: Words;
  /** For a button: which of the player's it is. By default the one of the same name, or else the first free one. */
  role?: ButtonRole;
  /** For a button: a second of the player's that works it too. */
  also?: ButtonRole;
  /** For the `fire` button: on a touchscreen it gets a button of its own, and touching the field only steers. */
  onScreen?: boolean;
  /** For a pointer: a finger moves it by as much as it drags, from anywhere, and so never hides it. */
  drag?: boolean;
  /** For a pointer: a pad's stick places it round the player or the field's middle, this far away at full tilt. */
  reach?: number;
}

export interface Axis extends Pick<ControlOptions, 'drag' | 'reach'> {
  readonly name: string;
  readonly label: Words;
  readonly type: 'stick' | 'pointer';
  readonly hand: Hand;
}

export interface Button extends Pick<ControlOptions, 'also' | 'onScreen'> {
  readonly name: string;
  readonly label: Words;
  readonly role: ButtonRole;
}

/** Which of the player's hands and buttons works each control of a game. */
export interface Scheme {
  /** Sticks come first. The mouse works the last. */
  readonly axes: readonly Axis[];
  readonly buttons: readonly Button[];
}

type Options = Readonly<Record<string, ControlOptions | undefined>>;

const HANDS = ['move', 'aim'] as const;

function namesOf(rules: Game, type: string): string[] {
  return Object.keys(rules.input).filter((name) => rules.input[name].type === type);
}

function axesFor(rules: Game, options: Options): Axis[] {
  const found = (['stick', 'pointer'] as const).flatMap((type) => namesOf(rules, type).map((name) => ({ name, type })));
  if (found.length > HANDS.length) {
    throw new Mistake(`"${rules.id}" has ${found.length} sticks and pointers, but a player can work ${HANDS.length}`);
  }
  return found.map(({ name, type }, index) => {
    const hand = HANDS[index];
    return {
      ...options[name],
      name,
      type,
      hand,
      label: options[name]?.label ?? STRINGS[type === 'pointer' ? 'aim' : hand],
    };
  });
}

function buttonsFor(rules: Game, options: Options): Button[] {
  const names = namesOf(rules, 'button');
  const wanted = names.map((name) => options[name]?.role ?? BUTTON_ROLES.find((role) => role === name));
  const free = BUTTON_ROLES.filter(
    (role) => !wanted.includes(role) && !names.some((name) => options[name]?.also === role),
  );
  return names.map((name, index) => {
    const role = wanted[index] ?? free.shift();
    if (!role) throw new Mistake(`"${rules.id}" has ${names.length} buttons, but a player has ${BUTTON_ROLES.length}`);
    return {
      ...options[name],
      name,
      role,
      label: options[name]?.label ?? (name === role ? ROLE_NAMES[role] : labelFor(name)),
    };
  });
}

export function schemeFor(rules: Game, options: Options): Scheme {
  return { axes: axesFor(rules, options), buttons: buttonsFor(rules, options) };
}

/** The roles of the left, middle and right mouse buttons. One that the game has no use for pauses it. */
export function mouseRoles({ buttons }: Scheme): readonly Role[] {
  const ifUsed = (wanted: ButtonRole): Role =>
    buttons.some(({ role, also }) => role === wanted || also === wanted) ? wanted : 'pause';
  return ['fire', ifUsed('focus'), ifUsed('special')];
}
