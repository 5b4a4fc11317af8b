import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../../core/text/source.js';
import { readNodes } from './top-level-bindings.js';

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
  const isInside = isAt('value') || (type === 'as_pattern' && parent.firstChild?.id === id);
  return BINDS_ALL.test(type) && !isInside ? 'binding' : 'use';
}
