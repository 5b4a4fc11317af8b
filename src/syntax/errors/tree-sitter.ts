import type { Node } from 'web-tree-sitter';
import { truncate } from '../../core/text/format.js';
import type { ParseError } from './parse-error.js';

/** The first place at which tree-sitter had to skip or invent a token. */
export function firstErrorIn(root: Node): ParseError | undefined {
  if (!root.hasError) return undefined;
  let node = root;
  for (let inner: Node | undefined = root; inner; inner = node.children.find(isFaulty)) {
    node = inner;
  }
  if (node.isMissing) return { offset: node.startIndex, message: `Expected \`${node.type}\`` };
  // A hidden token, such as the end of a statement, can be missing too.
  if (!node.isError) return { offset: node.endIndex, message: 'Incomplete statement' };
  // A long error node starts with valid code, and ends where the parser got stuck.
  const isLong = node.endPosition.row - node.startPosition.row > 1;
  return unexpectedNodeError(isLong ? (node.lastChild ?? node) : node);
}

export function unexpectedNodeError(node: Node): ParseError {
  const [code = ''] = node.text.trim().split(/[\r\n`]/, 1);
  const message = code ? `Unexpected \`${truncate(code, 40)}\`` : 'Unexpected token';
  return { offset: node.startIndex, message };
}

function isFaulty(node: Node): boolean {
  return node.hasError || node.isMissing;
}
