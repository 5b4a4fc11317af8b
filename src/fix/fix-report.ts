import type { Suggestion } from '../core/records/finding.js';
import type { Patch } from '../core/records/patch.js';
import type { Fix } from '../core/records/report.js';
import type { SourceFile } from '../core/text/source.js';
import { MIN_CONTEXT_LINES, rebaseEdit, unifiedDiff } from '../gate/diff.js';
import type { FixTarget } from '../gate/fix-target.js';
import { combinePatches, type StackedPatch } from '../gate/patch-stack.js';
import type { GateVerdict } from '../gate/verify.js';
import type { RefusedEdit } from './proposal.js';
import { suggestionOf } from './suggestion.js';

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
  { finding, file }: FixTarget,
  { edit, refusal }: RefusedEdit,
): ReportedFix {
  const rebased = rebaseEdit(edit, file.head);
  const diff = edit.before.text === edit.after.text ? '' : unifiedDiff([rebased]);
  const suggestion = refusal.kind === 'rejected' ? undefined : suggestionOf(rebased);
  return { fix: toFix(finding.id, diff, refusal), suggestion };
}

export function reportStacked(
  findingId: string,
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
  const fix = toFix(
    findingId,
    unifiedDiff(onHead, sharesFile ? MIN_CONTEXT_LINES : undefined),
    verdict,
  );

  const { before, after } = onHead[0] ?? {};
  const isOwn = stacked.findingId === findingId;
  return {
    fix: verdict.kind === 'verified' ? fix : { ...fix, held: true },
    suggestion: isOwn && before && after ? suggestionOf({ before, after }) : undefined,
  };
}
