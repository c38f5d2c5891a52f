import { acceptCompletion } from '@codemirror/autocomplete';
import { foldEffect } from '@codemirror/language';
import { forceLinting } from '@codemirror/lint';
import { Compartment, EditorState, type Extension, Prec, type StateEffect, type Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { clamp } from 'tamaya';
import { type Notation, notationOf } from '../notation.ts';
import { bulletml } from './bulletml.ts';
import { faultMarks, markFault } from './fault-marks.ts';
import { nudge } from './nudge.ts';
import { theme } from './theme.ts';
import { typescript } from './typescript.ts';

const NOTATIONS: Record<Notation, Extension> = { typescript, bulletml };

/** Something wrong at a place in the text. Lines and columns count from 1. */
export interface Blemish {
  readonly message: string;
  readonly line: number;
  readonly column?: number;
}

const keys = keymap.of([
  { key: 'Alt-ArrowUp', run: nudge(1), shift: nudge(10) },
  { key: 'Alt-ArrowDown', run: nudge(-1), shift: nudge(-10) },
  // Without a list of completions Tab is left to move the focus, so that the editor is no trap for a keyboard.
  { key: 'Tab', run: acceptCompletion },
  // It plays and pauses, from anywhere in the lab.
  { key: 'Mod-Enter', run: () => true },
]);

/** Left to type over coloured text by itself, Chromium tries to keep the colour with a style that the policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  const { from, to, empty } = state.selection.main;
  if (inputType !== 'insertText' || !data || empty) return false;
  const typing = (): Transaction =>
    state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  if (!state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, typing)))
    view.dispatch(typing());
  return true;
}

const events = EditorView.domEventHandlers({
  beforeinput: typeOverSelection,
  // A dropped file is opened by the lab, and not poured into this text.
  drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
});

/** Folds away long lists of imports, so that the pattern itself is in sight. */
function foldedImports(source: string): StateEffect<unknown>[] {
  return [...source.matchAll(/(?<=^import \{)\n[\w\s,]*(?=\})/gm)].map(({ index, 0: { length } }) =>
    foldEffect.of({ from: index, to: index + length }),
  );
}

/** The code editor. */
export class Editor {
  private readonly view: EditorView;
  private readonly notation = new Compartment();
  private readonly wording = new Compartment();
  private words: Extension = [];

  constructor(
    host: HTMLElement,
    private readonly onEdit: (source: string) => void,
  ) {
    // In a shadow root CodeMirror makes its style sheets by script, which a strict content policy allows.
    const root = host.attachShadow({ mode: 'open' });
    this.view = new EditorView({ root, parent: root });
  }

  /** Shows another pattern, with a history of its own so that undoing cannot bring the last one into it. */
  open(source: string): void {
    const extensions = [
      basicSetup,
      theme,
      faultMarks,
      Prec.high(keys),
      EditorView.lineWrapping,
      this.wording.of(this.words),
      this.notation.of(NOTATIONS[notationOf(source)]),
      events,
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.edited(state.doc.toString())),
    ];
    this.view.setState(EditorState.create({ doc: source, extensions }));
    this.view.dispatch({ effects: [EditorView.scrollIntoView(0), ...foldedImports(source)] });
  }

  /** Sets its name for screen readers, and the words of its own panels. */
  setWording(label: string, phrases: Record<string, string>): void {
    this.words = [
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorState.phrases.of(phrases),
    ];
    this.view.dispatch({ effects: this.wording.reconfigure(this.words) });
  }

  mark(blemish: Blemish | undefined): void {
    const effects = markFault.of(blemish && { ...this.rangeOf(blemish), severity: 'error', message: blemish.message });
    // The message takes its room from the editor, and must not take the line that is being typed.
    const scrollIntoView = this.view.hasFocus && blemish !== undefined;
    this.view.dispatch({ effects, scrollIntoView });
    forceLinting(this.view);
  }

  goTo(blemish: Blemish): void {
    const { from } = this.rangeOf(blemish);
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    this.view.focus();
  }

  private rangeOf({ line, column }: Blemish): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(clamp(line, 1, doc.lines));
    return { from: clamp(from + (column ? column - 1 : text.search(/\S/)), from, to), to };
  }

  private edited(source: string): void {
    this.onEdit(source);
    const notation = NOTATIONS[notationOf(source)];
    if (notation !== this.notation.get(this.view.state))
      this.view.dispatch({ effects: this.notation.reconfigure(notation) });
  }
}
