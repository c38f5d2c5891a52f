/** What a pattern is written in. */
export type Notation = 'typescript' | 'bulletml';

/** The text itself tells, so that pasting either kind over the other just works. No module starts with `<`. */
export function notationOf(source: string): Notation {
  return /^\s*</.test(source) || (source.includes('<bulletml') && !source.includes('export'))
    ? 'bulletml'
    : 'typescript';
}
