// From a tree of elements to a flat list of commands. Only what a top action can reach is compiled, so a file may
// carry unfinished parts that it never uses, as real ones do.
import { Hasher } from '../math/hash.ts';
import { quoted, type Source } from './errors.ts';
import { Expression, newStack } from './expression.ts';
import type { Element, Name } from './read.ts';

/** Those up to `END` only find the next command, and run even while the script waits. */
export const LOOP = 0;
export const RETURN = 1;
export const NEXT_ACTION = 2;
export const END = 3;
export const NOTHING = 4;
export const WAIT = 5;
export const REPEAT = 6;
export const CALL = 7;
export const JUMP = 8;
export const FIRE = 9;
export const BULLET = 10;
export const CHANGE_DIRECTION = 11;
export const CHANGE_SPEED = 12;
export const ACCEL = 13;
export const VANISH = 14;

export const NOWHERE = -1;

/** One class for all commands keeps the interpreter's loop on one shape of object. */
export class Command {
  /** Where a loop, a call or a bullet's own script goes. */
  address = NOWHERE;
  /** The ticks, times or term. */
  amount: Expression | undefined = undefined;
  direction: Expression | undefined = undefined;
  speed: Expression | undefined = undefined;
  horizontal: Expression | undefined = undefined;
  vertical: Expression | undefined = undefined;
  /** A call with none keeps those in force. */
  params: readonly Expression[] | undefined = undefined;
  /** A bullet's label as an index into the program's `labels`, or `NOWHERE`. */
  label = NOWHERE;

  constructor(
    public op: number,
    readonly offset: number,
  ) {}
}

/** A compiled pattern. Running it never changes it. */
export interface Program {
  readonly source: Source;
  readonly commands: readonly Command[];
  /** Where each top action starts. */
  readonly entries: readonly number[];
  /** The labels of the file's bullets. */
  readonly labels: readonly string[];
  readonly isHorizontal: boolean;
  /** Tells programs apart in a world's hash. */
  readonly digest: string;
}

const REFERRED: Partial<Record<Name, Name>> = { actionRef: 'action', bulletRef: 'bullet', fireRef: 'fire' };

const childOf = (element: Element, name: Name): Element | undefined =>
  element.children.find((child) => child.name === name);

const isReferable = ({ name, label }: Element): boolean =>
  label !== undefined && Object.values(REFERRED).includes(name);

class Compiler {
  readonly commands: Command[] = [];
  readonly entries: number[] = [];
  readonly labels = new Map<string, number>();
  private readonly tops: Element[] = [];
  private readonly labelled = new Map<string, Element>();
  private readonly routines = new Map<Element, number>();
  /** What is still to be compiled once the routine in hand is finished. */
  private readonly later: (() => void)[] = [];
  private readonly stack = newStack();

  constructor(
    private readonly source: Source,
    root: Element,
  ) {
    this.index(root);
    if (this.tops.length === 0) throw source.fault(root.offset, 'there is no <action> whose label begins with "top"');
    for (const top of this.tops) this.entries.push(this.script([top]));
    for (const job of this.later) job();
  }

  private index(element: Element): void {
    const { name, label } = element;
    if (label !== undefined && isReferable(element)) {
      const key = `${name} ${label}`;
      if (label.includes('\uFFFD') && this.labelled.has(key)) {
        throw this.source.fault(
          element.offset,
          'labels cannot be told apart; declare the encoding, or save the file as UTF-8',
        );
      }
      this.labelled.set(key, element);
      if (name === 'action' && label.startsWith('top')) this.tops.push(element);
      if (name === 'bullet' && !this.labels.has(label)) this.labels.set(label, this.labels.size);
    }
    for (const child of element.children) this.index(child);
  }

  private emit(op: number, { offset }: Element, parts?: Partial<Command>): Command {
    const command = Object.assign(new Command(op, offset), parts);
    this.commands.push(command);
    return command;
  }

  private expression(element: Element): Expression {
    return new Expression(this.source, element, this.stack);
  }

  private optional(parent: Element, name: Name): Expression | undefined {
    const child = childOf(parent, name);
    return child && this.expression(child);
  }

  private required(parent: Element, name: Name): Expression {
    const expression = this.optional(parent, name);
    if (!expression) throw this.source.fault(parent.offset, `<${parent.name}> has no <${name}>`);
    return expression;
  }

  /** Compiles actions that run one after another, and returns where they start. */
  private script(actions: readonly Element[]): number {
    const start = this.commands.length;
    for (const [i, action] of actions.entries()) {
      this.command(action);
      this.emit(i + 1 < actions.length ? NEXT_ACTION : END, action);
    }
    return start;
  }

