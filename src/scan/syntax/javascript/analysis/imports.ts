import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../../core/memoize.js';
import { closest, fieldText } from '../../../../syntax/nodes.js';
import { variableOf } from '../../dataflow/variables.js';
import { perTree } from '../../tree-cache.js';
import {
  field,
  functionCalledBy,
  keyOf,
  methodOf,
  partsOf,
  stringOf,
  unwrap,
  valuesOf,
} from './nodes.js';

/** Maps a local name to its path in its module, such as `child_process.exec`. */
type Imports = Map<string, string>;

const IMPORTING_NODES = ['import_clause', 'import_require_clause', 'variable_declarator'];
const MAX_CHAIN_DEPTH = 8;
const GLOBAL_OBJECT = /^(?:window|globalThis|global|self)\./;

const importsOf = perTree(readImports);

/**
 * The full name of the called function, however it was imported or renamed: `fs.promises.rm`. A
 * call within the name is written `()`, and a promisified function ends in `.promisified`.
 */
export const apiOf = memoizeWeakly((call: Node) => pathOf(functionCalledBy(call), importsOf(call)));

/** Whether the callee is defined in this file, rather than a global or an import. */
export function callsLocalFunction(call: Node): boolean {
  const callee = functionCalledBy(call);
  if (callee?.type !== 'identifier' || importsOf(call).has(callee.text)) return false;
  return variableOf(callee) !== undefined;
}

function pathOf(wrappedNode: Node | undefined, imports: Imports, depth = 0): string {
  if (depth > MAX_CHAIN_DEPTH) return '';
  const node = unwrap(wrappedNode);
  switch (node?.type) {
    case 'identifier':
      return imports.get(node.text) ?? node.text;
    case 'this':
      return 'this';
    case 'member_expression':
      return memberPath(
        pathOf(field(node, 'object'), imports, depth + 1),
        fieldText(node, 'property'),
      );
    case 'await_expression':
    case 'sequence_expression':
      return pathOf(partsOf(node).at(-1), imports);
    case 'call_expression':
    case 'new_expression':
      return resultPath(node, imports, depth);
    default:
      return '';
  }
}

function memberPath(object: string, name: string): string {
  return name === 'default' ? object : `${object}.${name}`.replace(GLOBAL_OBJECT, '');
}

function resultPath(call: Node, imports: Imports, depth: number): string {
  const callee = pathOf(functionCalledBy(call), imports, depth);
  const [first] = valuesOf(call);
  if (callee === 'require' || functionCalledBy(call)?.type === 'import') return moduleOf(first);
  if (/(?:^|\.)promisify$/.test(callee)) return `${pathOf(first, imports)}.promisified`;
  return /^__(?:importDefault|importStar|toESM)$/.test(callee)
    ? pathOf(first, imports)
    : `${callee}()`;
}

function moduleOf(source: Node | undefined): string {
  return (stringOf(source) ?? '').replace(/^node:/, '').replace(/\/promises$/, '.promises');
}

function readImports(root: Node): Imports {
  const imports: Imports = new Map();
  for (const node of root.descendantsOfType(IMPORTING_NODES)) {
    const names =
      node.type === 'variable_declarator' ? readRequire(node, imports) : readImportClause(node);
    for (const [name, path] of names) imports.set(name, path);
  }
  return imports;
}

function readImportClause(clause: Node): [string, string][] {
  const module = moduleOf(field(clause, 'source') ?? field(clause.parent, 'source'));
  return clause.descendantsOfType('identifier').flatMap((name): [string, string][] => {
    const specifier = closest(name, 'import_specifier');
    if (!specifier) return [[name.text, module]];
    const local = fieldText(specifier, 'alias') || name.text;
    return [[local, memberPath(module, fieldText(specifier, 'name'))]];
  });
}

function readRequire(declarator: Node, imports: Imports): [string, string][] {
  const value = field(declarator, 'value');
  const target = field(declarator, 'name');
  if (!value || !target || !isFromModule(value, imports)) return [];
  const path = pathOf(value, imports);
  if (target.type === 'identifier') return [[target.text, path]];
  return partsOf(target).map((part) => [
    fieldText(part, 'value') || keyOf(part),
    memberPath(path, keyOf(part)),
  ]);
}

function isFromModule(value: Node, imports: Imports): boolean {
  if (/promisify$|^__(?:import|toESM)/.test(methodOf(value))) return true;
  const { text } = value;
  if (/^(?:require|await import)\([^()]*\)[\w.]*$/.test(text)) return true;
  return imports.has(/^(\w+)(?:[\w.]*$|\.create\()/.exec(text)?.[1] ?? '');
}
