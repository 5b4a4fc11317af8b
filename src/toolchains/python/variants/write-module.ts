import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../../core/group-by.js';
import type { SeedTest } from '../../../core/records/variants.js';
import type { SourceFile } from '../../../core/text/source.js';
import { argumentsOf, fieldText, withoutComments } from '../../../syntax/nodes.js';
import { dedent, definitionOf, findFunction, indent, nameOf, readPython } from './python-tree.js';

/** A test function to write in place of its seed. */
export interface NewTest {
  readonly seed: SeedTest;
  readonly name: string;
  readonly body: string;
  readonly fixtures: readonly string[];
}

/** A top-level statement. One with no `names` is always kept. */
interface ModulePart {
  readonly names: readonly string[];
  readonly text: string;
  readonly kind: 'import' | 'definition' | 'other';
}

/** Runners find these by their names, or by their decorators. */
const IMPLICIT_NAME = /^(pytest\w+|(setup|teardown)_\w+|(setUp|tearDown)Module)$/;
const FIXTURE = /^@.*\bfixture\b/m;

/** A module with these tests, and what they need of their seeds' module. It has no other test. */
export function writeModule(
  source: SourceFile,
  tests: readonly NewTest[],
  imports: readonly string[],
): Promise<string> {
  return readPython(source.text, (root) => {
    const byClass = groupBy(tests, ({ seed }) => seed.name.replace(/\.?\w+$/, ''));
    const functionsOf = (owner: string) =>
      byClass.get(owner)?.map((test) => writeFunction(root, test)) ?? [];
    const always = (text: string): ModulePart => ({ names: [], text, kind: 'definition' });
    const parts = withoutComments(root.namedChildren).flatMap((node) =>
      isClass(node) && byClass.has(nameOf(node))
        ? always(writeClass(node, functionsOf(nameOf(node))))
        : toParts(node),
    );
    const fixtures = tests.flatMap(({ seed }) => seed.recorded.fixtures);
    const used = keepUsed([...parts, ...functionsOf('').map(always)], fixtures);
    const isBound = (line: string) => used.some(({ names }) => line.endsWith(` ${names[0]}`));
    const added = [...new Set(imports)].filter((line) => !isBound(line));
    // Other statements may have to come first, such as the one that sets Django up.
    const at = used.findLastIndex(({ kind }) => kind === 'import') + 1;
    const extra = added.map((text): ModulePart => ({ names: [], text, kind: 'import' }));
    return joinParts(used.toSpliced(at, 0, ...extra));
  });
}

function toParts(node: Node): ModulePart[] {
  const { type, text } = node;
  if (nameOf(node)) return definedBy(node);
  if (type.includes('import')) return importedBy(node);
  const [expression] = type === 'expression_statement' ? node.namedChildren : [];
  if (expression?.type === 'string' || text.startsWith('if __name__')) return [];
  const target = expression?.type === 'assignment' ? fieldText(expression, 'left') : '';
  const isVariable = /^\w+$/.test(target) && !IMPLICIT_NAME.test(target);
  return [{ names: isVariable ? [target] : [], text, kind: 'other' }];
}

function definedBy(node: Node): ModulePart[] {
  const name = nameOf(node);
  if (isTest(node) || name === 'load_tests') return [];
  if (isClass(node)) return [{ names: [name], text: writeClass(node, []), kind: 'definition' }];
  const isImplicit = IMPLICIT_NAME.test(name) || FIXTURE.test(node.text);
  return [{ names: isImplicit ? [] : [name], text: node.text, kind: 'definition' }];
}

/** One part for each name, since the base may lack a name that only other tests use. */
function importedBy(node: Node): ModulePart[] {
  const names = node.childrenForFieldName('name');
  const next = node.nextSibling;
  const isForEffect = /noqa|nopep8/i.test(next?.type === 'comment' ? next.text : node.text);
  if (names.length === 0 || isForEffect || node.type === 'future_import_statement') {
    return [{ names: [], text: node.text, kind: 'import' }];
  }
  const module = fieldText(node, 'module_name');
  return names.map((name) => ({
    names: [fieldText(name, 'alias') || name.text.replace(/\..*/s, '')],
    text: `${module && `from ${module} `}import ${name.text}`,
    kind: 'import',
  }));
}

