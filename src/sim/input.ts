import { clamp, hypot, type Point } from '../math/geometry.ts';
import { count, Mistake, mustBe } from './mistake.ts';

/** A stick's axes are rounded to steps of 1 / this before the game sees them. Pointers are rounded to pixels. */
export const STICK_STEPS = 256;

/** What one field of a command may be: a whole number in a range, ends included, or one of some words. */
export type CommandField = readonly [low: number, high: number] | readonly string[];

type CommandFields = Readonly<Record<string, CommandField>>;

/** One command as it is sent and as the rules receive it. */
export type Command<Fields extends CommandFields> = {
  readonly [Name in keyof Fields]: Fields[Name][number] extends number ? number : Fields[Name][number];
};

/** One entry of an input schema. */
export type Control =
  | { readonly type: 'button'; readonly every: number }
  | { readonly type: 'stick' }
  | { readonly type: 'pointer'; readonly start: Point | undefined }
  | { readonly type: 'command'; readonly fields: CommandFields };

/** A game's controls by name. */
export type InputSchema = Readonly<Record<string, Control>>;

/** A button as the rules see it. */
export interface ButtonState {
  readonly held: boolean;
  /** It went down in this tick. */
  readonly pressed: boolean;
  /** It went up in this tick. */
  readonly released: boolean;
  /** Time to act: on a press, then at the button's `every` while held. A tap that comes too soon waits its turn. */
  readonly triggered: boolean;
}

type Sent<C> = C extends { type: 'button' }
  ? boolean
  : C extends { type: 'command'; fields: infer Fields extends CommandFields }
    ? readonly Command<Fields>[]
    : C extends { type: 'stick' | 'pointer' }
      ? Point
      : never;

type Seen<C> = C extends { type: 'button' } ? ButtonState : Sent<C>;

/** One tick's input as a device or a bot gives it. What is left out is at rest; a pointer stays where it was. */
export type InputFrame<Schema extends InputSchema = InputSchema> = { [Name in keyof Schema]?: Sent<Schema[Name]> };

/** One tick's input as the rules see it. */
export type InputState<Schema extends InputSchema = InputSchema> = {
  readonly [Name in keyof Schema]: Seen<Schema[Name]>;
};

/** A button. `every` is the least number of ticks between two triggers, such as a gun's rate of fire. */
export function button({ every = 1 }: { every?: number } = {}): Extract<Control, { type: 'button' }> {
  return { type: 'button', every: count(every, 'the "every" of a button') };
}

/** A direction that is never longer than 1, so that diagonals are no faster. */
export function stick(): Extract<Control, { type: 'stick' }> {
  return { type: 'stick' };
}

/** A place in the field. Until it is moved it is at `start`, or at the centre. */
export function pointer(start?: Point): Extract<Control, { type: 'pointer' }> {
  return { type: 'pointer', start };
}

/** An order such as "build here". The rules see the list of those that were given in this tick. */
export function command<const Fields extends CommandFields>(fields: Fields): { type: 'command'; fields: Fields } {
  for (const [name, allowed] of Object.entries(fields)) {
    const isRange =
      allowed.length === 2 && allowed.every((end) => end === (Number(end) | 0)) && allowed[0] <= allowed[1];
    const isWords = allowed.length > 0 && allowed.every((word) => typeof word === 'string');
    if (!isRange && !isWords)
      throw new Mistake(`"${name}" of a command must be [low, high] in 32-bit whole numbers, or a list of words`);
  }
  return { type: 'command', fields };
}

interface ButtonMemory extends ButtonState {
  readonly waiting: boolean;
  readonly cooldown: number;
}

type Value = ButtonMemory | Point | readonly object[];
export type InputValues = Readonly<Record<string, Value>>;
type Field = readonly [width: number, height: number];

