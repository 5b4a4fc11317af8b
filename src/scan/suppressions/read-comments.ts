import type { Node } from 'web-tree-sitter';
import { type LineRange, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { hasScripts, type ParsableCode, parsableCodeOf } from '../../syntax/embedded-scripts.js';
import { languageOf } from '../../syntax/languages.js';
import { closest, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { isPythonSource } from '../detect-language.js';
import { lineLocator } from '../line-ranges.js';

/** A comment or a Java annotation, and the code around it that a directive may apply to. */
export interface SourceComment extends LineRange {
  readonly text: string;
  /** True when no code precedes the comment on its line. */
  readonly isAlone: boolean;
  /** The statement below the comment or, for a trailing comment, the one on its line. */
  readonly statement?: LineRange;
  /** The rest of the block or, for a comment in its header, the whole function or class. */
  readonly block?: LineRange;
}

export const WHOLE_FILE: LineRange = { line: 1, endLine: Infinity };

const COMMENT_TYPES = ['comment', 'line_comment', 'block_comment'];
const ANNOTATION_TYPES = ['annotation', 'marker_annotation'];
const DEFINITIONS = ['function_definition', 'class_definition'];
/** Node types that only group statements, and start where their first statement does. */
const STATEMENT_GROUP = /^(?:module|program|source_file|statement_list|block|\w+_spec_list)$/;

/** Strings are matched too, so that a `#` inside one is skipped. */
const PYTHON_STRING_OR_COMMENT =
  /("""|''')(?:\\[\s\S]|[^\\])*?(?:\1|\\?$)|(["'])(?:\\\r?[\s\S]|[^\\\n])*?(?:\2|\n|\\?$)|#[^\r\n]*/g;
const COMMENT_OPENER = /(?<![^\s])(?:#|\/\/|\/\*|<!--|--\s|;|\.\.\s)/;

/** Returns the comments that match `wanted`. With a parser, strings are never mistaken for them. */
export async function readComments(file: SourceFile, wanted: RegExp): Promise<SourceComment[]> {
  if (!wanted.test(file.text)) return [];
  const python = isPythonSource(file) && languageOf('module.py');
  const code: ParsableCode | undefined = python
    ? { text: file.text, language: python }
    : parsableCodeOf(file);
  if (!code) return guessComments(file).filter(({ text }) => wanted.test(text));

  const scriptLines = splitLines(code.text);
  const inScripts = await readTree(code.text, code.language, (root) =>
    root
      .descendantsOfType([...COMMENT_TYPES, ...ANNOTATION_TYPES])
      .filter(({ text }) => wanted.test(text))
      .map((node) => commentOf(node, scriptLines)),
  );
  const inMarkup = (hasScripts(file.path) ? guessComments(file) : []).filter(
    ({ line, text }) => !scriptLines[line - 1]?.trim() && wanted.test(text),
  );
  return [...inScripts, ...inMarkup].sort((a, b) => a.line - b.line);
}

/** Finds comments without a parser, as whatever follows a common comment marker. */
export function guessComments(file: SourceFile): SourceComment[] {
  const lines = splitLines(file.text);
  function at(line: number, text: string): SourceComment {
    return { line, endLine: line, text, isAlone: lines[line - 1]?.trim() === text };
  }
  if (!isPythonSource(file)) {
    return lines.flatMap((line, index) => {
      const start = line.search(COMMENT_OPENER);
      return start === -1 ? [] : [at(index + 1, line.slice(start).trimEnd())];
    });
  }
  const linesAt = lineLocator(file.text);
  return [...file.text.matchAll(PYTHON_STRING_OR_COMMENT)]
    .filter(([text]) => text.startsWith('#'))
    .map(({ 0: text, index }) => at(linesAt(index, index).line, text.trimEnd()));
}

function commentOf(node: Node, lines: readonly string[]): SourceComment {
  const { row, column } = node.startPosition;
  const own = { ...linesOfNode(node), text: node.text.trimEnd() };
  if (ANNOTATION_TYPES.includes(node.type)) {
    return { ...own, isAlone: true, statement: linesOfNode(node.parent?.parent ?? node) };
  }
  // A `{` before the comment does not count as code, because JSX puts comments in braces.
  const isAlone = /^[\s;]*\{?$/.test(lines[row]?.slice(0, column) ?? '');
  const statement = isAlone ? statementBelow(node) : statementBeside(node, lines);
  return {
    ...own,
    isAlone,
    statement:
      statement?.type === 'package_clause' ? WHOLE_FILE : statement && linesOfNode(statement),
    block: blockOf(node, isAlone),
  };
}

function statementBelow(comment: Node): Node | undefined {
  for (let before: Node | null = comment; before; before = before.parent) {
    let next = before.nextSibling;
    while (next && (COMMENT_TYPES.includes(next.type) || next.text.trim() === ''))
      next = next.nextSibling;
    while (next && STATEMENT_GROUP.test(next.type)) next = next.firstNamedChild;
    if (next) return next.isNamed ? next : undefined;
  }
  return undefined;
}

/** The largest piece of code that starts with the comment's line, or that ends with it. */
function statementBeside(comment: Node, lines: readonly string[]): Node | undefined {
  const { row } = comment.startPosition;
  const column = lines[row]?.search(/\S/) ?? 0;
  let node = comment.tree.rootNode.descendantForPosition({ row, column });
  while (node?.parent && !STATEMENT_GROUP.test(node.parent.type)) {
    const { startPosition, endPosition } = node.parent;
    if (startPosition.row !== row && endPosition.row !== row) break;
    node = node.parent;
  }
  return node ?? undefined;
}

function blockOf(comment: Node, isAlone: boolean): LineRange | undefined {
  const { line } = linesOfNode(comment);
  const definition = closest(comment, ...DEFINITIONS);
  const body = definition?.childForFieldName('body');
  if (definition && body && comment.startIndex < body.startIndex) return linesOfNode(definition);
  if (!isAlone) return undefined;

  // In the tree, a comment on a block's first line comes before the block, not inside it.
  let next = comment.nextSibling;
  while (next?.type === 'comment') next = next.nextSibling;
  const holder = next?.type === 'block' ? next : comment.parent;
  if (!holder || holder.type === 'module') return { line, endLine: Infinity };
  // A comment that follows only the docstring still applies to the whole function.
  const above = holder.namedChildren.filter((it) => it.endIndex <= comment.startIndex);
  const isFirst = above.every(
    ({ type, firstChild }) => type === 'comment' || firstChild?.type === 'string',
  );
  if (definition && isFirst && holder.id === body?.id) return linesOfNode(definition);
  return { line, endLine: linesOfNode(holder).endLine };
}