/** A fixture that is imported may be one that only other fixtures name. */
function keepUsed(parts: readonly ModulePart[], fixtures: readonly string[]): ModulePart[] {
  const used = new Set(parts.filter(({ names }) => names.every((it) => fixtures.includes(it))));
  // A set's iterator also visits what is added meanwhile.
  for (const { text, kind } of used) {
    const words = new Set(kind === 'import' ? [] : text.match(/[\p{L}\d_]+/gu));
    for (const part of parts) if (part.names.some((name) => words.has(name))) used.add(part);
  }
  return parts.filter((part) => used.has(part));
}

function joinParts(parts: readonly ModulePart[]): string {
  const moduleOf = (part?: ModulePart) =>
    part?.names.length === 1 ? /^from \S+ import /.exec(part.text)?.[0] : undefined;
  const texts = parts.map((part, at) => {
    const before = parts[at - 1];
    const module = moduleOf(part);
    if (!before) return part.text;
    if (module && module === moduleOf(before)) return `, ${part.text.slice(module.length)}`;
    if ([before, part].some(({ kind }) => kind === 'definition')) return `\n\n\n${part.text}`;
    return `${before.kind === part.kind ? '\n' : '\n\n'}${part.text}`;
  });
  return `${texts.join('')}\n`;
}

function isClass(node: Node): boolean {
  return definitionOf(node).type === 'class_definition';
}

function isTest(node: Node): boolean {
  return nameOf(node).startsWith('test') && !isClass(node) && !FIXTURE.test(node.text);
}

/** The class with `tests` in place of its own. */
function writeClass(node: Node, tests: readonly string[]): string {
  const body = definitionOf(node).childForFieldName('body');
  if (!body) return node.text;
  const header = node.text.slice(0, body.startIndex - node.startIndex).trimEnd();
  const members = withoutComments(body.namedChildren).filter((member) => !isTest(member));
  const texts = members.map((it) => `${nameOf(it) && '\n'}${dedent(it.text, it)}`);
  const all = [...texts, ...tests.map((test) => `\n${test}`)].join('\n').trimStart();
  return `${header}\n${indent(all || 'pass')}`;
}

/** Has the seed's decorators and parameters, but runs only the case that was recorded. */
function writeFunction(root: Node, test: NewTest): string {
  const { file, name: seedName, recorded } = test.seed;
  const original = findFunction(root, seedName);
  if (!original) throw new Error(`${file.path} does not define ${seedName}.`);
  const decorators =
    original.parent?.namedChildren.filter(({ type }) => type === 'decorator') ?? [];
  const isKnown = (name: string) => Object.hasOwn(recorded.parameters, name);
  const replaced = decorators.filter((it) => parametrizedBy(it)?.every(isKnown));
  const fixed = replaced.flatMap((it) => parametrizedBy(it) ?? []);
  const words = new Set(test.body.match(/\w+/g));

  const own = withoutComments(original.childForFieldName('parameters')?.namedChildren ?? []);
  const names = own.map(({ text }) => /^\w*/.exec(text)?.[0] ?? '');
  const kept = own.filter((_, at) => !fixed.includes(names[at] ?? '')).map(({ text }) => text);
  const parameters = [...kept, ...test.fixtures.filter((name) => !names.includes(name))];
  const values = fixed.filter((name) => words.has(name));
  return [
    ...decorators.filter((it) => !replaced.includes(it)).map((it) => dedent(it.text, it).trimEnd()),
    `${original.text.startsWith('async') ? 'async ' : ''}def ${test.name}(${parameters.join(', ')}):`,
    ...values.map((name) => indent(`${name} = ${recorded.parameters[name]}`)),
    indent(test.body || 'pass'),
  ].join('\n');
}

function parametrizedBy(decorator: Node): string[] | undefined {
  if (!/^@[\w.]*\bparametrize\(/.test(decorator.text) || decorator.text.includes('indirect')) {
    return undefined;
  }
  return argumentsOf(decorator.namedChildren[0])[0]?.text.match(/\w+/g) ?? undefined;
}
