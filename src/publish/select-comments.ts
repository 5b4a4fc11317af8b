import { groupBy } from '../core/group-by.js';
import { type Finding, isAtLeast, worstFirst } from '../core/records/finding.js';
import type { Report } from '../core/records/report.js';
import { type CommentAnchor, findAnchor } from './comment-anchor.js';
import { type FindingComment, findEarlyLines } from './finding-comment.js';

const FIRST_PER_RULE = 3;

export interface AnchoredFinding {
  readonly finding: Finding;
  readonly anchor: CommentAnchor;
}

/**
 * `maxComments` counts earlier runs' comments too, so a re-run does not post another batch.
 * Comments that were posted before the review ended keep their places.
 */
export function selectComments(
  report: Report,
  posted: readonly FindingComment[],
): AnchoredFinding[] {
  const early = posted.filter((comment) => findEarlyLines(comment, report));
  const { firsts, repeats } = rankFindings(report);
  return [...firsts, ...repeats]
    .filter(({ finding }) => !early.some(({ marker }) => marker.id === finding.id))
    .slice(0, Math.max(0, report.policy.maxComments - early.length));
}

/**
 * The comments to post while the review still runs. Half of `maxComments` is kept for what the
 * later stages find. `settled` has the findings whose threads were resolved.
 */
export function selectEarlyComments(
  report: Report,
  posted: readonly FindingComment[],
  settled: readonly string[],
): AnchoredFinding[] {
  const open = posted.filter(({ marker }) => !settled.includes(marker.id));
  const commented = new Set(posted.map(({ marker }) => marker.id));
  for (const { finding, mergedInto } of report.dropped) {
    if (mergedInto && finding.id && commented.has(finding.id)) commented.add(mergedInto);
  }
  return rankFindings(report)
    .firsts.filter(({ finding }) => !commented.has(finding.id) && !mayMergeElsewhere(finding, open))
    .slice(0, Math.max(0, Math.floor(report.policy.maxComments / 2) - open.length));
}

/** A scanner's finding may yet be merged into a proof in another file, or one with its own thread. */
function mayMergeElsewhere({ evidence, path }: Finding, open: readonly FindingComment[]): boolean {
  if (evidence.kind !== 'scanned') return false;
  const hasProof = open.some((it) => it.path === path && it.marker.evidence === 'proven');
  return hasProof || evidence.callers !== undefined;
}

function rankFindings(report: Report) {
  const anchored = report.findings
    .filter((finding) => isAtLeast(finding.severity, report.policy.commentSeverity))
    .toSorted(worstFirst)
    .flatMap((finding) => {
      const anchor = findAnchor(finding, report);
      return anchor ? [{ finding, anchor }] : [];
    });
  // One rule's many matches must not crowd out the other findings.
  const byRule = groupBy(anchored, ({ finding }) =>
    finding.evidence.kind === 'scanned' ? finding.rule : finding.id,
  );
  const repeats = new Set([...byRule.values()].flatMap((same) => same.slice(FIRST_PER_RULE)));
  return { firsts: anchored.filter((each) => !repeats.has(each)), repeats };
}
