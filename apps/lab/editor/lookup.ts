// Which of the API's names fit at a place in the code. It follows names and calls, with no type checker.
import type { SyntaxNode, Tree } from '@lezer/common';
import type { Entry, Reference } from './reference.ts';

/** Where a variable with no stated type is looked for, as in `{ target }` or `const { rng } = self.world`. */
const USUAL_SOURCES = ['PatternSetting', 'Actor', 'World', 'Kit'];
const HOLDERS = ['VariableDeclaration', 'FunctionDeclaration', 'ParamList'];
const MOST_HOPS = 12;

export class Lookup {
  private hops = 0;

  constructor(
    private readonly reference: Reference,
    private readonly code: string,
  ) {}

  /** The names that could stand where `node` does. */
  entriesAt(node: SyntaxNode): readonly Entry[] {
    const { parent, name } = node;
    if (parent?.name === 'MemberExpression' && node.from > parent.from) return this.membersOf(parent.firstChild);
    const object = this.objectAround(node);
    if (object) return this.optionsOf(object);
    return /Comment|String|Number|Definition$/.test(name) ? [] : this.reference.exports;
  }

  /** The API's entry for the name that `node` is. */
  entryFor(node: SyntaxNode): Entry | undefined {
    const name = this.textOf(node);
    const entries = node.parent?.name === 'ImportGroup' ? this.reference.exports : this.entriesAt(node);
    return entries.find((entry) => entry.name === name);
  }

  /** The object in which `node` is a key, or the room for one. */
  objectAround(node: SyntaxNode): SyntaxNode | undefined {
    const owner =
      node.name === 'PropertyDefinition' ? node.parent?.parent : '{,'.includes(node.name) ? node.parent : node;
    return owner?.name === 'ObjectExpression' ? owner : undefined;
  }

  private textOf({ from, to }: SyntaxNode): string {
    return this.code.slice(from, to);
  }

  private optionsOf(object: SyntaxNode): readonly Entry[] {
    const list = object.parent;
    if (list?.name !== 'ArgList') return [];
    const position = list.getChildren(',').filter(({ from }) => from < object.from).length;
    const type = this.resolve(list.parent?.firstChild)?.takes?.[position] ?? [];
    return typeof type === 'string' ? this.typeNamed(type) : type;
  }

  private typeNamed(name = ''): readonly Entry[] {
    return (Object.hasOwn(this.reference.types, name) && this.reference.types[name]) || [];
  }

  private membersOf(node: SyntaxNode | null): readonly Entry[] {
    return this.typeNamed(this.resolve(node)?.gives);
  }

  private resolve(node: SyntaxNode | null | undefined): Partial<Entry> | undefined {
    if (!node || ++this.hops > MOST_HOPS) return undefined;
    if (node.name === 'CallExpression') return this.resolve(node.firstChild);
    if (node.name === 'VariableName') return this.variable(node);
    const member = node.name === 'MemberExpression' && node.getChild('PropertyName');
    return member ? this.membersOf(node.firstChild).find(({ name }) => name === this.textOf(member)) : undefined;
  }

  private variable(node: SyntaxNode): Partial<Entry> | undefined {
    const name = this.textOf(node);
    const definition = this.definitionOf(name, node);
    const next = definition?.nextSibling;
    if (next?.name === 'TypeAnnotation') return { gives: /\w+/.exec(this.textOf(next))?.[0] };
    if (next?.name === 'Equals') return this.resolve(next.nextSibling);
    if (definition?.parent?.name === 'FunctionDeclaration') return undefined;
    const known = [this.reference.exports, ...USUAL_SOURCES.map((type) => this.typeNamed(type))].flat();
    const usual = { self: 'Actor', w: 'World' }[name];
    return usual ? { gives: usual } : known.find((entry) => entry.name === name);
  }

  /** The nearest `const`, `let`, function or parameter of that name. */
  private definitionOf(name: string, from: SyntaxNode): SyntaxNode | undefined {
    for (let scope = from.parent; scope; scope = scope.parent) {
      const holders = HOLDERS.flatMap((holder) => scope?.getChildren(holder) ?? []);
      const definitions = holders.flatMap((holder) => holder.getChildren('VariableDefinition'));
      const found = definitions.find((definition) => this.textOf(definition) === name);
      if (found) return found;
    }
    return undefined;
  }
}

/** The keys that a call is given but does not know. Types are not checked, so a misspelt one would just do nothing. */
export function strayOptions(reference: Reference, code: string, tree: Tree): { from: number; to: number }[] {
  const strays: { from: number; to: number }[] = [];
  tree.iterate({
    enter({ name, node, from, to }) {
      if (name !== 'PropertyDefinition') return;
      const lookup = new Lookup(reference, code);
      const options = lookup.objectAround(node) ? lookup.entriesAt(node) : [];
      if (options.length > 0 && !options.some((option) => option.name === code.slice(from, to)))
        strays.push({ from, to });
    },
  });
  return strays;
}

/** The change that adds an export to a module's import from `tamaya`, unless it is there already. */
export function importOf({ name, isType }: Entry, code: string): { from: number; insert: string } | undefined {
  const specifier = isType ? `type ${name}` : name;
  const imports = [...code.matchAll(/import\s*(type\s*)?\{([^}]*)\}\s*from\s*['"]tamaya['"]/dg)];
  if (imports.some(([, , names]) => names.split(/[\s,]+/).includes(name))) return undefined;
  const found = imports.find(([, onlyTypes]) => !onlyTypes);
  const start = found?.indices?.[2]?.[0];
  if (!found || start === undefined) return { from: 0, insert: `import { ${specifier} } from 'tamaya';\n` };
  const names = found[2].trimEnd();
  const from = start + names.length;
  const gap = /\n\s*/.exec(names)?.[0] ?? ' ';
  return { from, insert: /(^|,)$/.test(names) ? `${gap}${specifier},` : `,${gap}${specifier}` };
}
