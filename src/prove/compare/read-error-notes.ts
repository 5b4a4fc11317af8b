import type { Node } from 'web-tree-sitter';
import { contains, type LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { errorClassesIn, splitSentences } from './error-sentences.js';

/** What a part of a Python file says and does about errors. */
export interface ErrorNotes {
  readonly docstrings: readonly string[];
  readonly comments: readonly string[];
  /** For each `except` and `suppress`, the classes that it names. A bare one names none. */
  readonly handlers: readonly (readonly string[])[];
  /** The number of `raise` and `assert` statements. */
  readonly raises: number;
}

const NO_NOTES: ErrorNotes = { docstrings: [], comments: [], handlers: [], raises: 0 };

/** Reads the whole file, or a definition and the comments just above it. Texts are sentences. */
export async function readErrorNotes(file?: SourceFile, range?: LineRange): Promise<ErrorNotes> {
  const language = file && languageOf(file.path);
  if (!file || !language) return NO_NOTES;
  return readTree(file.text, language, (root) => {
    const find = (...types: string[]): Node[] =>
      root.descendantsOfType(types).filter((node) => !range || contains(range, linesOfNode(node)));
    const strings = find('string').filter(({ parent }) => parent?.type === 'expression_statement');
    const comments = commentBlocks(root).filter(
      ({ line, endLine }) => !range || (endLine >= range.line - 1 && line <= range.endLine),
    );
    const suppressing = find('call').filter(({ text }) => /^(?:\w+\.)?suppress\(/.test(text));
    return {
      docstrings: strings.flatMap(({ text }) =>
        splitSentences(text.replace(/^\w*["']+|["']+$/g, '')),
      ),
      comments: comments.flatMap(({ text }) => splitSentences(text)),
      handlers: [...find('except_clause'), ...suppressing].map(({ text }) =>
        errorClassesIn(text.split(':', 1)[0] ?? ''),
      ),
      raises: find('raise_statement', 'assert_statement').length,
    };
  });
}

/** Joins comments on consecutive lines into one text. */
function commentBlocks(root: Node): (LineRange & { text: string })[] {
  const blocks: { line: number; endLine: number; text: string }[] = [];
  for (const node of root.descendantsOfType('comment')) {
    const { line } = linesOfNode(node);
    const last = blocks.at(-1);
    if (last?.endLine === line - 1)
      Object.assign(last, { endLine: line, text: `${last.text}\n${node.text}` });
    else blocks.push({ line, endLine: line, text: node.text });
  }
  return blocks;
}
