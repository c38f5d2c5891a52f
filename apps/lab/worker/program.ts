// From the text in the editor to a pattern that can be run.
import { transform } from 'sucrase';
import * as tamaya from 'tamaya';
import type { TracedPattern } from 'tamaya/bots';
import * as xml from 'tamaya/bulletml';
import { notationOf } from '../notation.ts';
import { Stop, type Whereabouts, XML_NAME } from './faults.ts';
import { WATCH, Watch, watched } from './watch.ts';

declare function importScripts(address: string): void;

type Factory = (exports: { default?: TracedPattern }, require: (name: string) => object, watch: Watch) => void;

/** Labels beyond this many share the plain bullet's colour. */
const MOST_COLOURED_LABELS = 64;
const PACKAGES = new Map<string, object>([
  ['tamaya', tamaya],
  ['tamaya/bulletml', xml],
]);

/** A compiled pattern. */
export interface Program extends Whereabouts {
  readonly watch?: Watch;
  /** Runs the module afresh, so that no run sees what another left in its variables. */
  load(): TracedPattern;
}

function requirePackage(name: string): object {
  const exported = PACKAGES.get(name);
  if (!exported) throw new Error(`only "tamaya" and "tamaya/bulletml" can be imported here, not "${name}"`);
  return new Proxy(
    { ...exported, __esModule: true },
    {
      get(known, key) {
        if (key in known || typeof key === 'symbol') return Reflect.get(known, key);
        throw new Error(`"${name}" has no export named ${key}`);
      },
    },
  );
}

function withoutTypes(source: string): string {
  try {
    return transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  } catch (error) {
    const [, message = String(error), line, column] = /^\w*: (.*) \((\d+):(\d+)\)$/s.exec(String(error)) ?? [];
    throw new Stop({ cause: 'error', message, line: Number(line) || undefined, column: Number(column) || undefined });
  }
}

/** A syntax error has no stack. Only the report of an uncaught one tells its line. */
function lineOfSyntaxError(error: unknown): number | undefined {
  let line: number | undefined;
  function note(event: ErrorEvent): void {
    if (event.filename.startsWith('blob:')) line = event.lineno;
    event.preventDefault();
  }
  addEventListener('error', note, { once: true });
  reportError(error);
  return line;
}

function compileModule(source: string): Program {
  const code = `self.factory = function (exports, require, ${WATCH}) {${watched(withoutTypes(source))}\n};`;
  const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  try {
    importScripts(address);
  } catch (error) {
    const message = String(error).replace(/^.*WorkerGlobalScope': |^SyntaxError: /, '');
    throw new Stop({ cause: 'error', message, line: lineOfSyntaxError(error) });
  } finally {
    URL.revokeObjectURL(address);
  }
  const factory: Factory = Reflect.get(self, 'factory');
  const watch = new Watch();
  function load(): TracedPattern {
    const exports: Parameters<Factory>[0] = {};
    watch.relax();
    factory(exports, requirePackage, watch);
    if (typeof exports.default !== 'function') throw new Stop({ cause: 'export' });
    return exports.default;
  }
  return { source, address, watch, load };
}

/** Each label gets a kind of its own, which differs from the plain bullet only in its name and so its colour. */
function compileBulletml(source: string): Program {
  const pattern = xml.bulletml(source, XML_NAME);
  const labels = pattern.labels.slice(0, MOST_COLOURED_LABELS);
  const kinds = Object.fromEntries(labels.map((label) => [label, tamaya.bullet(`<${label}>`, { radius: 3 })]));
  return { source, load: () => (self, setting) => pattern(self, { ...setting, kinds }) };
}

export function compile(source: string): Program {
  return notationOf(source) === 'bulletml' ? compileBulletml(source) : compileModule(source);
}
