// Works out what went wrong in a pattern, and on which line.
import { type Fault, LONGEST_TEXT } from '../sandbox/protocol.ts';

/** What BulletML's messages call the text in the editor. */
export const XML_NAME = 'BulletML';

/** A fault whose cause and place are known where it is thrown. */
export class Stop extends Error {
  constructor(readonly fault: Omit<Fault, 'tick'>) {
    super(fault.message);
  }
}

/** What is known of a pattern's text, for finding a line in it. */
export interface Whereabouts {
  readonly source: string;
  /** The address by which stack traces name its code. */
  readonly address?: string;
  readonly watch?: { readonly yieldLine: number | undefined };
}

function lineInStack({ stack = '' }: Error, address: string): number | undefined {
  const at = stack.indexOf(`${address}:`);
  return at < 0 ? undefined : Number.parseInt(stack.slice(at + address.length + 1), 10);
}

/** A step runs long after its line did, but its message names a kind: this finds where that is burst, or defined. */
function lineOfKind(message: string, source: string): number | undefined {
  const [, name] = /(?:bullet|actor) "(.*?)"/.exec(message) ?? [];
  const lines = source.split('\n');
  const defined = lines.findIndex((line) => [`'${name}'`, `"${name}"`].some((quoted) => line.includes(quoted)));
  if (defined < 0) return undefined;
  const [, variable] = /const (\w+)/.exec(lines[defined]) ?? [];
  const burst = message.includes('volley') ? lines.findIndex((line) => line.includes(`burst(${variable},`)) : -1;
  return 1 + (burst < 0 ? defined : burst);
}

function explain(thrown: unknown, { source, address, watch }: Whereabouts): Omit<Fault, 'tick'> {
  if (thrown instanceof Stop) return thrown.fault;
  if (!(thrown instanceof Error)) return { cause: 'error', message: String(thrown) };
  // The page shows the tick by itself, and the compiler's names for imports mean nothing to an author.
  const message = thrown.message.replace(/, at tick \d+$/, '').replace(/\b_(tamaya|bulletml)\d*\./g, '');
  const inXml = new RegExp(`^${XML_NAME}:(\\d+):(\\d+): (.*)`, 's').exec(message);
  if (!address && inXml) return { cause: 'error', line: Number(inXml[1]), column: Number(inXml[2]), message: inXml[3] };
  const line =
    (address ? lineInStack(thrown, address) : undefined) ??
    (message.includes(', in script "') ? watch?.yieldLine : undefined) ??
    lineOfKind(message, source);
  return { cause: 'error', line, message };
}

/** Anything that a pattern made the engine or itself throw, as a fault. */
export function faultOf(thrown: unknown, where: Whereabouts, tick: number): Fault {
  const fault = explain(thrown, where);
  return { ...fault, tick, message: fault.message?.slice(0, LONGEST_TEXT) };
}
