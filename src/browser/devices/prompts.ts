import { STRINGS } from '../text/strings.ts';
import type { Words } from '../text/words.ts';
import { type ButtonRole, DIRECTIONS, SLOTS } from './bindings.ts';
import type { BothBindings, Device } from './devices.ts';
import { type Axis, mouseRoles, type Scheme } from './scheme.ts';

/** One line of a list of controls: what it does, and the alternatives that do it. */
export interface Prompt {
  /** The name of the game's control, if it is one. */
  readonly name?: string;
  readonly label: Words;
  readonly caps: readonly Words[];
}

/** What is printed on this keyboard's keys, by position, where the browser tells. */
export type KeyLayout = ReadonlyMap<string, string>;

const KEY_NAMES = new Map([
  ['ArrowUp', '↑'],
  ['ArrowLeft', '←'],
  ['ArrowDown', '↓'],
  ['ArrowRight', '→'],
  ['Escape', 'Esc'],
  ['ShiftLeft', 'Shift'],
  ['ShiftRight', 'R Shift'],
  ['ControlLeft', 'Ctrl'],
  ['ControlRight', 'R Ctrl'],
]);
const PAD_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];
const CLICKS = [STRINGS.leftClick, STRINGS.middleClick, STRINGS.rightClick];

export function keyName(code: string, layout: KeyLayout): string {
  const printed = layout.get(code)?.trim().toUpperCase();
  return KEY_NAMES.get(code) ?? (printed || code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num '));
}

export function padName(button: number): string {
  return PAD_NAMES[button] ?? `#${button}`;
}

function axisCaps(axis: Axis, { axes }: Scheme, device: Device, { keys }: BothBindings, layout: KeyLayout): Words[] {
  const isMove = axis.hand === 'move';
  if (device === 'pad') return [isMove ? STRINGS.leftStick : STRINGS.rightStick];
  if (device === 'touch') {
    if (axes.length > 1) return [isMove ? STRINGS.dragLeft : STRINGS.dragRight];
    return [axis.type === 'pointer' && !axis.drag ? STRINGS.touchOrDrag : STRINGS.dragAnywhere];
  }
  if (device === 'mouse' && axis === axes.at(-1)) return [STRINGS.moveMouse];
  return Array.from({ length: SLOTS }, (_, slot) => DIRECTIONS[axis.hand].flatMap((role) => keys[role][slot] ?? []))
    .filter((codes) => codes.length > 0)
    .map((codes) => codes.map((code) => keyName(code, layout)).join(' '));
}

/** How a game is played on one device. */
export function hintsFor(scheme: Scheme, device: Device, bindings: BothBindings, layout: KeyLayout): Prompt[] {
  function buttonCaps(role: ButtonRole | 'pause', onScreen = false): Words[] {
    if (device === 'keyboard') return bindings.keys[role].map((code) => keyName(code, layout));
    if (device === 'pad') return bindings.pad[role].map(padName);
    if (device === 'touch') return [role === 'fire' && !onScreen ? STRINGS.whileTouching : STRINGS.onScreen];
    return [CLICKS[mouseRoles(scheme).lastIndexOf(role)] ?? STRINGS.onScreen];
  }
  return [
    ...scheme.axes.map((axis) => ({
      name: axis.name,
      label: axis.label,
      caps: axisCaps(axis, scheme, device, bindings, layout),
    })),
    ...scheme.buttons.map(({ name, label, role, also, onScreen }) => ({
      name,
      label,
      caps: [...buttonCaps(role, onScreen), ...(also && device !== 'touch' ? buttonCaps(also) : [])],
    })),
    { label: STRINGS.pause, caps: buttonCaps('pause') },
  ];
}

/** How menus are worked on one device. With a mouse or a finger there is nothing to explain. */
export function menuHints(device: Device): Prompt[] {
  if (device === 'mouse' || device === 'touch') return [];
  const caps = device === 'pad' ? [STRINGS.leftStick, 'A', 'B'] : ['↑ ← ↓ →', 'Enter', 'Esc'];
  return [STRINGS.select, STRINGS.confirm, STRINGS.back].map((label, index) => ({ label, caps: [caps[index]] }));
}
