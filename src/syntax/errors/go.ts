import type { Node } from 'web-tree-sitter';
import { blankOut } from '../embedded-scripts.js';
import type { Language } from '../languages.js';
import { withoutComments } from '../nodes.js';
import { readTree } from '../parser.js';
import type { ParseError } from './parse-error.js';
import { firstErrorIn, unexpectedNodeError } from './tree-sitter.js';

/** Valid Go that the grammar rejects, and older syntax of the same length to parse in its place. */
const NEWER_SYNTAX: readonly [RegExp, (text: string, ...groups: string[]) => string][] = [
  // A method with type parameters.
  [
    /^(func \([^()\n]*\) \w+)(\[(?:[^[\]]|\[[^[\]]*\])*\])(?=\()/gm,
    (_, method = '', parameters = '') => method + blankOut(parameters),
  ],
  // `new` of a value, and functions of the project's own that are named `new` or `make`.
  [
    /\b(?:new|make)(?=\((?:(?![\s*(]*(?:\[|<-|(?:map|chan|struct|func|interface)\b))|[^(),\n]*(?<!struct ?|interface ?)\{))/g,
    (name) => name.toUpperCase(),
  ],
];

/** The grammar lets these nodes continue after a line break at which Go ends the statement. */
const CONTINUED = [
  'argument_list',
  'binary_expression',
  'for_statement',
  'function_declaration',
  'if_statement',
  'literal_value',
  'method_declaration',
  'parameter_list',
  'selector_expression',
];
const ENDS_STATEMENT = /(?:[\w)\]}"'`]|\+\+|--)$/;
const KEYWORD = /^(?:if|else|for|func)$/;
const TOP_LEVEL = /^(?:import|const|var|type|function|method)_declaration$/;

export async function findGoError(text: string, go: Language): Promise<ParseError | undefined> {
  // The grammar wants a newline after the last declaration.
  const errorIn = (code: string) => readTree(`${code}\n`, go, errorInTree);
  const error = await errorIn(text);
  if (!error) return undefined;
  let older = text;
  for (const [pattern, replace] of NEWER_SYNTAX) older = older.replaceAll(pattern, replace);
  return older === text ? error : errorIn(older);
}

function errorInTree(root: Node): ParseError | undefined {
  return firstErrorIn(root) ?? findMisplacedCode(root) ?? findEarlyLineBreak(root);
}

/** The grammar also accepts snippets, with statements outside any function. */
function findMisplacedCode(root: Node): ParseError | undefined {
  const [first, ...rest] = withoutComments(root.namedChildren);
  if (first?.type !== 'package_clause') {
    return { offset: first?.startIndex ?? 0, message: 'Expected `package`' };
  }
  const stray = rest.find(({ type }) => !TOP_LEVEL.test(type));
  return stray && unexpectedNodeError(stray);
}

function findEarlyLineBreak(root: Node): ParseError | undefined {
  for (const node of root.descendantsOfType(CONTINUED)) {
    if (node.startPosition.row === node.endPosition.row) continue;
    const parts = withoutComments(node.children);
    const last = parts.find(
      (part, at) =>
        (parts[at + 1]?.startPosition.row ?? 0) > part.endPosition.row &&
        !KEYWORD.test(part.type) &&
        ENDS_STATEMENT.test(part.text.slice(-2)),
    );
    if (!last) continue;
    const isList = /_list$|^literal_value$/.test(node.type);
    const message = isList ? 'Expected `,` before the line break' : 'Unexpected line break';
    return { offset: last.endIndex - 1, message };
  }
  return undefined;
}
