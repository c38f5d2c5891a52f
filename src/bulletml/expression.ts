// BulletML's numbers: arithmetic on $rand, $rank and $1, $2..., compiled to postfix so that no length needs recursion.
import type { Mistake } from '../sim/mistake.ts';
import type { Simulation } from '../sim/simulation.ts';
import { BULLETML_LIMITS, quoted, type Source } from './errors.ts';
import type { Element } from './read.ts';

// `NUMBER` and `PARAM` are followed by their operand.
const NUMBER = 0;
const PARAM = 1;
const RAND = 2;
const RANK = 3;
const NEGATE = 4;
const ADD = 5;
const SUBTRACT = 6;
const MULTIPLY = 7;
const DIVIDE = 8;
const REMAINDER = 9;

/** From the loosest binding to the tightest. */
const OPERATORS: readonly ReadonlyMap<string, number>[] = [
  new Map([
    ['+', ADD],
    ['-', SUBTRACT],
  ]),
  new Map([
    ['*', MULTIPLY],
    ['/', DIVIDE],
    ['%', REMAINDER],
  ]),
];

/** What an expression can refer to. */
export interface Scope {
  readonly params: readonly number[];
  readonly rank: number;
}

class Parser {
  readonly code: number[] = [];
  private readonly tokens = /(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|\$\w*|\S/gi;
  private token = '';
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly fault: (cause: string) => Mistake,
  ) {
    this.advance();
    if (this.token === '') throw fault('a number is missing');
    this.operands(0);
    if (this.token !== '') throw this.unexpected();
  }

  private advance(): void {
    this.token = this.tokens.exec(this.text)?.[0] ?? '';
  }

  private unexpected(): Mistake {
    return this.fault(this.token === '' ? 'the expression ends too soon' : `unexpected ${quoted(this.token)}`);
  }

  private operands(level: number): void {
    if (level === OPERATORS.length) {
      this.signed();
      return;
    }
    this.operands(level + 1);
    for (let op = OPERATORS[level].get(this.token); op !== undefined; op = OPERATORS[level].get(this.token)) {
      this.advance();
      this.operands(level + 1);
      this.code.push(op);
    }
  }

  private signed(): void {
    let isNegative = false;
    for (; this.token === '-' || this.token === '+'; this.advance()) isNegative = isNegative !== (this.token === '-');
    this.value();
    this.advance();
    if (isNegative) this.code.push(NEGATE);
  }

  private value(): void {
    const { token, code } = this;
    if (token === '(') this.bracket();
    else if (token === '$rand') code.push(RAND);
    else if (token === '$rank') code.push(RANK);
    else if (/^\$0*[1-9]\d{0,5}$/.test(token)) code.push(PARAM, Number(token.slice(1)) - 1);
    else if (/^\.?\d/.test(token)) code.push(NUMBER, Number(token));
    else throw this.unexpected();
  }

  private bracket(): void {
    const { nesting } = BULLETML_LIMITS;
    if (++this.depth > nesting) throw this.fault(`brackets are nested deeper than the limit of ${nesting}`);
    this.advance();
    this.operands(0);
    if (this.token !== ')') throw this.unexpected();
    this.depth--;
  }
}

/** Room for the values that wait while an expression is worked out: two for each level of brackets at most. */
export function newStack(): Float64Array {
  return new Float64Array(2 * BULLETML_LIMITS.nesting + 4);
}

export class Expression {
  /** The `type` attribute of its element. */
  readonly type: string | undefined;
  private readonly code: readonly number[];

  constructor(
    private readonly source: Source,
    private readonly element: Element,
    private readonly stack: Float64Array,
  ) {
    const [child] = element.children;
    if (child) throw source.fault(child.offset, `<${element.name}> holds a number, and cannot hold <${child.name}>`);
    this.type = element.type;
    this.code = new Parser(element.text, (cause) => this.fault(cause)).code;
  }

  value(sim: Simulation, scope: Scope): number {
    const { code, stack } = this;
    let depth = 0;
    let top = 0;
    for (let at = 0; at < code.length; at++) {
      const op = code[at];
      if (op <= RANK) stack[depth++] = top;
      if (op === NUMBER) top = code[++at];
      else if (op === PARAM) top = code[++at] < scope.params.length ? scope.params[code[at]] : 1;
      else if (op === RAND) top = sim.rng.next();
      else if (op === RANK) top = scope.rank;
      else if (op === NEGATE) top = -top;
      else if (op === ADD) top = stack[--depth] + top;
      else if (op === SUBTRACT) top = stack[--depth] - top;
      else if (op === MULTIPLY) top = stack[--depth] * top;
      else if (top === 0) throw this.fault('division by zero');
      else top = op === DIVIDE ? stack[--depth] / top : stack[--depth] % top;
    }
    // A long expression counts as several commands, or it could stall a tick within the limit.
    sim.commandsRun += code.length >> 3;
    if (!Number.isFinite(top)) throw this.fault('the result is too large');
    return top;
  }

  fault(cause: string): Mistake {
    const { name, text, offset } = this.element;
    return this.source.fault(offset, `${cause} in <${name}>${text.trim() && ` ${quoted(text)}`}`);
  }
}
