import type { Parser, Tree } from 'web-tree-sitter';

/**
 * Returns a function that parses a text, unless it is among the latest `maxCharacters` of text. The
 * caller gets a copy of the tree, which shares its nodes, and must delete that copy.
 */
export function keepRecentTrees(maxCharacters: () => number) {
  const kept = new Map<string, { readonly parser: Parser; readonly tree: Tree }>();
  let characters = 0;

  function drop(text: string): void {
    kept.get(text)?.tree.delete();
    if (kept.delete(text)) characters -= text.length;
  }

  return (parser: Parser, text: string): Tree | undefined => {
    if (kept.get(text)?.parser !== parser) drop(text);
    const tree = kept.get(text)?.tree ?? parser.parse(text);
    if (!tree) return undefined;
    // A map keeps the order of insertion, so this makes the tree the last to be dropped.
    if (!kept.delete(text)) characters += text.length;
    kept.set(text, { parser, tree });
    const copy = tree.copy();
    for (const oldest of kept.keys()) {
      if (characters <= maxCharacters()) break;
      drop(oldest);
    }
    return copy;
  };
}
