import { digestOf } from '../../core/digest.js';
import type { Finding } from '../../core/records/finding.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { definitionAt, type Outline, outline } from '../../syntax/outline.js';

/** How many lines on each side identify a line that is outside any function. */
const CONTEXT_LINES = 2;
const DIGEST_LENGTH = 8;

/** Finds an earlier commit's finding in a file by its code, even if the lines have moved. */
export interface FindingLocator {
  /** Returns the value for `Finding.scope`: a digest of the line, and one of its function. */
  scopeOf(line: number): string;
  /** Returns the finding's current line, or undefined if the code around it was edited. */
  findLine(finding: Finding): number | undefined;
  /** In an edited function, returns the finding's line if that remains, or else the first line. */
  guessLine(finding: Finding): number | undefined;
}

export async function createFindingLocator(file: SourceFile): Promise<FindingLocator> {
  const fileOutline = await outline(file);
  const lines = splitLines(file.text);
  const lineDigest = (line: number): string => digestOf(lines[line - 1] ?? '', DIGEST_LENGTH);
  const scopeOf = (line: number): string =>
    `${lineDigest(line)}:${contextDigest(lines, fileOutline, line)}`;
  let lineDigests: string[] | undefined;

  function matchingLines({ scope = '', line: before }: Finding): number[] {
    lineDigests ??= lines.map((_, at) => lineDigest(at + 1));
    const matches = lineDigests.flatMap((anchor, at) => (scope.startsWith(anchor) ? at + 1 : []));
    return matches.sort((a, b) => Math.abs(a - before) - Math.abs(b - before));
  }

  return {
    scopeOf,
    findLine: (finding) => matchingLines(finding).find((line) => scopeOf(line) === finding.scope),
    guessLine: (finding) =>
      matchingLines(finding).find(
        (line) => definitionAt(fileOutline, line)?.name === finding.definition,
      ) ?? fileOutline.definitions.find(({ name }) => name === finding.definition)?.line,
  };
}

export function moveFindingTo(line: number, finding: Finding): Finding {
  const endLine = finding.endLine + line - finding.line;
  return { ...finding, line, endLine, suggestion: undefined };
}

function contextDigest(lines: readonly string[], fileOutline: Outline, line: number): string {
  const definition = definitionAt(fileOutline, line);
  const isInFunction = definition?.kind === 'function';
  const first = isInFunction ? definition.line : Math.max(1, line - CONTEXT_LINES);
  const last = isInFunction ? definition.endLine : line + CONTEXT_LINES;
  const context = [definition?.name, line - first, ...lines.slice(first - 1, last)];
  return digestOf(context.join('\n'), DIGEST_LENGTH);
}
