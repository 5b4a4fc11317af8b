import type { Finding, Suggestion } from '../core/records/finding.js';
import type { FilePatch, Patch } from '../core/records/patch.js';
import type { Fix } from '../core/records/report.js';
import { sliceLines } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { hunksOf, MIN_CONTEXT_LINES, rebaseEdit, unifiedDiff } from '../gate/diff.js';
import type { FixTarget } from '../gate/fix-target.js';
import { combinePatches, type StackedPatch } from '../gate/patch-stack.js';
import type { GateVerdict } from '../gate/verify.js';
import type { RefusedEdit } from './proposed-fix.js';

const MAX_SUGGESTION_LINES = 20;

/** What a report says of one finding's fix. */
export interface ReportedFix {
  readonly fix: Fix;
  readonly suggestion?: Suggestion;
}

/** The report's record of a patch. Its status comes from the gate's verdict alone. */
export function toFix(findingId: string, diff: string, verdict: GateVerdict): Fix {
  if (verdict.kind === 'verified') {
    return { findingId, status: 'verified', diff, verification: verdict.verification };
  }
  const status = verdict.kind === 'rejected' ? 'rejected' : 'suggested';
  return { findingId, status, reason: verdict.reason, diff };
}

export function reportRefused(
  { finding }: FixTarget,
  { edits, refusal }: RefusedEdit,
): ReportedFix {
  const suggestion = refusal.kind === 'rejected' ? undefined : suggestionFor(finding, edits);
  return { fix: toFix(finding.id, unifiedDiff(edits), refusal), suggestion };
}

/** A suggestion lies in its finding's file, and part of a fix may be worse than none. */
function suggestionFor({ path }: Finding, patch: Patch): Suggestion | undefined {
  const [edit, ...others] = patch.filter(({ before }) => before);
  return edit?.after.path === path && others.length === 0 ? suggestionOf(edit) : undefined;
}

export function reportStacked(
  finding: Finding,
  stacked: StackedPatch,
  all: readonly StackedPatch[],
  verdict: GateVerdict,
): ReportedFix {
  const versionsOf = ({ path }: SourceFile): SourceFile[] =>
    combinePatches(all).flatMap(({ before }) => (before?.path === path ? before : []));
  const onHead: Patch = stacked.patch.map(({ before, after }) =>
    before ? rebaseEdit({ before, after }, versionsOf(before)[0] ?? before) : { after },
  );
  // With little context, the diffs of several fixes of one file also apply one after another.
  const sharesFile = onHead.some(({ after }) => versionsOf(after).length > 1);
  const diff = unifiedDiff(onHead, sharesFile ? MIN_CONTEXT_LINES : undefined);
  const fix = toFix(finding.id, diff, verdict);

  const isOwn = stacked.findingId === finding.id;
  return {
    fix: verdict.kind === 'verified' ? fix : { ...fix, held: true },
    suggestion: isOwn ? suggestionFor(finding, onHead) : undefined,
  };
}

/** Turns an edit of the head into a GitHub suggestion, if it is short and GitHub can apply it. */
export function suggestionOf(edit: FilePatch | undefined): Suggestion | undefined {
  if (!edit?.before) return undefined;
  const { before, after } = edit;
  const hunks = hunksOf(edit);
  const [first, last] = [hunks[0], hunks.at(-1)];
  // GitHub writes a suggestion as UTF-8.
  if (!first || !last || before.encoding !== 'utf8' || before.text === '') return undefined;

  // A suggestion replaces at least one line, so a pure insertion includes a neighbouring line.
  const isInsertion = last.base.endLine < first.base.line;
  const above = isInsertion && first.base.line > 1 ? 1 : 0;
  const below = isInsertion && above === 0 ? 1 : 0;
  const line = first.base.line - above;
  const endLine = last.base.endLine + below;
  // The byte-order mark is part of the first line, and would be lost with it.
  if (endLine - line >= MAX_SUGGESTION_LINES || (before.hasBom && line === 1)) return undefined;

  const lines = sliceLines(splitLines(after.text), { line, endLine: last.head.endLine + below });
  return { line, endLine, replacement: lines.length > 0 ? lines.join('\n') : null };
}
