import type { Node } from 'web-tree-sitter';

export function textAfter(inner: Node, outer: Node): string {
  return outer.text.slice(inner.endIndex - outer.startIndex);
}

export function textBefore(inner: Node, outer: Node): string {
  return outer.text.slice(0, inner.startIndex - outer.startIndex);
}

export function contains(outer: Node | null | undefined, inner: Node): boolean {
  return !!outer && outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}
