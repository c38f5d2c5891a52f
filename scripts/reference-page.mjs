// Makes docs/reference.md from the doc comments of every entry point: node scripts/reference-page.mjs
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { referenceOf } from './api-reference.mjs';

const root = new URL('..', import.meta.url);

/** Each entry point of the package, with what it exports. */
export function entryPoints() {
  const { exports } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  return Object.entries(exports)
    .filter(([, built]) => built.endsWith('.js'))
    .map(([path, built]) => ({
      name: `tamaya${path.slice(1)}`,
      ...referenceOf(new URL(built.replace(/^\.\/dist\/(.*)\.js$/, '$1.ts'), root)),
    }));
}

/** A comment's text up to any table, which a cell cannot hold. */
const summaryOf = (doc) => doc.split(' | ')[0].replaceAll('|', '\\|');

function tableOf(title, entries) {
  const rows = entries
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, doc, takes }) => `| \`${name}${takes ? '()' : ''}\` | ${summaryOf(doc)} |`);
  return rows.length > 0 ? [`| ${title} | |`, '| --- | --- |', ...rows, ''] : [];
}

export function referencePage() {
  const sections = entryPoints().flatMap(({ name, exports }) => [
    `## \`${name}\``,
    '',
    ...tableOf(
      'Value',
      exports.filter(({ isType }) => !isType),
    ),
    ...tableOf(
      'Type',
      exports.filter(({ isType }) => isType),
    ),
  ]);
  return [
    '# Reference',
    '',
    'Every export, with its doc comment. An editor shows the same for each option and member, with its type and default.',
    '`npm run docs` makes this page.',
    '',
    ...sections,
  ].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(new URL('docs/reference.md', root), referencePage());
