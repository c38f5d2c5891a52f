// TypeScript in the editor, with the API's names to complete and their doc comments to read.
import reference from 'virtual:lab-reference';
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete';
import { javascript, typescriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import { type Diagnostic, linter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip } from '@codemirror/view';
import { importOf, Lookup, strayOptions } from './lookup.ts';
import type { Entry } from './reference.ts';

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function card({ signature, doc }: Entry): HTMLElement {
  const prose = doc.split('`').map((piece, index) => (index % 2 === 1 ? element('code', piece) : piece));
  return Object.assign(element('div', element('pre', signature), element('p', ...prose)), {
    className: 'cm-doc',
    lang: 'en',
  });
}

/** Completing an export also imports it. */
function importing(entry: Entry): Completion['apply'] {
  return (view, _completion, from, to) => {
    const code = view.state.doc.toString();
    // The word being typed is no import yet, unless it is being typed in the import itself.
    const change = importOf(entry, code.slice(0, from) + entry.name + code.slice(to));
    const imported = change && { changes: change, sequential: true };
    view.dispatch(insertCompletionText(view.state, entry.name, from, to), imported ?? {});
  };
}

function optionOf(entry: Entry, isExport: boolean, isKey: boolean): Completion {
  const { name, takes, isType, gives } = entry;
  const option = { label: name, detail: gives === 'Step' ? 'step' : undefined, info: () => card(entry) };
  if (!isExport) return { ...option, type: takes ? 'method' : 'property', apply: isKey ? `${name}: ` : name, boost: 1 };
  return {
    ...option,
    type: isType ? 'type' : takes ? 'function' : 'constant',
    apply: importing(entry),
    boost: isType ? -1 : 1,
  };
}

function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/[\w$]+/);
  if (!word && !explicit && !context.matchBefore(/\./)) return null;
  const node = syntaxTree(state).resolveInner(pos, -1);
  const lookup = new Lookup(reference, state.doc.toString());
  const entries = node.parent?.name === 'ImportGroup' ? reference.exports : lookup.entriesAt(node);
  const isKey = lookup.objectAround(node) !== undefined;
  const options = entries.map((entry) => optionOf(entry, entries === reference.exports, isKey));
  return { from: word?.from ?? pos, options, validFor: /^[\w$]*$/ };
}

const explanations = hoverTooltip(({ state }, pos, side) => {
  const node = syntaxTree(state).resolveInner(pos, side);
  const entry = new Lookup(reference, state.doc.toString()).entryFor(node);
  return entry ? { pos: node.from, end: node.to, above: true, create: () => ({ dom: card(entry) }) } : null;
});

function doubt({ state }: EditorView): Diagnostic[] {
  return strayOptions(reference, state.doc.toString(), syntaxTree(state)).map(({ from, to }) => ({
    from,
    to,
    severity: 'warning',
    message: state.phrase('There is no option named $, so it does nothing.', state.sliceDoc(from, to)),
  }));
}

// A busy page parses the text a part at a time.
const warnings = linter(doubt, {
  needsRefresh: ({ state, startState }) => syntaxTree(state) !== syntaxTree(startState),
});

export const typescript: Extension = [
  javascript({ typescript: true }),
  typescriptLanguage.data.of({ autocomplete: complete }),
  explanations,
  warnings,
];
