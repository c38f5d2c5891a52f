// Tints the line at which a pattern failed, and underlines the place.
import { type Diagnostic, linter } from '@codemirror/lint';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

export const markFault = StateEffect.define<Diagnostic | undefined>();

const fault = StateField.define<Diagnostic | undefined>({
  create: () => undefined,
  update(marked, { effects, changes }) {
    const effect = effects.find((each) => each.is(markFault));
    if (effect) return effect.value;
    if (!marked || changes.empty) return marked;
    return { ...marked, from: changes.mapPos(marked.from), to: changes.mapPos(marked.to) };
  },
});

const tint = EditorView.decorations.compute([fault], (state) => {
  const marked = state.field(fault);
  return Decoration.set(
    marked ? Decoration.line({ class: 'cm-faulty' }).range(state.doc.lineAt(marked.from).from) : [],
  );
});

const underline = linter(({ state }) => [state.field(fault) ?? []].flat(), {
  needsRefresh: ({ state, startState }) => state.field(fault) !== startState.field(fault),
});

export const faultMarks: Extension = [fault, tint, underline];
