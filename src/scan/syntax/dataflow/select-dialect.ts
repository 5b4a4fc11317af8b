import type { Language as Grammar, Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../core/memoize.js';
import { GO_DIALECT } from '../go/dialect.js';
import { JAVA_DIALECT } from '../java/dialect.js';
import { JS_DIALECT } from '../javascript/analysis/dialect.js';
import { PYTHON_DIALECT } from '../python/dialect.js';
import type { Dialect, Expression, Loop } from './dialect.js';

/** A grammar is recognised by its node types, because not every grammar has a name. */
const dialectOfGrammar = memoizeWeakly(({ types }: Grammar) =>
  [PYTHON_DIALECT, GO_DIALECT, JAVA_DIALECT].find(({ scopes }) =>
    scopes.every((type) => types.includes(type)),
  ),
);

/** The dialect of the node's file. JavaScript, TypeScript and TSX share one. */
export function dialectOf(node: Node): Dialect {
  return dialectOfGrammar(node.tree.language) ?? JS_DIALECT;
}

export function expressionOf(node: Node): Expression {
  return dialectOf(node).expressions[node.type]?.(node) ?? { kind: 'unknown' };
}

/** Undefined unless the node is a loop statement, or a callback that is called for each item. */
export function asLoop(node: Node): Loop | undefined {
  return dialectOf(node).loops[node.type]?.(node);
}
