import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { languageOf } from './languages.js';
import { fieldText, linesOfNode } from './nodes.js';
import { readTree } from './parser.js';

/** An import, constant or variable outside any function. An import has no `name`. */
export interface TopLevelBinding extends LineRange {
  readonly name?: string;
}

/** Nodes that wrap a declaration: `export`, `const ( ... )`, and the class around a constant. */
const WRAPPER_NODE =
  /^(export_statement|(const|var)_declaration|var_spec_list|class_(declaration|body))$/;
const FUNCTION_OR_CLASS = /function|class|func_literal|lambda_expression/;

/** Reads each node of these types. A file in a language that we cannot parse has none. */
export async function readNodes<Result>(
  file: SourceFile,
  types: string[],
  read: (node: Node) => Result,
): Promise<Result[]> {
  const language = languageOf(file.path);
  if (!language) return [];
  return readTree(file.text, language, (root) => root.descendantsOfType(types).map(read));
}

export async function topLevelBindings(file: SourceFile): Promise<TopLevelBinding[]> {
  const roots = ['module', 'program', 'source_file'];
  const bindings = await readNodes(file, roots, (root) => root.namedChildren.flatMap(bindingsIn));
  return bindings.flat();
}

function bindingsIn(statement: Node): TopLevelBinding[] {
  const { type, firstChild, namedChildren } = statement;
  const lines = linesOfNode(statement);
  if (type.includes('import') || type === 'use_declaration') return [lines];
  if (/^(const|static)_item$/.test(type)) return [{ ...lines, name: fieldText(statement, 'name') }];
  if (WRAPPER_NODE.test(type)) return namedChildren.flatMap(bindingsIn);
  if (firstChild?.type === 'assignment') {
    const name = firstChild.childForFieldName('left')?.text;
    return name ? [{ ...lines, name }] : [];
  }

  const declarators = type.endsWith('_spec') ? [statement] : namedChildren;
  return declarators.flatMap((declarator): TopLevelBinding[] => {
    if (!/^(variable_declarator|(const|var)_spec)$/.test(declarator.type)) return [];
    const value = declarator.childForFieldName('value');
    if (FUNCTION_OR_CLASS.test(value?.type ?? '')) return [];
    const isImport = /^require\(/.test(value?.text ?? '');
    return [isImport ? lines : { ...lines, name: fieldText(declarator, 'name') }];
  });
}

export interface Identifier {
  readonly name: string;
  readonly line: number;
  readonly column: number;
  /** `binding`: the name is assigned here. `member`: it follows a dot, or names an argument. */
  readonly role: 'use' | 'binding' | 'member';
}

const BINDS_ALL = /parameter|pattern|import|^dotted_name$/;
const BINDS_LEFT = /assignment|^for_(in_)?(statement|clause)$/;

export function identifiersIn(file: SourceFile): Promise<Identifier[]> {
  return readNodes(file, ['identifier'], (node) => ({
    name: node.text,
    line: node.startPosition.row + 1,
    column: node.startPosition.column,
    role: roleOf(node),
  }));
}

/**
 * Whether the identifier is used as the function, module or class `meant` would be. A bare `date`
 * is more likely an undefined variable.
 */
export function isUsedAsCode(
  { name, line, column }: Identifier,
  meant: string,
  lines: readonly string[],
): boolean {
  const text = lines[line - 1] ?? '';
  const isApplied = /^\s*[(.]/.test(text.slice(column + name.length));
  return isApplied || /^[A-Z_]/.test(meant) || /(@|->|\w:|key=)\s*$/.test(text.slice(0, column));
}

function roleOf({ id, parent }: Node): Identifier['role'] {
  if (!parent) return 'use';
  const { type } = parent;
  const isAt = (field: string): boolean => parent.childForFieldName(field)?.id === id;
  if (isAt('attribute') || (type === 'keyword_argument' && isAt('name'))) return 'member';
  if (isAt('name') || (BINDS_LEFT.test(type) && isAt('left'))) return 'binding';
  const isValue = isAt('value') || (type === 'as_pattern' && parent.firstChild?.id === id);
  return BINDS_ALL.test(type) && !isValue ? 'binding' : 'use';
}
