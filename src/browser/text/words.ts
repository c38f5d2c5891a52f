/** The languages that the shell speaks. */
export const LANGUAGES = ['en', 'ja'] as const;

/** English or Japanese. */
export type Language = (typeof LANGUAGES)[number];

/** The same thing said in each language. */
export type Both = Readonly<Record<Language, string>>;

/** Something to show a player: in both languages, or one string for both. It is always shown as plain text. */
export type Words = string | Both;

/** Words in English and in Japanese. */
export function both(en: string, ja: string): Both {
  return { en, ja };
}

/** Words as text in one language. */
export function say(words: Words, language: Language): string {
  return typeof words === 'string' ? words : words[language];
}

/** Sentences, one after another. */
export function joined(sentences: readonly Words[]): Words {
  const inLanguage = (language: Language): string[] => sentences.map((words) => say(words, language));
  return { en: inLanguage('en').join(' '), ja: inLanguage('ja').join('') };
}

/** The first of a browser's preferred languages that the shell speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((language) => tag.toLowerCase().split('-')[0] === language));
  return spoken[0] ?? 'en';
}

/** Turns a name from the rules, such as `machine-gun` or `dropBomb`, into a label. */
export function labelFor(name: string): string {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[-_]+/g, ' ');
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

/** Both languages write numbers the same way. */
export function numeral(value: number): string {
  return NUMBERS.format(value);
}

/** A number as it is written, or words as they are. */
export function figure(value: number | Words): Words {
  return typeof value === 'number' ? numeral(value) : value;
}
