import type { Node } from 'web-tree-sitter';
import { blankOut } from '../embedded-scripts.js';
import type { Language } from '../languages.js';
import { withoutComments } from '../nodes.js';
import { readTree } from '../parser.js';
import type { ParseError } from './parse-error.js';
import { firstErrorIn, unexpectedNodeError } from './tree-sitter.js';

/** Valid Java that the grammar rejects, and older syntax of the same length to parse in its place. */
const NEWER_SYNTAX: readonly [RegExp, (text: string) => string][] = [
  [/(?<=\bimport\s{1,9})module(?=\s+\w)/g, blankOut],
  // A constructor that runs statements before it calls another.
  [/(?<![\w$])(?:this|super)(?=\s*\()/g, (word) => word.toUpperCase()],
  // An annotation on the type of variable arguments, or inside a qualified name.
  [/(?:@[\w.]+(?:\([^()]*\))?\s*){1,5}(?=\.\.\.)|(?<=\w\.)(?:\s*@\w+){1,5}/g, blankOut],
  // A record pattern with a qualified name, and `final` on a pattern.
  [/(?<=\b(?:case|instanceof)\s{1,9})final\b/g, blankOut],
  [/(?<![\w.])(?:\w+\.){1,9}(?=[A-Z]\w*\()/g, (qualifier) => qualifier.replaceAll('.', '_')],
  // Several unnamed patterns in one `case`.
  [/(?<=\bcase\s{1,9})(?:[\w.<>?]+(?:\s+_|\([^()]*\))\s*,\s*){1,30}/g, blankOut],
];

const VALUE_EXPRESSION =
  /^(?:identifier|field_access|this|true|false|\w+_literal|(?:binary|cast|ternary)_expression)$/;

export async function findJavaError(text: string, java: Language): Promise<ParseError | undefined> {
  const error = await readTree(text, java, errorInTree);
  if (!error) return undefined;
  let older = text;
  for (const [pattern, replace] of NEWER_SYNTAX) older = older.replaceAll(pattern, replace);
  return older === text ? error : readTree(older, java, errorInTree);
}

function errorInTree(root: Node): ParseError | undefined {
  const error = firstErrorIn(root);
  if (error) return error;
  // The grammar also accepts snippets, with statements outside any method.
  const stray = withoutComments(root.namedChildren).find(
    ({ type }) => !type.endsWith('_declaration'),
  );
  if (stray) return unexpectedNodeError(stray);
  const value = root.descendantsOfType('expression_statement').find(isValueStatement);
  return value && { offset: value.startIndex, message: 'Not a statement' };
}

/** Only a `switch` may have a value, such as `a + b;`, where a statement belongs. */
function isValueStatement({ parent, firstNamedChild }: Node): boolean {
  return parent?.type !== 'switch_rule' && VALUE_EXPRESSION.test(firstNamedChild?.type ?? '');
}
