import type { Node } from 'web-tree-sitter';

/** Returns the nodes of these types, in the file's order. */
export type NodeFinder = (types: readonly string[]) => Node[];

/** Each search walks the whole tree, so this makes one walk for all the types that are expected. */
export function indexNodes(root: Node, expected: readonly string[]): NodeFinder {
  const found = root.descendantsOfType([...expected]).map((node) => ({ node, type: node.type }));
  return (types) =>
    types.every((type) => expected.includes(type))
      ? found.filter(({ type }) => types.includes(type)).map(({ node }) => node)
      : root.descendantsOfType([...types]);
}
