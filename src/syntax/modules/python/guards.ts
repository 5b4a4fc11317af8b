import type { Node } from 'web-tree-sitter';
import { contains, textBefore } from '../../nodes.js';

export const GUARDS = ['try_statement', 'with_statement', 'if_statement'];

const EXPECTS_ERROR = /\b(raises|assertRaises\w*|suppress)\(/;
/** Code that catches these is ready for a name or a parameter that is not there. */
const CATCHES_MISUSE = /\b(AttributeError|TypeError)\b/;
const CATCHES_IMPORT = /\b(ImportError|ModuleNotFoundError|(Base)?Exception)\b|^except\s*:/;

/** Tells which parts of a file are written to survive an error, or do not run. */
export function readGuards(nodes: readonly Node[]) {
  const startingWith = (type: string, pattern: RegExp): Node[] =>
    nodes.filter((node) => node.type === type && pattern.test(node.firstNamedChild?.text ?? ''));
  const catching = (pattern: RegExp): Node[] =>
    nodes.filter((node) => caughtBy(node).some((text) => pattern.test(text)));
  const forAll = [...catching(CATCHES_MISUSE), ...startingWith('with_statement', EXPECTS_ERROR)];
  const forImports = catching(CATCHES_IMPORT);
  const forTypes = startingWith('if_statement', /^(\w+\.)?TYPE_CHECKING$/).map(
    (node) => node.childForFieldName('consequence') ?? node,
  );

  const isIn = (guards: readonly Node[]) => (node: Node) =>
    guards.some((guard) => contains(guard, node));
  return {
    expectsError: isIn(forAll),
    isOptionalImport: isIn([...forAll, ...forImports]),
    isTypeOnly: isIn(forTypes),
  };
}

export type Guards = ReturnType<typeof readGuards>;

function caughtBy(statement: Node): string[] {
  if (statement.type !== 'try_statement') return [];
  const handlers = statement.namedChildren.filter(({ type }) => type.startsWith('except'));
  return handlers.map((handler) => textBefore(handler.lastChild ?? handler, handler));
}