  private routine(element: Element): number {
    const known = this.routines.get(element);
    if (known !== undefined) return known;
    const start = this.commands.length;
    this.routines.set(element, start);
    this.inline(element);
    // A pattern that repeats by referring to itself then runs for ever in constant memory.
    const last = this.commands[this.commands.length - 1];
    if (last.op === CALL) last.op = JUMP;
    this.emit(RETURN, element);
    return start;
  }

  /** The body of a repeat or a fire: its first `name`, or failing that its first reference, and every command after. */
  private body(parent: Element, name: 'action' | 'bullet', settings: readonly Name[]): void {
    const first = childOf(parent, name) ?? childOf(parent, `${name}Ref`);
    if (!first) throw this.source.fault(parent.offset, `<${parent.name}> has no <${name}> or <${name}Ref>`);
    for (const child of parent.children.slice(parent.children.indexOf(first))) {
      if (!settings.includes(child.name)) this.command(child);
    }
  }

  private reference(element: Element, kind: Name): void {
    const { name, label, children, offset } = element;
    if (label === undefined) throw this.source.fault(offset, `<${name}> has no label`);
    const referred = this.labelled.get(`${kind} ${label}`);
    if (!referred) throw this.source.fault(offset, `there is no <${kind}> with the label ${quoted(label)}`);
    const params = children.filter((child) => child.name === 'param').map((param) => this.expression(param));
    this.call(element, referred, params);
  }

  private call(from: Element, to: Element, params?: readonly Expression[]): void {
    const call = this.emit(CALL, from, { params });
    this.later.push(() => (call.address = this.routine(to)));
  }

  private course(element: Element): Partial<Command> {
    return { direction: this.optional(element, 'direction'), speed: this.optional(element, 'speed') };
  }

  private bullet(element: Element): void {
    const label = element.label === undefined ? NOWHERE : this.labels.get(element.label);
    const bullet = this.emit(BULLET, element, { ...this.course(element), label });
    const actions = ['action', 'actionRef'].flatMap((name) => element.children.filter((child) => child.name === name));
    if (actions.length > 0) this.later.push(() => (bullet.address = this.script(actions)));
  }

  /** What has a label is compiled once and called, however many labelled elements it is inside. */
  private command(element: Element): void {
    if (isReferable(element)) this.call(element, element);
    else this.inline(element);
  }

  private inline(element: Element): void {
    const { name, children } = element;
    const referred = REFERRED[name];
    if (referred) {
      this.reference(element, referred);
    } else if (name === 'action') {
      if (children.length === 0) this.emit(NOTHING, element);
      for (const child of children) this.command(child);
    } else if (name === 'wait') {
      this.emit(WAIT, element, { amount: this.expression(element) });
    } else if (name === 'repeat') {
      this.emit(REPEAT, element, { amount: this.required(element, 'times') });
      const address = this.commands.length;
      this.body(element, 'action', ['times']);
      this.emit(LOOP, element, { address });
    } else if (name === 'fire') {
      this.emit(FIRE, element, this.course(element));
      this.body(element, 'bullet', ['direction', 'speed']);
    } else if (name === 'bullet') {
      this.bullet(element);
    } else if (name === 'changeDirection') {
      this.emit(CHANGE_DIRECTION, element, {
        amount: this.required(element, 'term'),
        direction: this.required(element, 'direction'),
      });
    } else if (name === 'changeSpeed') {
      this.emit(CHANGE_SPEED, element, {
        amount: this.required(element, 'term'),
        speed: this.required(element, 'speed'),
      });
    } else if (name === 'accel') {
      const axes = { horizontal: this.optional(element, 'horizontal'), vertical: this.optional(element, 'vertical') };
      this.emit(ACCEL, element, { amount: this.required(element, 'term'), ...axes });
    } else if (name === 'vanish') {
      this.emit(VANISH, element);
    } else {
      throw this.source.fault(element.offset, `<${name}> is not a command, and cannot stand here`);
    }
  }
}

/** Comments, spacing and line ends do not count, so saving a file another way changes no hash. */
function digestInto(hasher: Hasher, { name, label = '', type = '', text, children }: Element): void {
  hasher.text(`${name} ${label} ${type} ${text.replace(/\s+/g, '')} ${children.length}`);
  for (const child of children) digestInto(hasher, child);
}

export function compile(source: Source, root: Element): Program {
  const { commands, entries, labels } = new Compiler(source, root);
  const hasher = new Hasher();
  digestInto(hasher, root);
  return {
    source,
    commands,
    entries,
    labels: [...labels.keys()],
    isHorizontal: root.type === 'horizontal',
    digest: hasher.digest(),
  };
}
