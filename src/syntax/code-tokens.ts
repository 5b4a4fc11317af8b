import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../core/text/source.js';
import { languageOf } from './languages.js';
import { readTree } from './parser.js';

export interface CodeToken {
  readonly text: string;
  /** It names a variable or a function, and no member or keyword argument. */
  readonly isName: boolean;
}

/** The tree's shape already says what these would. */
const LAYOUT = new Set([';', '(', ')', '"', "'"]);

/**
 * A file's syntax tree as a list, which layout, quotes and comments do not affect. Undefined if the
 * file cannot be parsed.
 */
export async function readCodeTokens({ path, text }: SourceFile): Promise<CodeToken[] | undefined> {
  const language = languageOf(path);
  if (!language) return undefined;
  return readTree(text, language, (root) => (root.hasError ? undefined : listTokens(root)));
}

function listTokens(root: Node): CodeToken[] {
  const tokens: CodeToken[] = [];
  // A stack and not recursion, since generated expressions can be nested very deeply.
  const pending: (Node | string)[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (typeof node === 'string') tokens.push({ text: node, isName: false });
    else if (isComment(node) || LAYOUT.has(node.type) || isTrailingComma(node)) continue;
    else if (/^string_(start|end)$/.test(node.type)) pending.push(node.text.replace(/['"]/g, ''));
    else if (node.childCount === 0 || /^(string_content|format_specifier)$/.test(node.type)) {
      tokens.push({ text: node.text, isName: isVariableName(node) });
    } else if (node.type === 'parenthesized_expression')
      pending.push(...node.children.toReversed());
    else pending.push('end', ...node.children.toReversed(), node.type);
  }
  return tokens;
}

export function isComment(node: Node): boolean {
  const isDocstring =
    node.type === 'expression_statement' &&
    /^r?("""|''')/.test(node.firstChild?.type === 'string' ? node.text : '');
  return isDocstring || node.type.endsWith('comment');
}

/** In Python's `items[1,]` it makes a tuple. */
function isTrailingComma({ type, nextSibling, parent }: Node): boolean {
  return type === ',' && /^[)\]}]$/.test(nextSibling?.type ?? '') && parent?.type !== 'subscript';
}

function isVariableName({ type, id, parent }: Node): boolean {
  const field = { attribute: 'attribute', keyword_argument: 'name' }[parent?.type ?? ''];
  return type === 'identifier' && !(field && parent?.childForFieldName(field)?.id === id);
}
