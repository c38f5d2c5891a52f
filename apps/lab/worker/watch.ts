// Makes a pattern's code report its loops and yields, so that a loop without end and a bad `yield` each have a line.
import { parser } from '@lezer/javascript';
import { LAB_LIMITS } from '../limits.ts';
import { now } from './clock.ts';
import { Stop } from './faults.ts';

/** The clock is read once in this many laps. */
const STRIDE = 64;
const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];

/** The name by which watched code knows its `Watch`. */
export const WATCH = '__watch';

/** What watched code reports to. */
export class Watch {
  /** The line of the latest `yield`. */
  yieldLine: number | undefined;
  private laps = 0;
  private since = 0;

  /** Time has moved on, so whatever looped until now was not stuck. */
  relax(): void {
    this.laps = 0;
  }

  yields(line: number): void {
    this.yieldLine = line;
    this.relax();
  }

  loops(line: number): void {
    if (++this.laps % STRIDE !== 0) return;
    if (this.laps === STRIDE) this.since = now();
    else if (now() - this.since > LAB_LIMITS.loop) throw new Stop({ cause: 'loop', line });
  }
}

/**
 * JavaScript with a report before each loop's body and each `yield`, and every line where it was. `if (report); else`
 * fits before any statement without changing its meaning.
 */
export function watched(code: string): string {
  const reports: { at: number; call: string }[] = [];
  let isUnderstood = true;
  let line = 1;
  let counted = 0;
  function report(at: number, what: 'loops' | 'yields', about: number): void {
    for (; counted < about; counted++) if (code[counted] === '\n') line++;
    reports.push({ at, call: ` if (void ${WATCH}.${what}(${line})); else ` });
  }
  parser.parse(code).iterate({
    enter({ type, name, from, node }) {
      if (type.isError) isUnderstood = false;
      const body = LOOPS.includes(name) && node.getChild('Statement');
      if (body) report(body.from, 'loops', from);
      if (name === 'ExpressionStatement' && /^yield(?![\w$]|\s*\*)/.test(code.slice(from, from + 20)))
        report(from, 'yields', from);
    },
  });
  if (!isUnderstood) return code;
  reports.sort((a, b) => a.at - b.at);
  const pieces = reports.map(({ at, call }, index) => call + code.slice(at, reports[index + 1]?.at));
  return code.slice(0, reports[0]?.at) + pieces.join('');
}