const CENTRED: Point = Object.freeze({ x: 0, y: 0 });
const NO_COMMANDS: readonly object[] = Object.freeze([]);
const AT_REST: ButtonMemory = Object.freeze({
  held: false,
  pressed: false,
  released: false,
  triggered: false,
  waiting: false,
  cooldown: 0,
});

function readButton(name: string, every: number, held: unknown, before: ButtonMemory): ButtonMemory {
  if (typeof held !== 'boolean') throw mustBe(`input "${name}"`, 'true or false', held);
  const pressed = held && !before.held;
  const cooldown = Math.max(0, before.cooldown - 1);
  const triggered = cooldown === 0 && (held || before.waiting);
  const waiting = !triggered && (pressed || before.waiting);
  return { held, pressed, released: before.held && !held, triggered, waiting, cooldown: triggered ? every : cooldown };
}

/** A value as a whole number of steps, rounded the same way on both sides of zero. */
export function inSteps(value: number, steps: number): number {
  return Math.sign(value) * Math.round(Math.abs(value) * steps);
}

function readAxis(name: string, point: Point, axis: keyof Point, low: number, high: number, steps: number): number {
  const value = point?.[axis];
  if (!Number.isFinite(value)) throw mustBe(`the ${axis} of input "${name}"`, 'a finite number', value);
  // Adding 0 turns −0 into 0, which a recording could not tell apart.
  return clamp(inSteps(value, steps) / steps, low, high) + 0;
}

function readStick(name: string, sent: Point): Point {
  const x = readAxis(name, sent, 'x', -1, 1, STICK_STEPS);
  const y = readAxis(name, sent, 'y', -1, 1, STICK_STEPS);
  const length = Math.max(1, hypot(x, y));
  return { x: x / length, y: y / length };
}

function readPointer(name: string, sent: Point, [width, height]: Field): Point {
  return { x: readAxis(name, sent, 'x', 0, width | 0, 1), y: readAxis(name, sent, 'y', 0, height | 0, 1) };
}

function readField(what: string, allowed: CommandField, value: unknown): unknown {
  const [low, high] = allowed;
  if (typeof low === 'string') {
    if (allowed.some((word) => word === value)) return value;
    throw mustBe(what, `one of ${allowed.join(', ')}`, value);
  }
  if (typeof value === 'number' && Number.isInteger(value) && value >= low && value <= Number(high)) return value + 0;
  throw mustBe(what, `a whole number from ${low} to ${high}`, value);
}

function readCommands(name: string, fields: CommandFields, sent: unknown): readonly object[] {
  if (!Array.isArray(sent)) throw mustBe(`input "${name}"`, 'a list of commands', sent);
  return sent.map((order) =>
    Object.fromEntries(
      Object.entries(fields).map(([key, allowed]) => [
        key,
        readField(`"${key}" of command "${name}"`, allowed, order?.[key]),
      ]),
    ),
  );
}

/** Checks and quantises one tick's input. It changes nothing, so input that is refused costs nothing. */
export function readInput(schema: InputSchema, field: Field, frame: InputFrame, before?: InputValues): InputValues {
  for (const name in frame) {
    if (!Object.hasOwn(schema, name)) {
      throw new Mistake(`there is no input "${name}"; the game has ${Object.keys(schema).join(', ') || 'none'}`);
    }
  }
  const values: Record<string, Value> = {};
  for (const name in schema) {
    const control = schema[name];
    const sent = frame[name];
    if (control.type === 'button') {
      values[name] = readButton(name, control.every, sent ?? false, (before?.[name] as ButtonMemory) ?? AT_REST);
    } else if (control.type === 'stick') {
      values[name] = sent === undefined ? CENTRED : readStick(name, sent as Point);
    } else if (control.type === 'pointer') {
      const place = sent ?? before?.[name] ?? control.start ?? { x: field[0] / 2, y: field[1] / 2 };
      values[name] = readPointer(name, place as Point, field);
    } else {
      values[name] = sent === undefined ? NO_COMMANDS : readCommands(name, control.fields, sent);
    }
  }
  return values;
}
