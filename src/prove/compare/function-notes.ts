import type { Node } from 'web-tree-sitter';
import { contains, type LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { errorClassesIn, sentencesOf } from './error-prose.js';

/** What a part of a Python file says and does about errors. */
export interface Notes {
  readonly docstrings: readonly string[];
  readonly comments: readonly string[];
  /** For each `except` and `suppress`, the classes that it names. A bare one names none. */
  readonly handlers: readonly (readonly string[])[];
  /** For each `raise` and `assert`, likewise. */
  readonly raises: readonly (readonly string[])[];
}

export const NO_NOTES: Notes = { docstrings: [], comments: [], handlers: [], raises: [] };

/** Of the whole file, or of a definition with the comments just above it. Texts are sentences. */
export async function readNotes(file: SourceFile, range?: LineRange): Promise<Notes> {
  const language = languageOf(file.path);
  if (!language) return NO_NOTES;
  return readTree(file.text, language, (root) => {
    const find = (...types: string[]): Node[] =>
      root.descendantsOfType(types).filter((node) => !range || contains(range, linesOfNode(node)));
    const strings = find('string').filter(({ parent }) => parent?.type === 'expression_statement');
    const comments = commentBlocks(root).filter(
      ({ line, endLine }) => !range || (endLine >= range.line - 1 && line <= range.endLine),
    );
    const suppressing = find('call').filter(({ text }) => /^(?:\w+\.)?suppress\(/.test(text));
    return {
      docstrings: strings.flatMap(({ text }) => sentencesOf(text.replace(/^\w*["']+|["']+$/g, ''))),
      comments: comments.flatMap(({ text }) => sentencesOf(text)),
      handlers: [...find('except_clause'), ...suppressing].map(({ text }) =>
        errorClassesIn(text.split(':', 1)[0] ?? ''),
      ),
      raises: find('raise_statement', 'assert_statement').map(({ text }) => errorClassesIn(text)),
    };
  });
}

/** Comments on lines that follow each other are one text. */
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
