// From bytes or text to a tree of elements.
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { Mistake } from '../sim/mistake.ts';
import { BULLETML_LIMITS, quoted, Source } from './errors.ts';

// Every host has it, but it is in neither the language's types nor any that headless code may use.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

const NUMBERS = ['wait', 'times', 'term', 'param', 'direction', 'speed', 'horizontal', 'vertical'] as const;
const CONTAINERS = [
  'bulletml',
  'bullet',
  'action',
  'fire',
  'repeat',
  'changeDirection',
  'changeSpeed',
  'accel',
  'vanish',
  'bulletRef',
  'actionRef',
  'fireRef',
] as const;
const TYPES = ['aim', 'absolute', 'relative', 'sequence'];
const TYPES_OF: Readonly<Record<string, readonly string[]>> = {
  bulletml: ['none', 'vertical', 'horizontal'],
  direction: TYPES,
  speed: TYPES,
  horizontal: TYPES,
  vertical: TYPES,
};

export type Name = (typeof NUMBERS)[number] | (typeof CONTAINERS)[number];

export interface Element {
  readonly name: Name;
  readonly label: string | undefined;
  readonly type: string | undefined;
  /** Its text, joined across any comments. */
  readonly text: string;
  readonly children: readonly Element[];
  /** Where it starts in the source. */
  readonly offset: number;
}

/** Names what went wrong on the way to a text, where the parser would only call it ill-formed, or not notice. */
function checkText(source: Source): void {
  if (/^(data:|[^<\n]*\.xml$)/i.test(source.text))
    throw source.fault(0, "this is a file's address, not its text; import the file with ?raw after its name");
  // Labels that have lost their letters could be taken for each other.
  const garbled = withoutRemarks(source.text).search(/\0|label\s*=\s*["'][^"'<]*\uFFFD/);
  if (garbled >= 0)
    throw source.fault(garbled, 'this was read as UTF-8, but is not; save it as UTF-8, or pass its bytes');
}

function decode(input: string | Uint8Array | ArrayBuffer, name: string): string {
  const data = typeof input === 'string' || ArrayBuffer.isView(input) ? input : new Uint8Array(input);
  if (data.length > BULLETML_LIMITS.bytes) throw new Mistake(`${name}: it is larger than the limit of 4 MB`);
  if (typeof data === 'string') return data.replace(/^\uFEFF/, '');
  const encoding = getEncoding(data, { defaultEncoding: 'utf-8' });
  try {
    return new TextDecoder(encoding).decode(data);
  } catch {
    throw new Mistake(`${name}: its encoding, ${encoding}, cannot be read; save it as UTF-8`);
  }
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/**
 * libbulletml takes rows of dashes in comments, and text before the declaration, which strict XML does not. Neither
 * means anything, so they are blanked, with every position kept.
 */
function withoutRemarks(text: string): string {
  return text
    .replace(/<!--([\s\S]*?)(-->|$)/g, (_, remark: string, end: string) => `<!--${blank(remark)}${end}`)
    .replace(/<\?xml\s[^<>]*\?>/, blank);
}

function tooDeep(): string {
  return `elements are nested deeper than the limit of ${BULLETML_LIMITS.nesting}`;
}

function parse(source: Source): XmlElement {
  try {
    return parseXml(withoutRemarks(source.text), { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser recurses, so its only other way to fail is to run out of stack.
    if (!(error instanceof XmlError)) throw new Mistake(`${source.name}: ${tooDeep()}`);
    const near = error.excerpt.trim() && `, near ${quoted(error.excerpt)}`;
    throw source.fault(
      error.pos,
      `this is not well-formed XML: ${error.message.replace(/ \(line [\s\S]*/, '')}${near}`,
    );
  }
}

function isOneOf<T extends string>(names: readonly T[], name: string): name is T {
  return names.includes(name as T);
}

function convert(source: Source, xml: XmlElement, depth: number): Element {
  const name = xml.name.slice(xml.name.indexOf(':') + 1);
  const { label, type } = xml.attributes;
  const offset = xml.start;
  if (depth > BULLETML_LIMITS.nesting) throw source.fault(offset, tooDeep());
  if ((depth === 1) !== (name === 'bulletml')) {
    throw source.fault(
      offset,
      `the outermost element, and no other, must be <bulletml>, but this is ${quoted(`<${name}>`)}`,
    );
  }
  if (!isOneOf(NUMBERS, name) && !isOneOf(CONTAINERS, name))
    throw source.fault(offset, `unknown element ${quoted(`<${name}>`)}`);
  if (type !== undefined && TYPES_OF[name]?.includes(type) === false) {
    throw source.fault(offset, `unknown type ${quoted(type)} on <${name}>; the types are ${TYPES_OF[name].join(', ')}`);
  }
  const children: Element[] = [];
  let text = '';
  for (const child of xml.children) {
    if (child instanceof XmlElement) children.push(convert(source, child, depth + 1));
    else if (child instanceof XmlText) text += child.text;
  }
  return { name, label, type, text, children, offset };
}

export function read(input: string | Uint8Array | ArrayBuffer, name: string): { source: Source; root: Element } {
  const source = new Source(name, decode(input, name).replace(/\r\n?/g, '\n'));
  if (typeof input === 'string') checkText(source);
  return { source, root: convert(source, parse(source), 1) };
}
