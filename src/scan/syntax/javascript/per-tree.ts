import type { Node, Tree } from 'web-tree-sitter';

/** Reads a file once, when first asked about any of its nodes. */
export function perTree<Result>(read: (root: Node) => Result): (node: Node) => Result {
  const results = new WeakMap<Tree, Result>();
  return ({ tree }) => {
    const result = results.get(tree) ?? read(tree.rootNode);
    results.set(tree, result);
    return result;
  };
}
