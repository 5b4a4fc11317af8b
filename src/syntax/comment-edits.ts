// Tells an edit that only people read from one that a compiler, a test runner or a program reads.

import type { Node } from 'web-tree-sitter';
import { lineNumbers, splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { isComment, readCodeTokens } from './code-tokens.js';
import { languageOf } from './languages.js';
import { linesOfNode } from './nodes.js';
import { readTree } from './parser.js';
import { withInsertions } from './statements.js';

const COMMENT_TYPES = ['comment', 'line_comment', 'block_comment'];
/** Comments that interpreters, compilers, bundlers, type checkers and test runners obey. */
const DIRECTIVE =
  /^#!|coding[:=]|\b(type|pyright|mypy|ty|cython|distutils):|^\/\/(go:|export |line )|\+build|<reference|webpack|__PURE__|sourceMappingURL|@(ts-|jsx|flow|vite|jest|swagger|openapi|import|template|\w+ *\{)/m;
/** In such a file, any comment may be part of a test or of the build. */
const RUNS_COMMENTS =
  />>>|\/\/ (Unordered o|O)utput:|^import "C"|^\s*\/\/[/!].*```|@(swagger|openapi)/m;

/** `docstrings`: a program could read them, though only on purpose. Undefined for any other edit. */
export async function classifyCommentEdit(
  base: SourceFile,
  head: SourceFile,
): Promise<'comments' | 'docstrings' | undefined> {
  const isSameFile = base.path === head.path && base.mode === head.mode;
  const isSameEncoding = base.encoding === head.encoding && base.hasBom === head.hasBom;
  if (!isSameFile || !isSameEncoding || RUNS_COMMENTS.test(`${base.text}\n${head.text}`)) {
    return undefined;
  }
  const [before, after] = [await splitComments(base), await splitComments(head)];
  if (!before || !after || before.code !== after.code || before.obeyed !== after.obeyed) {
    return undefined;
  }
  // Whitespace matters in strings and in Python's blocks, which only the tokens show.
  const [oldTokens, newTokens] = [await readCodeTokens(base), await readCodeTokens(head)];
  if (!oldTokens || JSON.stringify(oldTokens) !== JSON.stringify(newTokens)) return undefined;
  return before.docstrings === after.docstrings ? 'comments' : 'docstrings';
}

async function splitComments({ path, text }: SourceFile) {
  const language = languageOf(path);
  if (!language) return undefined;
  const types = [...COMMENT_TYPES, 'expression_statement'];
  return readTree(text, language, (root) => {
    const comments = root.descendantsOfType(types).filter(isComment);
    const docstrings = comments.filter(({ type }) => type === 'expression_statement');
    const obeyed = comments.filter((it) => DIRECTIVE.test(it.text) || isReadByFramework(it));
    const cuts = comments.map(({ startIndex: at, endIndex: end }) => ({ at, end, text: '' }));
    return {
      code: withInsertions(text, cuts).replaceAll(/\s/g, ''),
      docstrings: docstrings.map((it) => it.text).join('\0'),
      // A directive applies to the line that it is on or above, so that line is part of it.
      obeyed: obeyed.map((it) => withItsLines(it, text)).join('\0'),
    };
  });
}

/** The docstring of a class or a decorated function often becomes help text or part of a schema. */
function isReadByFramework({ type, parent }: Node): boolean {
  const owner = parent?.parent;
  const isExposed =
    owner?.type === 'class_definition' || owner?.parent?.type === 'decorated_definition';
  return type === 'expression_statement' && isExposed;
}

function withItsLines({ startIndex, endIndex }: Node, text: string): string {
  const start = text.lastIndexOf('\n', startIndex) + 1;
  return text.slice(start, endIndex) + text.slice(endIndex).split('\n', 2).join('\n');
}

/**
 * The file's lines without the comments that only people read. A line with no code is undefined.
 * Docstrings are kept. Undefined if the file cannot be parsed.
 */
export async function readLinesOfCode({ path, text }: SourceFile) {
  const language = languageOf(path);
  if (!language) return undefined;
  return readTree(text, language, (root) => {
    if (root.hasError) return undefined;
    const cuts = root
      .descendantsOfType(COMMENT_TYPES)
      .filter((it) => !DIRECTIVE.test(it.text))
      .map((it) => ({
        at: it.startIndex,
        end: it.endIndex,
        text: it.text.replaceAll(/[^\n]/g, ''),
      }));
    const inStrings = new Set(
      root
        .descendantsOfType(['string', 'template_string', 'raw_string_literal', 'text_block'])
        .flatMap((it) => lineNumbers(linesOfNode(it)).slice(0, -1)),
    );
    return splitLines(withInsertions(text, cuts)).map((line, at) =>
      inStrings.has(at + 1) ? line : line.trimEnd() || undefined,
    );
  });
}
