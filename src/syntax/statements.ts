// Finds the statements of a file's functions, and adds code before them without moving a line.
import type { Node } from 'web-tree-sitter';
import type { Language } from './languages.js';

export interface Insertion {
  readonly at: number;
  readonly text: string;
  /** Set if it replaces the text up to here. */
  readonly end?: number;
}

const BLOCKS = ['block', 'statement_block', 'statement_list', 'constructor_body'];
const CASES = [
  ...['switch_case', 'switch_default', 'switch_block_statement_group'],
  ...['expression_case', 'default_case', 'type_case', 'communication_case'],
];
/** Nodes whose body may be one statement without braces. */
const BRANCHES = [
  ...['if_statement', 'else_clause', 'while_statement', 'do_statement'],
  ...['for_statement', 'for_in_statement', 'enhanced_for_statement'],
];
/** Nodes whose body may be an expression. */
const EXPRESSION_HOLDERS = ['arrow_function', 'match_arm'];

/** In the order of their starts. A function's body that is an expression counts as a statement. */
export function statementsIn(root: Node, { name }: Language): Node[] {
  const isStatement = ({ type }: Node): boolean => /_(statement|declaration)$/.test(type);
  const isInBlock = ({ type }: Node): boolean =>
    !/comment|^statement_list$|^explicit_constructor_invocation$|^label$|_item$/.test(type);
  const branchesOf = (node: Node): (Node | null)[] =>
    node.type === 'else_clause'
      ? node.namedChildren
      : ['consequence', 'alternative', 'body'].map((field) => node.childForFieldName(field));

  const holders = root.descendantsOfType([...BLOCKS, ...CASES, ...BRANCHES, ...EXPRESSION_HOLDERS]);
  const statements = holders.flatMap((node): Node[] => {
    if (BLOCKS.includes(node.type)) return node.namedChildren.filter(isInBlock);
    if (CASES.includes(node.type)) return node.namedChildren.filter(isStatement);
    if (EXPRESSION_HOLDERS.includes(node.type)) return expressionBodyOf(node);
    if (name === 'python') return [];
    return branchesOf(node).filter((child): child is Node => child !== null && isStatement(child));
  });
  return statements.sort((a, b) => a.startIndex - b.startIndex);
}

/** A callback counts as part of its statement, but a named function runs only if it is called. */
function expressionBodyOf(holder: Node): Node[] {
  const body = holder.childForFieldName('body') ?? holder.childForFieldName('value');
  return body && !BLOCKS.includes(body.type) && holder.parent?.type !== 'arguments' ? [body] : [];
}

/** Whether another statement can be inserted before this one without adding braces. */
export function isInStatementList({ parent }: Node): boolean {
  return [...BLOCKS, ...CASES].includes(parent?.type ?? '');
}

/** Runs `code` just before the statement, in a language with braces. */
export function insertionsBefore(statement: Node, code: string): Insertion[] {
  const { startIndex, endIndex, parent } = statement;
  if (isInStatementList(statement))
    return [{ at: startWithAttributes(statement), text: `${code} ` }];
  return [
    { at: startIndex, text: `{ ${code} ${parent?.type === 'arrow_function' ? 'return ' : ''}` },
    { at: endIndex, text: ' }' },
  ];
}

/** Rust's attributes are nodes of their own, and must stay on their statement. */
function startWithAttributes(node: Node): number {
  const previous = node.previousNamedSibling;
  return previous?.type === 'attribute_item' ? startWithAttributes(previous) : node.startIndex;
}

/** Those at one place keep their order. One inside text that another replaces is left out. */
export function withInsertions(text: string, insertions: readonly Insertion[]): string {
  let [result, copied] = ['', 0];
  for (const { at, end = at, text: added } of insertions.toSorted((a, b) => a.at - b.at)) {
    if (at < copied) continue;
    result += text.slice(copied, at) + added;
    copied = end;
  }
  return result + text.slice(copied);
}
