import { expect, test, vi } from 'vitest';
import { cabinets } from '../../apps/arcade/cabinets.ts';
import { BOARD_STRINGS } from '../../src/browser/text/board-strings.ts';
import { REPLAY_MESSAGES, REPLAY_STRINGS } from '../../src/browser/text/replay-strings.ts';
import { difficultyName, MESSAGES, ROLE_NAMES, STRINGS } from '../../src/browser/text/strings.ts';
import { preferredLanguage } from '../../src/browser/text/words.ts';

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const translated = {
  en: expect.stringMatching(/[A-Za-z]/),
  ja: expect.stringMatching(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u),
};

test('every string of the shell has its Japanese', () => {
  const all = [
    ...Object.values(STRINGS),
    ...Object.values(REPLAY_STRINGS),
    ...Object.values(BOARD_STRINGS),
    ...Object.values(REPLAY_MESSAGES).map((message) => message('a', { game: 'b', score: 1, ticks: 1 })),
    ...Object.values(ROLE_NAMES),
    ...Object.values(MESSAGES).map((message) => message(1, 2, 3)),
    ...['easy', 'normal', 'hard', 'lunatic'].map(difficultyName),
  ];
  for (const words of all) expect(words).toEqual(translated);
});

test.each(cabinets)('every string of $rules.id has its Japanese', (cabinet) => {
  const { title, tagline, howToPlay, panel, dials, scheme, phaseNames, banners, levels } = cabinet;
  const all = [
    title,
    tagline,
    ...howToPlay,
    ...[...panel, ...dials, ...scheme.axes, ...scheme.buttons].map(({ label }) => label),
    ...(phaseNames.length > 1 ? phaseNames.filter(Boolean) : []),
    ...Object.values(banners).flatMap(({ text }) => text ?? []),
    ...levels.flatMap(({ title, blurb }) => [title, blurb]),
  ];
  for (const words of all) expect(words).toEqual(translated);
});

test.each([
  [['ja-JP', 'en'], 'ja'],
  [['fr', 'JA'], 'ja'],
  [['en-GB', 'ja'], 'en'],
  [['jam'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
