import type { Command } from '@codemirror/view';

/** A minus sign belongs to the number unless something stands before it to subtract from. */
const NUMBER = /(?:(?<![\w$)\]]\s*)-)?(?<![\w$.])\d+(?:\.(\d+))?(?![\w.])/g;

/** The change that moves the number at `column` of a line by so many of its last digit, if there is one. */
export function nudged(
  line: string,
  column: number,
  by: number,
): { from: number; to: number; insert: string } | undefined {
  const found = [...line.matchAll(NUMBER)].find(
    ({ index, 0: { length } }) => index <= column && column <= index + length,
  );
  if (!found) return undefined;
  const [number, decimals = ''] = found;
  const places = Math.min(decimals.length, 20);
  const insert = (Number(number) + by / 10 ** places).toFixed(places).replace(/^-(?=[0.]+$)/, '');
  return { from: found.index, to: found.index + number.length, insert };
}

/** Tunes the number under the cursor. */
export function nudge(by: number): Command {
  return (view) => {
    const { head } = view.state.selection.main;
    const line = view.state.doc.lineAt(head);
    const change = nudged(line.text, head - line.from, by);
    if (!change) return false;
    const from = line.from + change.from;
    const changes = { from, to: line.from + change.to, insert: change.insert };
    view.dispatch({ changes, selection: { anchor: from + change.insert.length }, userEvent: 'input' });
    return true;
  };
}
