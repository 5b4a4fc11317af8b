import { type Finding, isAtLeast, worstFirst } from '../core/finding.js';
import type { Report } from '../core/report.js';
import { count } from '../core/words.js';
import type { InlineComment } from '../github/client.js';
import { hasProblem } from '../github/errors.js';
import { renderComment } from '../report/markdown/comment.js';
import { withMarker } from '../store/marker.js';
import { type Anchor, anchorOf, toSingleLine } from './anchor.js';
import { type Destination, ownComments, untilConfirmed } from './posting.js';

interface Placement {
  readonly finding: Finding;
  readonly anchor: Anchor;
}

/** Posts the comments that are not there yet. Returns the ids of all findings that have one. */
export async function postReview(report: Report, destination: Destination): Promise<Set<string>> {
  const placements = placeComments(report);
  if (placements.length === 0) return new Set();
  try {
    return await untilConfirmed(() => postMissing(report, placements, destination));
  } catch (error) {
    if (!hasProblem(error, 'rejected')) throw error;
    // GitHub's diff may differ from git's, and it does not say which comment it refused.
    const plainer = placements.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) }));
    return untilConfirmed(() => postMissing(report, plainer, destination));
  }
}

/** The cap counts comments of earlier runs too, so that a second run does not post the next ten. */
function placeComments(report: Report): Placement[] {
  const { commentSeverity, maxComments } = report.policy;
  return report.findings
    .filter((finding) => isAtLeast(finding.severity, commentSeverity))
    .toSorted(worstFirst)
    .flatMap((finding) => {
      const anchor = anchorOf(finding, report);
      return anchor ? [{ finding, anchor }] : [];
    })
    .slice(0, maxComments);
}

async function postMissing(
  report: Report,
  placements: readonly Placement[],
  { github, pull }: Destination,
): Promise<Set<string>> {
  const existing = await ownComments(github, await github.listInlineComments(pull));
  const posted = existing.flatMap(({ marker }) => (marker.kind === 'finding' ? [marker.id] : []));
  const missing = placements.filter(({ finding }) => !posted.includes(finding.id));
  if (missing.length > 0) {
    const body = `CodeCraft has ${count(missing.length, 'comment')} on ${pull.headSha.slice(0, 7)}.`;
    const comments = missing.map((placement) => inlineComment(report, placement));
    await github.createReview(pull, body, comments);
  }
  return new Set([...posted, ...missing.map(({ finding }) => finding.id)]);
}

function inlineComment(report: Report, { finding, anchor }: Placement): InlineComment {
  const { line, endLine, isOnSuggestion } = anchor;
  const text = renderComment(finding, report, { isOnSuggestion });
  const body = withMarker({ kind: 'finding', id: finding.id }, text);
  return { path: finding.path, line, endLine, body };
}
