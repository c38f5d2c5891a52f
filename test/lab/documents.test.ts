import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Desk } from '../../apps/lab/documents/desk.ts';
import { Drafts } from '../../apps/lab/documents/drafts.ts';
import { fileOf, sheetFrom } from '../../apps/lab/documents/files.ts';
import { fragmentOf, sheetIn } from '../../apps/lab/documents/link.ts';
import { USUAL_VIEW } from '../../apps/lab/documents/sheet.ts';

const sheet = (source, name = 'spiral') => ({ name, source, view: USUAL_VIEW });

describe('links', () => {
  const linkWith = (text) => `#pattern=${deflateSync(text).toString('base64url')}`;

  test('carry any text, also with a sentence’s full stop after them', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary', maxLength: 300 }), async (source) => {
        expect(await sheetIn(`${await fragmentOf(sheet(source))}).`)).toEqual(sheet(source));
      }),
      { seed: 1, numRuns: 30 },
    ));

  test('are refused wherever they are cut', async () => {
    const fragment = await fragmentOf(sheet('export default function* () {}'));
    for (let length = '#pattern='.length; length < fragment.length; length += 3)
      await expect(sheetIn(fragment.slice(0, length))).rejects.toMatchObject({ reason: 'brokenLink' });
  });

  test('are refused if they inflate past the limit, or hold a setting out of range', async () => {
    await expect(sheetIn(linkWith(Buffer.alloc(20_000_000)))).rejects.toMatchObject({ reason: 'tooLarge' });
    await expect(fragmentOf(sheet('x'.repeat(1_100_000)))).rejects.toMatchObject({ reason: 'tooLarge' });
    const endless = { ...sheet(''), view: { ...USUAL_VIEW, ticks: 1e9 } };
    await expect(sheetIn(linkWith(JSON.stringify(endless)))).rejects.toMatchObject({ reason: 'brokenLink' });
  });
});

describe('files', () => {
  const text = '// 弾幕\nexport default 1;\n';
  const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['a BOM and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['CR alone', Buffer.from(text.replaceAll('\n', '\r'))],
    ['UTF-16 LE', utf16()],
    ['UTF-16 BE', utf16().swap16()],
  ])('are read with %s', async (_, bytes) => {
    expect(await sheetFrom(new File([bytes], 'my.wave.ts'))).toEqual(sheet(text, 'my.wave'));
  });

  test('that are empty, no text or too large are refused', async () => {
    await expect(sheetFrom(new File(['\uFEFF\r\n'], 'a.xml'))).rejects.toMatchObject({ reason: 'empty' });
    await expect(sheetFrom(new File([Buffer.from('89504e4700', 'hex')], 'a.png'))).rejects.toMatchObject({
      reason: 'notText',
    });
    await expect(sheetFrom(new File(['x'.repeat(1_100_000)], 'a.ts'))).rejects.toMatchObject({ reason: 'tooLarge' });
  });

  test('are saved under a safe name, with the ending that their text needs', () => {
    expect(fileOf(sheet(text, '../a:b')).name).toBe('-a-b.ts');
    expect(fileOf(sheet('\n<bulletml/>', '')).name).toBe('pattern.xml');
    expect(fileOf(sheet('export default bulletml(`<bulletml/>`);')).name).toBe('spiral.ts');
  });
});

describe('drafts', () => {
  function storage() {
    const items = new Map();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
      key: (index) => [...items.keys()][index],
      get length() {
        return items.size;
      },
    };
  }

  test('never lose the text of one tab to another’s, in any order of edits and notices', () => {
    const events = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('edit', 'rescue', 'keepView')), { maxLength: 20 });
    const property = fc.property(events, (script) => {
      const shelf = storage();
      const drafts = new Drafts(() => shelf);
      const { id } = drafts.add(sheet('first'));
      const tabs = [0, 1, 2].map(() => new Desk(new Drafts(() => shelf), sheet('first'), { type: 'draft', id }));
      const stored = () => drafts.list().map(({ source }) => source);
      for (const [step, [tab, event]] of script.entries()) {
        const others = stored().filter((source) => source !== tabs[tab].sheet.source);
        if (event === 'edit') tabs[tab].edit({ source: `text ${step}` });
        else tabs[tab][event](USUAL_VIEW);
        expect(stored()).toEqual(expect.arrayContaining(others));
      }
      for (const tab of tabs) tab.rescue();
      expect(stored()).toEqual(expect.arrayContaining(tabs.map((tab) => tab.sheet.source)));
    });
    fc.assert(property, { seed: 1 });
  });

  test('that storage refuses stay within reach, and say so until it takes them', () => {
    const shelf = storage();
    let isFull = true;
    const drafts = new Drafts(() => {
      if (isFull) throw new Error('full');
      return shelf;
    });
    const desk = new Desk(drafts, sheet('from the gallery'), { type: 'gallery', id: 'spiral' });
    desk.edit({ source: 'one' });
    expect([drafts.areAllSaved, drafts.list().length]).toEqual([false, 1]);
    isFull = false;
    desk.edit({ source: 'two' });
    expect([drafts.areAllSaved, new Drafts(() => shelf).list()]).toMatchObject([true, [{ source: 'two' }]]);
  });

  test('that cannot be read are passed over and left alone', () => {
    const shelf = storage();
    shelf.setItem('tamaya-lab/draft/1', '{"name":');
    const drafts = new Drafts(() => shelf);
    drafts.add(sheet('good'));
    expect([drafts.list().length, shelf.length]).toEqual([1, 2]);
  });
});
