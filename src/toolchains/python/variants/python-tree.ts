import type { Node } from 'web-tree-sitter';
import { languageOf } from '../../../syntax/languages.js';
import { fieldText } from '../../../syntax/nodes.js';
import { readTree } from '../../../syntax/parser.js';

export const INDENT = '    ';

export function readPython<Result>(text: string, read: (root: Node) => Result): Promise<Result> {
  const language = languageOf('test.py');
  if (!language) throw new Error('Python is missing from the table of languages.');
  return readTree(text.replaceAll('\r\n', '\n'), language, read);
}

/** A function or class without its decorators, and any other node as it is. */
export function definitionOf(node: Node): Node {
  return node.childForFieldName('definition') ?? node;
}

export function nameOf(node: Node): string {
  const definition = definitionOf(node);
  return definition.type.endsWith('_definition') ? fieldText(definition, 'name') : '';
}

/** `name` is that of a function of the module, or `Class.method`, which the class may inherit. */
export function findFunction(root: Node, name: string): Node | undefined {
  const [outer = '', inner, ...deeper] = name.split('.');
  const top = findDefinition(root, outer);
  const found = inner && top ? findMethod(root, top, inner) : top;
  return deeper.length === 0 && found?.type === 'function_definition' ? found : undefined;
}

function findDefinition(holder: Node | null, name: string): Node | undefined {
  const found = holder?.namedChildren.findLast((node) => nameOf(node) === name);
  return found && definitionOf(found);
}

function findMethod(root: Node, owner: Node, name: string): Node | undefined {
  const bases = (owner.childForFieldName('superclasses')?.namedChildren ?? [])
    .flatMap(({ text }) => findDefinition(root, text) ?? [])
    .filter(({ startIndex }) => startIndex < owner.startIndex);
  const own = findDefinition(owner.childForFieldName('body'), name);
  return bases.reduce((found, base) => found ?? findMethod(root, base, name), own);
}

/** Takes the indent of `statement` off the later lines of a part of it. */
export function dedent(text: string, statement: Node): string {
  return text.replaceAll(new RegExp(`\n[ \t]{0,${statement.startPosition.column}}`, 'g'), '\n');
}

export function indent(text: string, by = INDENT): string {
  return text.replaceAll(/^(?=.)/gm, by);
}
