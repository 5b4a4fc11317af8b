import type { Node, Tree } from 'web-tree-sitter';
import { memoizeWeakly } from '../core/memoize.js';
import type { LineRange } from '../core/text/lines.js';

const parentsIn = memoizeWeakly((_: Tree) => new Map<number, Node | null>());

/** For loops that climb a tree. `node.parent` searches down from the root every time. */
export function parentOf(node: Node): Node | null {
  const parents = parentsIn(node.tree);
  const parent = parents.get(node.id) ?? node.parent;
  parents.set(node.id, parent);
  return parent;
}

/** The node itself or its nearest ancestor that has one of these types. */
export function closest(node: Node | null, ...types: string[]): Node | undefined {
  for (let current = node; current; current = parentOf(current)) {
    if (types.includes(current.type)) return current;
  }
  return undefined;
}

export function fieldText(node: Node | null | undefined, field: string): string {
  return node?.childForFieldName(field)?.text ?? '';
}

export function linesOfNode(node: Node): LineRange {
  return { line: node.startPosition.row + 1, endLine: node.endPosition.row + 1 };
}

/** The values passed to a call or a constructor, in any of our languages. */
export function argumentsOf(call: Node | null | undefined): Node[] {
  return withoutComments(call?.childForFieldName('arguments')?.namedChildren ?? []);
}

export function withoutComments(nodes: readonly Node[]): Node[] {
  return nodes.filter(({ type }) => !type.endsWith('comment'));
}

/** The callee of a call or constructor as written, without spaces: `db.query`, `new Function`. */
export function calleeOf(call: Node): string {
  const start = call.childForFieldName('arguments')?.startIndex ?? call.endIndex;
  const written = call.text.slice(0, start - call.startIndex);
  const name = written
    .replace(/^new\s/, '')
    .replaceAll(/\s+/g, '')
    .replaceAll('?.', '.');
  return /^new\s/.test(written) ? `new ${name}` : name;
}

/** The text of `outer` that follows `inner`. */
export function textAfter(inner: Node, outer: Node): string {
  return outer.text.slice(inner.endIndex - outer.startIndex);
}

export function textBefore(inner: Node, outer: Node): string {
  return outer.text.slice(0, inner.startIndex - outer.startIndex);
}

export function contains(outer: Node | null | undefined, inner: Node): boolean {
  return !!outer && outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}
