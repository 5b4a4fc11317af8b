// Reviewers see less around a change than the judge does, since each one pays for every line.
import { type ChangedFile, rangesWithContext } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import {
  containsLine,
  joinRanges,
  type LineRange,
  overlaps,
  padRange,
  splitLines,
} from '../../core/text/lines.js';
import { type Definition, outline } from '../../syntax/outline.js';
import {
  CONTEXT_LINES,
  MAX_DEFINITION_LINES,
  MAX_HEADER_LINES,
  withLeadingComment,
} from './code-listing.js';

/** The context around a change outside any function, the same as in git's own diffs. */
const PLAIN_CONTEXT_LINES = 3;
const COMMENT = /^(?:# |#$|\/\/|\/\*| \*)/;
/** Imports that affect code without sharing a name with it. */
const FILE_WIDE_IMPORT = /^from (?:__future__ |\S+ import \*)|^import .*\.\*;/;
const KEYWORDS = /^(?:import|from|as|export|const|let|var|type|if|else|try|except|None|null)$/;

/** Selects the changed functions, the other changes with context, and the imports that they use. */
export async function selectExcerptRanges(file: ChangedFile): Promise<LineRange[]> {
  const { definitions } = await outline(file.head);
  const lines = splitLines(file.head.text);
  const changed = rangesWithContext(file, 1);
  const widened = file.hunks
    .flatMap(({ head }) => widen(withoutBlankEnds(head, lines), definitions, lines))
    .map((range) => padRange(range, 0, lines.length));
  const code = joinRanges([...changed, ...widened]);
  const headerEnd = Math.min((definitions[0]?.line ?? 1) - 1, MAX_HEADER_LINES);
  const usedNames = new Set(code.flatMap((range) => namesIn(sliceLines(lines, range))));
  const header = neededStatements(lines.slice(0, headerEnd), usedNames);
  return joinRanges([...header, ...code].filter(({ line, endLine }) => line <= endLine));
}

/** The statements of a file's header that the shown code depends on. */
function neededStatements(header: readonly string[], usedNames: ReadonlySet<string>): LineRange[] {
  return statementsOf(header).filter((statement) => {
    const text = sliceLines(header, statement);
    if (text.some((line) => FILE_WIDE_IMPORT.test(line))) return true;
    // The module after `from` is ignored, since its name does not show whether the import is used.
    const names = namesIn(text.map((line) => line.replace(/\bfrom \S+/, '')));
    return names.some((name) => usedNames.has(name));
  });
}

/** Widens a change to its function, or by a few lines. A removal's range ends before it starts. */
function widen(
  place: LineRange,
  definitions: readonly Definition[],
  lines: readonly string[],
): LineRange[] {
  const ends = [place.line, place.endLine].map((line) => {
    const around = definitions.filter((each) => containsLine(each, line));
    const innermost = around.findLast(({ kind }) => kind === 'function');
    if (innermost && innermost.endLine - innermost.line < MAX_DEFINITION_LINES) {
      return withLeadingComment(innermost, lines);
    }
    // If the file has no definitions, this may be a function in a language that we cannot parse.
    const context = innermost || definitions.length === 0 ? CONTEXT_LINES : PLAIN_CONTEXT_LINES;
    return { line: line - context, endLine: line + context };
  });
  const signatures = definitions
    .filter((each) => overlaps(each, place))
    .map(({ line, body }) =>
      withLeadingComment({ line, endLine: Math.max(line, body.line - 1) }, lines),
    );
  return [...ends, ...signatures];
}

function withoutBlankEnds(range: LineRange, lines: readonly string[]): LineRange {
  const hasText = sliceLines(lines, range).map((text) => text.trim() !== '');
  if (!hasText.includes(true)) return range;
  return {
    line: range.line + hasText.indexOf(true),
    endLine: range.line + hasText.lastIndexOf(true),
  };
}

/** A statement continues over the lines that are indented or that close a bracket. */
function statementsOf(lines: readonly string[]): LineRange[] {
  const statements: LineRange[] = [];
  for (const [index, text] of lines.entries()) {
    if (text.trim() === '' || COMMENT.test(text)) continue;
    const open = /^[\s)\]}]/.test(text) ? statements.pop() : undefined;
    statements.push({ line: open?.line ?? index + 1, endLine: index + 1 });
  }
  return statements;
}

function namesIn(lines: readonly string[]): string[] {
  const words = lines.join('\n').match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
  return words.filter((word) => !KEYWORDS.test(word));
}
