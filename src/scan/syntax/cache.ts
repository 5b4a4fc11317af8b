import type { Node, Tree } from 'web-tree-sitter';
import { groupBy } from '../../core/groups.js';
import { fieldText } from '../../syntax/nodes.js';

/** Caches a function's result for each object, for as long as that object is alive. */
export function memoize<Key extends object, Result>(compute: (key: Key) => Result) {
  const results = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}

/** Computes a result once for each parsed file, and looks it up by any node of that file. */
export function perTree<Result>(compute: (root: Node) => Result): (node: Node) => Result {
  const resultOf = memoize((tree: Tree) => compute(tree.rootNode));
  return (node) => resultOf(node.tree);
}

/** Returns a function that finds a file's definitions of these node types by name. */
export function definitionFinder(...types: string[]): (name: string, use: Node) => Node[] {
  const definitionsOf = perTree((root) =>
    groupBy(root.descendantsOfType(types), (definition) => fieldText(definition, 'name')),
  );
  return (name, use) => definitionsOf(use).get(name) ?? [];
}
