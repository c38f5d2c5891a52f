import { Mistake } from 'tamaya';
import { startPattern, trace } from 'tamaya/bots';
import { bulletml } from 'tamaya/bulletml';
import { describe, expect, test } from 'vitest';
import {
  action,
  bullet,
  changeSpeed,
  direction,
  file,
  film,
  fire,
  ref,
  repeat,
  speed,
  tag,
  term,
  times,
  top,
  wait,
} from '../support/bulletml.ts';
import { forSeeds } from '../support/seeds.ts';

const BODY = `<bulletml>
  <!-- 弾 -->
  <action label="top"><repeat><times>3 + $rank</times><action>
    <fire><direction type="sequence">20</direction><bulletRef label="弾"><param>2</param></bulletRef></fire>
    <wait>2</wait>
  </action></repeat></action>
  <bullet label="弾"><action><changeSpeed><speed>$1 * (1 + $rand)</speed><term>9</term></changeSpeed></action></bullet>
</bulletml>`;

const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\n${BODY}`;
/** The one character that is not ASCII, as these bytes. */
const encoded = (text, bytes) => Buffer.from(text.replaceAll('弾', bytes), 'latin1');

function hashOf(input) {
  const run = startPattern(bulletml(input));
  for (let tick = 0; tick < 8; tick++) run.step();
  return run.hash();
}

test.each([
  ['UTF-8 bytes', Buffer.from(BODY)],
  ['an ArrayBuffer', new TextEncoder().encode(BODY).buffer],
  ['a byte-order mark', Buffer.from(`\uFEFF${declared('UTF-8')}`)],
  ['text with a byte-order mark', `\uFEFF${BODY}`],
  ['UTF-16, little end first', Buffer.from(`\uFEFF${declared('UTF-16')}`, 'utf16le')],
  ['UTF-16, big end first', Buffer.from(`\uFEFF${BODY}`, 'utf16le').swap16()],
  ['Shift_JIS', encoded(declared('Shift_JIS'), '\x92\x65')],
  ['EUC-JP', encoded(declared('EUC-JP'), '\xc3\xc6')],
  ['Windows line ends', BODY.replaceAll('\n', '\r\n')],
  ['old Mac line ends', BODY.replaceAll('\n', '\r')],
  ['a remark before the declaration', `\n<!------ mine ------>\n${declared('UTF-8')}`],
  ['a DOCTYPE that points elsewhere', `<!DOCTYPE bulletml SYSTEM "no-such.dtd">${BODY}`],
  [
    'a namespace prefix',
    BODY.replace(/<(\/?)(\w)/g, '<$1b:$2').replace('<b:bulletml', '<b:bulletml xmlns:b="urn:bulletml"'),
  ],
])('a file saved with %s gives the hash of a clean one', (_how, input) => {
  expect(hashOf(input)).toBe(hashOf(BODY));
  expect(bulletml(input).labels).toEqual(['弾']);
});

test('labels on other elements, and unfinished parts that nothing reaches, are accepted', () => {
  const text = file(
    top('<wait label="pause">1</wait>', fire(bullet())),
    tag('action', 'draft')(ref('action', 'missing')),
  );
  expect(film(text, 2)[1]).toHaveLength(1);
});

describe('a broken file is refused with line, column and cause', () => {
  test.each([
    [tag('changeSpeed')(speed(1)), 3, '<changeSpeed> has no <term>'],
    [tag('changeDirection')(term(1)), 3, '<changeDirection> has no <direction>'],
    [tag('accel')(), 3, '<accel> has no <term>'],
    [tag('repeat')(action()), 3, '<repeat> has no <times>'],
    [tag('repeat')(times(2)), 3, '<repeat> has no <action> or <actionRef>'],
    [fire(speed(1)), 3, '<fire> has no <bullet> or <bulletRef>'],
    [wait(' '), 3, 'a number is missing in <wait>'],
    [wait('2*'), 3, 'the expression ends too soon in <wait> "2*"'],
    [wait('1,5'), 3, 'unexpected "," in <wait> "1,5"'],
    [wait('$rnk'), 3, 'unexpected "$rnk" in <wait> "$rnk"'],
    [wait(wait(1)), 9, '<wait> holds a number, and cannot hold <wait>'],
    [ref('fire', 'nowhere'), 3, 'there is no <fire> with the label "nowhere"'],
    ['<actionRef/>', 3, '<actionRef> has no label'],
    ['<fier/>', 3, 'unknown element "<fier>"'],
    [speed(1), 3, '<speed> is not a command, and cannot stand here'],
    [fire(direction(0, 'aimed'), bullet()), 9, 'unknown type "aimed" on <direction>'],
    ['<wait>1</wiat>', 10, 'this is not well-formed XML: Missing end tag for element wait'],
    [wait('&secret;'), 9, "this is not well-formed XML: Named entity isn't defined"],
    [wait('1/($rank-0.5)'), 3, 'division by zero in <wait> "1/($rank-0.5)"'],
    [wait('1e200*1e200'), 3, 'the result is too large in <wait>'],
  ])('%s', (part, column, cause) => {
    const text = `<bulletml>\r\n<action label="top">\r\n  ${part}\r\n</action></bulletml>`;
    expect(() => trace(bulletml(text, 'mine.xml'), [1])).toThrow(`mine.xml:3:${column}: ${cause}`);
  });

  test.each([
    ['', 'BulletML:1:1: this is not well-formed XML'],
    ['<html/>', 'BulletML:1:1: the outermost element, and no other, must be <bulletml>'],
    [file(action()), 'BulletML:1:1: there is no <action> whose label begins with "top"'],
    [encoded(file(top(), tag('fire', '\x82\xa0')(), tag('fire', '\x82\xa2')()), ''), 'declare the encoding'],
  ])('%s', (text, message) => {
    expect(() => bulletml(text)).toThrow(message);
  });
});

describe('limits', () => {
  const nested = (depth) => file(top('<action>'.repeat(depth - 2), '</action>'.repeat(depth - 2)));
  const bomb = tag('bullet', 'bomb')(action(repeat(9, fire(ref('bullet', 'bomb')))));

  test.each([
    ['size', file(top(), ' '.repeat(4 * 1024 * 1024)), 'larger than the limit of 4 MB'],
    ['nesting', nested(201), 'nested deeper than the limit of 200'],
    ['nesting far past the limit', nested(200_000), 'nested deeper than the limit of 200'],
    ['brackets', file(top(wait('('.repeat(100_000)))), 'brackets are nested deeper than the limit of 200'],
    ['a loop with no wait', file(top(repeat(1e12, changeSpeed(1, 1)))), '5,000,000 commands in one tick'],
    [
      'a long sum in a loop',
      file(top(repeat(1e12, wait(`0${'+0'.repeat(100_000)}`)))),
      '5,000,000 commands in one tick',
    ],
    ['recursion with no wait', file(top(ref('action', 'top'))), '5,000,000 commands in one tick'],
    ['recursion that never returns', file(top(ref('action', 'top'), wait(1))), '100,000 references inside one another'],
    ['a bullet bomb', file(top(fire(ref('bullet', 'bomb'))), bomb), '100,000 bullets with running scripts'],
    ['a flood of plain bullets', file(top(repeat(1e9, fire(bullet())))), '1,000,000 live bullets'],
  ])('%s is refused by name', (_what, text, message) => {
    expect(() => trace(bulletml(text), [20])).toThrow(message);
  });

  test('all that is within them runs', () => {
    expect(trace(bulletml(nested(200)), [1])[0].fired).toBe(0);
    const deepSum = `${'1+1*('.repeat(200)}1${')'.repeat(200)}`;
    expect(film(file(top(fire(speed(deepSum), bullet()))), 1)[0][0].speed).toBe(201);
    expect(trace(bulletml(file(top(wait(1), ref('action', 'top')))), [150_000])[0].tick).toBe(150_000);
  });
});

describe('seeded mutations', () => {
  function mutated(rng, text, scraps) {
    let result = text;
    for (let edits = rng.int(1, 3); edits > 0; edits--) {
      const at = rng.int(0, result.length);
      result =
        result.slice(0, at) + rng.pick(['', rng.pick(scraps)]) + result.slice(at + rng.pick([0, 1, rng.int(0, 30)]));
    }
    return result;
  }

  function outcome(text) {
    try {
      return film(text, 12).at(-1);
    } catch (error) {
      expect(error).toBeInstanceOf(Mistake);
      expect(error.message).toMatch(/^BulletML:\d+:\d+: .+$/);
    }
  }

  test('of a file either run or are refused in one line', () => {
    const scraps = [...BODY.match(/<[^>]+>/g), '<vanish/>', '<', '&', '"', '\0', '9', '-', '/0', '<!--', '<![CDATA['];
    const seen = new Set();
    forSeeds(1500, (rng) => seen.add(outcome(mutated(rng, BODY, scraps))?.every(({ x, y }) => Number.isFinite(x + y))));
    expect(seen).toEqual(new Set([true, undefined]));
  });

  test('of an expression are worked out as JavaScript does, or refused', () => {
    let accepted = 0;
    forSeeds(1500, (rng) => {
      const expression = mutated(rng, '(1.5+$rank)*-3/(7-2)%4', [...'+-*/%(). 12e$', '$rank']);
      const bullets = outcome(file(top(fire(speed(expression), bullet()))));
      if (!bullets) return;
      accepted++;
      const script = expression.replace(
        /\$rank|\$\d+|[\d.]+(e[+-]?\d+)?/g,
        (token) => `(${token === '$rank' ? 0.5 : token[0] === '$' ? 1 : Number(token)})`,
      );
      expect(bullets[0].speed).toBeCloseTo(new Function(`return ${script.replace(/[+-]/g, '$& ')}`)(), 5);
    });
    expect(accepted).toBeGreaterThan(200);
  });
});

test.each(['./boss.xml', '/src/boss.xml', 'data:text/xml,%3Cbulletml'])('the address %s is told from a text', (url) => {
  expect(() => bulletml(url, 'boss.xml')).toThrow("boss.xml:1:1: this is a file's address, not its text; import");
});

test('a text that was read in the wrong encoding is refused, unless only its comments suffered', () => {
  const withShiftJis = (before, after) => Buffer.from(`${before}\x92\x65${after}`, 'latin1').toString('utf8');
  const wide = Buffer.from('\uFEFF<bulletml><action label="top"/></bulletml>', 'utf16le').toString('utf8');
  expect(() => bulletml(wide)).toThrow('save it as UTF-8');
  expect(() => bulletml(withShiftJis('<bulletml><action label="top', '"/></bulletml>'))).toThrow('save it as UTF-8');
  expect(bulletml(withShiftJis('<bulletml><!-- label="', '" --><action label="top"/></bulletml>')).labels).toEqual([]);
});
