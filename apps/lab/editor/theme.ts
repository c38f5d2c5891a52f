import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.angleBracket], color: '#c9a4ff' },
  { tag: [tags.number, tags.bool, tags.content], color: 'var(--gold)' },
  { tag: [tags.string, tags.attributeValue], color: '#8fe8a8' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.tagName], color: 'var(--cyan)' },
  { tag: [tags.propertyName, tags.attributeName], color: '#b9d2f5' },
  { tag: tags.typeName, color: '#ff9cc4' },
  { tag: [tags.punctuation, tags.operator, tags.processingInstruction], color: '#9fb0c9' },
  { tag: tags.comment, color: '#93a3bd', fontStyle: 'italic' },
]);

const frame = EditorView.theme(
  {
    '&': { height: '100%', color: 'var(--ivory)', fontSize: 'var(--code-size)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', fontWeight: '400', lineHeight: '1.55' },
    '.cm-content': { padding: '0.625rem 0 4rem', caretColor: 'var(--cyan)' },
    '.cm-cursor': { borderLeft: '2px solid var(--cyan)' },
    '.cm-gutters': { background: 'var(--well)', color: '#8090ab', border: 'none' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.25em' },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#7fa6d612' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: '#23446b',
    },
    '.cm-foldPlaceholder': { padding: '0 0.5em', border: 'none', background: 'var(--steel)', color: 'var(--ivory)' },
    '.cm-selectionMatch': { background: '#4fe3f01f' },
    '&.cm-focused .cm-matchingBracket': { background: '#4fe3f033' },
    '.cm-line.cm-faulty': { background: '#ff6b6b24', boxShadow: 'inset 3px 0 0 var(--danger)' },
    '.cm-tooltip, .cm-panels': { background: '#15243f', color: 'var(--ivory)' },
    '.cm-tooltip': { border: '1px solid var(--steel)', borderRadius: '6px', boxShadow: '0 6px 18px #000000a0' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)', padding: '3px', maxHeight: '14em' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px 3px 2px', borderRadius: '4px' },
    '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: '#24537a' },
    '.cm-completionMatchedText': { color: 'var(--cyan)', textDecoration: 'none', fontWeight: '700' },
    '.cm-completionDetail': { color: 'var(--mist)' },
    '.cm-tooltip.cm-completionInfo': { padding: '0' },
    '.cm-doc': { maxWidth: '26rem', padding: '0.5rem 0.75rem', whiteSpace: 'normal', fontSize: '0.875rem' },
    '.cm-doc pre': { margin: '0', color: 'var(--cyan)', whiteSpace: 'pre-wrap' },
    '.cm-doc pre, .cm-doc code': { font: '0.8125rem / 1.45 var(--mono)' },
    '.cm-doc code': { color: 'var(--gold)' },
    '.cm-doc p': { margin: '0.375rem 0 0' },
    '.cm-doc p:empty': { display: 'none' },
    '.cm-textfield, .cm-button, .cm-panel.cm-search label': { fontSize: '0.875rem' },
  },
  { dark: true },
);

export const theme: Extension = [frame, syntaxHighlighting(colours)];
