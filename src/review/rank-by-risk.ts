import { isTestFile } from '../core/paths/file-roles.js';
import { addedRanges, type ChangedFile } from '../core/records/change.js';
import { type FindingDraft, isAtLeast } from '../core/records/finding.js';
import { sliceLines } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import { isCode } from './reviewers.js';

const DECISION =
  /\b(if|elif|else|for|while|case|except|catch|raise|throw|return|await)\b|[<>=!]=|&&|\|\|/g;
const SENSITIVE =
  /auth|login|passw|token|secret|crypt|permission|session|payment|price|amount|sql|query|exec|shell|upload|redirect|lock|thread|transaction|delete/gi;

const WEIGHTS = { decision: 2, sensitive: 2, finding: 3, test: 0.3, notCode: 0.3 };

/** Puts the files most likely to have a bug first, since the budget may not reach the last. */
export function riskiestFirst(
  files: readonly ChangedFile[],
  known: readonly FindingDraft[],
): ChangedFile[] {
  const flagged = new Set(
    known.filter(({ severity }) => isAtLeast(severity, 'medium')).map(({ path }) => path),
  );
  const copies = new Map<string, number>();

  const scored = files.map((file) => {
    // Repeats of one mechanical edit rank lower, because reviewing the first covers them.
    const signature = editSignatureOf(file);
    const copy = (copies.get(signature) ?? 0) + 1;
    copies.set(signature, copy);
    return { file, risk: riskOf(file, flagged.has(file.path)) / copy };
  });
  return scored.sort((a, b) => b.risk - a.risk).map(({ file }) => file);
}

/** The added and removed lines of code. Removed lines count, since a removed guard is a risk. */
function changedLines(file: ChangedFile): string[] {
  return sidesOf(file)
    .flat()
    .map((line) => line.trim())
    .filter((line) => !/^(#|\/\/|\*|$)/.test(line));
}

function sidesOf(file: ChangedFile): [added: string[], removed: string[]] {
  const [head, base] = [splitLines(file.head.text), splitLines(file.base?.text ?? '')];
  const added = addedRanges(file).flatMap((range) => sliceLines(head, range));
  return [added, file.hunks.flatMap((hunk) => sliceLines(base, hunk.base))];
}

/** Identifies an edit by the tokens that it adds or removes, ignoring the code around them. */
function editSignatureOf(file: ChangedFile): string {
  const [added = new Set<string>(), removed = new Set<string>()] = sidesOf(file).map((lines) => {
    const code = lines
      .join('\n')
      .replaceAll(/\d+/g, '0')
      .replaceAll(/(["']).*?\1/g, '""');
    return new Set(code.match(/\w+|\S/g));
  });
  const differing = [...added, ...removed].filter((it) => added.has(it) !== removed.has(it));
  // If no token differs, as when only a number changes, all the added tokens identify the edit.
  return (differing.length > 0 ? differing : [...added]).join(' ');
}

/** Each signal is logarithmic, so that size alone does not decide the rank. */
function riskOf(file: ChangedFile, isFlagged: boolean): number {
  const lines = changedLines(file);
  const text = lines.join('\n');
  const occurrences = (pattern: RegExp, within: string): number =>
    within.match(pattern)?.length ?? 0;
  const risk =
    Math.log2(1 + lines.length) +
    WEIGHTS.decision * Math.log2(1 + occurrences(DECISION, text)) +
    WEIGHTS.sensitive * Math.log2(1 + occurrences(SENSITIVE, `${file.path}\n${text}`)) +
    (isFlagged ? WEIGHTS.finding : 0);
  if (isTestFile(file.path)) return risk * WEIGHTS.test;
  return isCode(file.path) ? risk : risk * WEIGHTS.notCode;
}
