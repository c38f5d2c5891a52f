import type { Cabinet } from '../cabinet.ts';
import { MESSAGES } from '../text/strings.ts';
import { LANGUAGES, type Language, type Words } from '../text/words.ts';

/** What the page's query asks for. */
export interface Address {
  readonly cabinet: Cabinet | undefined;
  readonly seed: number | undefined;
  readonly difficulty: string | undefined;
  readonly level: string | undefined;
  readonly language: Language | undefined;
  readonly play: boolean;
  /** About the first parameter that made no sense. */
  readonly complaint: Words | undefined;
}

export function readAddress(query: string, cabinets: readonly Cabinet[]): Address {
  const parameters = new URLSearchParams(query);
  let complaint: Words | undefined;
  function read<T>(name: string, parse: (text: string) => T | undefined): T | undefined {
    const text = parameters.get(name);
    if (text === null) return undefined;
    const value = parse(text);
    if (value === undefined) complaint ??= MESSAGES.badAddress(name, text.slice(0, 40));
    return value;
  }
  const only = cabinets.length === 1 ? cabinets[0] : undefined;
  const cabinet = read('game', (id) => cabinets.find(({ rules }) => rules.id === id)) ?? only;
  const seed = read('seed', (text) => (/^-?\d+$/.test(text) && Number.isSafeInteger(+text) ? +text + 0 : undefined));
  const choices = cabinet?.rules.difficulties ?? [];
  const difficulty =
    choices.length > 0 ? read('difficulty', (text) => choices.find((each) => each === text)) : undefined;
  const level = read('level', (text) => cabinet?.rules.levels.find((each) => each === text));
  const language = read('lang', (text) => LANGUAGES.find((each) => each === text));
  return { cabinet, seed, difficulty, level, language, play: parameters.has('play'), complaint };
}

/** The page at `href` with a new query, made of the parameters that have a value. */
export function withQuery(href: string, parameters: Record<string, string | number | undefined>): string {
  const url = new URL(href);
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  url.search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  url.hash = '';
  return url.href;
}
