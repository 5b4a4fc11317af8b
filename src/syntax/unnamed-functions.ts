// An outline leaves out functions with no name, and much of JavaScript is written in those.

import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../core/memoize.js';
import { contains } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { nameOf } from './definition-names.js';
import { languageOf, SCRIPT_FUNCTIONS } from './languages.js';
import { argumentsOf, calleeOf, closest, fieldText, linesOfNode } from './nodes.js';
import { type Definition, type Outline, outline } from './outline.js';
import { readTree } from './parser.js';

const NAME_FIELDS: Readonly<Record<string, string>> = {
  assignment_expression: 'left',
  pair: 'key',
  field_definition: 'property',
  public_field_definition: 'name',
};

/** Adds the outermost unnamed functions, each called after what holds it, as `res.get` is. */
export const outlineWithUnnamed = memoizeWeakly(async (file: SourceFile): Promise<Outline> => {
  const named = await outline(file);
  const language = languageOf(file.path);
  if (language?.functions !== SCRIPT_FUNCTIONS) return named;
  const unnamed = await readTree(file.text, language, (root) =>
    root
      .descendantsOfType(SCRIPT_FUNCTIONS)
      .filter((node) => !nameOf(node) && !closest(node.parent, ...SCRIPT_FUNCTIONS))
      .map((node): Definition => {
        const body = linesOfNode(node.childForFieldName('body') ?? node);
        const name = nameOfHolder(node) || posix.parse(file.path).name;
        return { name, kind: 'function', ...linesOfNode(node), body, isStub: false };
      }),
  );
  const definitions = [...unnamed, ...named.definitions].sort((a, b) => a.line - b.line);
  return { ...named, definitions };
});

/** Empty for what a file exports as a whole. */
function nameOfHolder({ parent }: Node): string {
  if (parent?.type !== 'arguments' || !parent.parent) {
    const name = fieldText(parent, NAME_FIELDS[parent?.type ?? ''] ?? 'name');
    return name.replace(/^(module\.)?exports\b\.?|\.prototype\b|['"]/g, '');
  }
  const call = parent.parent;
  const variable = fieldText(closest(call, 'variable_declarator'), 'name');
  const [first] = argumentsOf(call);
  const callee = calleeOf(call).replace(/\(.*\)/s, '');
  if (first?.type === 'string' && !variable) return `${callee}(${first.text})`;
  return variable || callee;
}

/** The functions that `counts`, without those inside another of them. */
export async function outermostFunctions(
  file: SourceFile,
  counts: (definition: Definition) => boolean = () => true,
): Promise<Definition[]> {
  const outermost: Definition[] = [];
  for (const definition of (await outlineWithUnnamed(file)).definitions) {
    const last = outermost.at(-1);
    const isInner = last !== undefined && contains(last, definition);
    if (definition.kind === 'function' && !isInner && counts(definition))
      outermost.push(definition);
  }
  return outermost;
}
