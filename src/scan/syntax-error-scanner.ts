import { posix } from 'node:path';
import type { ChangedFile, Hunk } from '../core/records/change.js';
import { SYNTAX_ERROR_TITLE } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import { truncate } from '../core/text/format.js';
import { sliceLines } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { languageOfFile } from '../syntax/embedded-scripts.js';
import { DATA_FORMATS } from '../syntax/errors/data-files.js';
import { findParseError } from '../syntax/errors/find-parse-error.js';
import type { ParseError } from '../syntax/errors/parse-error.js';
import { lineLocator } from './line-ranges.js';
import type { Match, Scanner } from './scanner.js';
import { hasUnparsedChanges, isUnsupportedLanguage } from './unsupported-syntax.js';

const NAME = 'parser';
const MAX_REVERTED_HUNKS = 20;

const SKIP_REASONS = {
  language: 'No built-in rules for this language: scanned only for secrets.',
  doubtful:
    'Does not parse, but may be a template, a test input or a dialect that CodeCraft does not know: not fully scanned.',
  alreadyBroken: 'Did not parse before the change either: not fully scanned.',
  newSyntax: 'Some changed lines use syntax that the rules cannot read: not fully scanned.',
};

/** Reports files that do not parse, and lists as skipped those the rules could not fully read. */
export const syntaxErrorScanner: Scanner = {
  name: NAME,
  async scan(files) {
    const matches: Match[] = [];
    for (const file of files) {
      const error = await findParseError(file);
      if (error && !error.isDoubtful) matches.push(matchOf(file, error));
    }
    return matches;
  },
  async compare(files) {
    const matches: Match[] = [];
    const skipped: Skipped[] = [];
    for (const file of files) {
      const result = await checkChangedFile(file);
      if (typeof result === 'object') matches.push(result);
      else if (result)
        skipped.push({ path: file.path, stage: 'scan', reason: result, incomplete: false });
    }
    return { matches, skipped };
  },
};

/** Returns the syntax error that the change introduced, or a reason to list the file as skipped. */
async function checkChangedFile(file: ChangedFile): Promise<Match | string | undefined> {
  const { head, base } = file;
  const error = await findParseError(head);
  if (!error) {
    if (isUnsupportedLanguage(head)) return SKIP_REASONS.language;
    return (await hasUnparsedChanges(file)) ? SKIP_REASONS.newSyntax : undefined;
  }
  const oldError = base && (await findParseError(base));
  if (error.isDoubtful || oldError?.isDoubtful) return SKIP_REASONS.doubtful;
  if (oldError) return SKIP_REASONS.alreadyBroken;
  return matchOf(head, error, await lineOfCause(file, lineOf(head, error)));
}

/** A parser notices an unclosed bracket late, so this finds the hunk whose revert parses. */
async function lineOfCause(file: ChangedFile, line: number): Promise<number> {
  const { head, base, hunks } = file;
  if (!base) return line;
  const lines = splitLines(head.text);
  const baseLines = splitLines(base.text);
  const nearestIn = ({ head: range }: Hunk): number =>
    Math.max(1, Math.min(Math.max(range.line, Math.min(line, range.endLine)), lines.length));

  const nearestFirst = hunks.toSorted(
    (a, b) => Math.abs(nearestIn(a) - line) - Math.abs(nearestIn(b) - line),
  );
  for (const hunk of nearestFirst.slice(0, MAX_REVERTED_HUNKS)) {
    const reverted = [
      ...lines.slice(0, hunk.head.line - 1),
      ...sliceLines(baseLines, hunk.base),
      ...lines.slice(hunk.head.endLine),
    ];
    if (!(await findParseError({ ...head, text: reverted.join('\n') }))) return nearestIn(hunk);
  }
  return line;
}

function lineOf({ text }: SourceFile, { offset }: ParseError): number {
  const end = Math.min(offset, Math.max(0, text.trimEnd().length - 1));
  return lineLocator(text)(end, end).line;
}

function matchOf(file: SourceFile, error: ParseError, cause?: number): Match {
  const stoppedAt = lineOf(file, error);
  const line = cause ?? stoppedAt;
  const where = line === stoppedAt ? '' : `, on line ${stoppedAt}`;
  const detail = truncate(error.message, 300).replace(/\.$/, '');
  return {
    finding: {
      path: file.path,
      line,
      endLine: line,
      severity: 'high',
      category: 'logic',
      rule: `${prefixOf(file)}/invalid-syntax`,
      title: SYNTAX_ERROR_TITLE,
      message: `${detail}${where}. The file does not parse, so it cannot be loaded or built.`,
      evidence: { kind: 'scanned', scanner: NAME },
    },
    detail,
    isParseFailure: true,
  };
}

function prefixOf(file: SourceFile): string {
  const name = languageOfFile(file)?.name;
  if (name === 'go' || name === 'java') return name;
  return DATA_FORMATS[posix.extname(file.path).toLowerCase()] ?? 'js';
}
