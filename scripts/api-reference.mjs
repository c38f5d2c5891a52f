// Reads the engine's public names, signatures and doc comments from its source, for the lab's editor and the manual.
import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';

const squeezed = (text) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/\( /g, '(')
    .replace(/,? \)/g, ')')
    .replace(/^ |[;\s]+$/g, '');

function read(url) {
  const text = readFileSync(url, 'utf8');
  const { program, comments } = parseSync(url.pathname, text);
  const docs = new Map();
  for (const { value, end } of comments.filter(({ value }) => value.startsWith('*'))) {
    docs.set(end + text.slice(end).search(/\S/), squeezed(value.replace(/^\s*\*/gm, '')));
  }
  return { url, text, docs, body: program.body };
}

/** The names of the types that a piece of text mentions, outermost first. */
const typesIn = (text) => [...text.matchAll(/\b[A-Z]\w+/g)].map(([name]) => name);

/** An export, or a member of one. `takes` has what may be written inside each argument that is an object. */
function entryOf(file, name, node, docAt = node.start) {
  const slice = (part) => (part ? file.text.slice(part.start, part.end) : '');
  const call = node.value?.params ? node.value : node;
  const end = call.body?.start ?? (node.init ?? node.value)?.start ?? node.end;
  const isShort = node.end - node.start < 60 && !call.body;
  const signature = squeezed(file.text.slice(node.start, isShort ? node.end : end)).replace(/^function | =$/g, '');
  const typeOf = (parameter) => (parameter.left ?? parameter).typeAnnotation?.typeAnnotation;
  return {
    name,
    signature,
    doc: file.docs.get(docAt) ?? '',
    gives: typesIn(slice(call.returnType ?? node.typeAnnotation))[0],
    takes: call.params?.map(typeOf).map((type) => {
      if (type?.type === 'TSTypeLiteral') return membersOf(file, type.members);
      return typesIn(slice(type)).find((each) => !['Omit', 'Partial', 'Readonly'].includes(each)) ?? [];
    }),
  };
}

function membersOf(file, nodes) {
  const isPublic = ({ key, accessibility, kind }) => key?.name && !accessibility && kind !== 'constructor';
  return nodes.filter(isPublic).map((node) => entryOf(file, node.key.name, node));
}

/** The type that an `extends` names, and which of its members come through any `Pick` or `Omit`. */
function inheritance({ expression: { name }, typeArguments }) {
  if (name !== 'Pick' && name !== 'Omit') return { parent: name, inherits: () => true };
  const [parent, keys] = typeArguments.params;
  const listed = (keys.types ?? [keys]).map(({ literal }) => literal?.value);
  return { parent: parent.typeName.name, inherits: (key) => listed.includes(key) === (name === 'Pick') };
}

/** Calls back with each declaration that a module exports, through any re-exports. */
function visitExports(file, isWanted, visit) {
  for (const { type, source, specifiers, declaration, start } of file.body) {
    if (type === 'ExportAllDeclaration') visitExports(read(new URL(source.value, file.url)), isWanted, visit);
    if (type !== 'ExportNamedDeclaration') continue;
    if (source) {
      const names = specifiers.map(({ local }) => local.name).filter(isWanted);
      visitExports(read(new URL(source.value, file.url)), (name) => names.includes(name), visit);
    }
    for (const node of declaration?.declarations ?? (declaration ? [declaration] : [])) {
      if (isWanted(node.id.name)) visit(file, node, start);
    }
  }
}

/** What apps/lab/editor/reference.ts describes, for the module at `url`. */
export function referenceOf(url) {
  const exports = [];
  const types = {};
  const parents = [];
  visitExports(
    read(url),
    () => true,
    (file, node, docAt) => {
      const { name } = node.id;
      // A function's overloads come before its body, and the first of them has the comment.
      if (exports.some((entry) => entry.name === name)) return;
      exports.push({ ...entryOf(file, name, node, docAt), isType: /^TS(Interface|TypeAlias)/.test(node.type) });
      if (!/Interface|Class/.test(node.type)) return;
      types[name] = membersOf(file, node.body.body);
      for (const parent of node.extends ?? []) parents.push({ name, ...inheritance(parent) });
    },
  );
  for (const { name, parent, inherits } of parents) {
    const isNew = (member) => inherits(member.name) && !types[name].some((own) => own.name === member.name);
    types[name].push(...(types[parent] ?? []).filter(isNew));
  }
  return { exports, types };
}
