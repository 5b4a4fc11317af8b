import { digestOf } from '../../core/digest.js';
import type { Finding } from '../../core/records/finding.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { definitionAt, type Outline, outline } from '../../syntax/outline.js';

/** For a line that no function holds. */
const CONTEXT_LINES = 2;
const DIGITS = 8;

/** Knows a place in a file by its code, wherever that has moved to. */
export interface Scopes {
  /** A digest of the line, and one of the function around it. */
  of(line: number): string;
  /** Where an earlier commit's finding is now. Nothing if the code around it has been edited. */
  find(finding: Finding): number | undefined;
  /** Where it is in its edited function: on its line if that is still there, else on the first. */
  guess(finding: Finding): number | undefined;
}

export async function readScopes(file: SourceFile): Promise<Scopes> {
  const shape = await outline(file);
  const lines = splitLines(file.text);
  const anchorAt = (line: number): string => digestOf(lines[line - 1] ?? '', DIGITS);
  const of = (line: number): string => `${anchorAt(line)}:${contextDigest(lines, shape, line)}`;
  let anchors: string[] | undefined;

  function linesLike({ scope = '', line: before }: Finding): number[] {
    anchors ??= lines.map((_, at) => anchorAt(at + 1));
    const alike = anchors.flatMap((anchor, at) => (scope.startsWith(anchor) ? at + 1 : []));
    return alike.sort((a, b) => Math.abs(a - before) - Math.abs(b - before));
  }

  return {
    of,
    find: (finding) => linesLike(finding).find((line) => of(line) === finding.scope),
    guess: (finding) =>
      linesLike(finding).find((line) => definitionAt(shape, line)?.name === finding.definition) ??
      shape.definitions.find(({ name }) => name === finding.definition)?.line,
  };
}

export function movedTo(line: number, finding: Finding): Finding {
  const endLine = finding.endLine + line - finding.line;
  return { ...finding, line, endLine, suggestion: undefined };
}

function contextDigest(lines: readonly string[], shape: Outline, line: number): string {
  const definition = definitionAt(shape, line);
  const isInFunction = definition?.kind === 'function';
  const first = isInFunction ? definition.line : Math.max(1, line - CONTEXT_LINES);
  const last = isInFunction ? definition.endLine : line + CONTEXT_LINES;
  const context = [definition?.name, line - first, ...lines.slice(first - 1, last)];
  return digestOf(context.join('\n'), DIGITS);
}
