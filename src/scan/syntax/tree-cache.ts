import type { Node, Tree } from 'web-tree-sitter';
import { groupBy } from '../../core/group-by.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { fieldText } from '../../syntax/nodes.js';

/** Computes a result once for each parsed file, and looks it up by any node of that file. */
export function perTree<Result>(compute: (root: Node) => Result): (node: Node) => Result {
  const resultOf = memoizeWeakly((tree: Tree) => compute(tree.rootNode));
  return (node) => resultOf(node.tree);
}

/** Returns a function that finds a file's definitions of these node types by name. */
export function definitionFinder(...types: string[]): (name: string, use: Node) => Node[] {
  const definitionsOf = perTree((root) =>
    groupBy(root.descendantsOfType(types), (definition) => fieldText(definition, 'name')),
  );
  return (name, use) => definitionsOf(use).get(name) ?? [];
}
