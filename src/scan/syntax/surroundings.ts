import type { Node, Tree } from 'web-tree-sitter';
import { groupBy } from '../../core/groups.js';
import { fieldText } from '../../syntax/nodes.js';

/** The code of `outer` that follows `inner`. */
export function textAfter(inner: Node, outer: Node): string {
  return outer.text.slice(inner.endIndex - outer.startIndex);
}

/** The code of `outer` that precedes `inner`. */
export function textBefore(inner: Node, outer: Node): string {
  return outer.text.slice(0, inner.startIndex - outer.startIndex);
}

/** Finds a file's definitions of these node types by name, and walks each file only once. */
export function definitionFinder(...types: string[]): (name: string, use: Node) => Node[] {
  const indexes = new WeakMap<Tree, Map<string, Node[]>>();

  function indexOf(tree: Tree): Map<string, Node[]> {
    const index = groupBy(tree.rootNode.descendantsOfType(types), (definition) =>
      fieldText(definition, 'name'),
    );
    indexes.set(tree, index);
    return index;
  }

  return (name, { tree }) => (indexes.get(tree) ?? indexOf(tree)).get(name) ?? [];
}
