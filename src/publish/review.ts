import { groupBy } from '../core/groups.js';
import { type Finding, isAtLeast, worstFirst } from '../core/records/finding.js';
import type { Report } from '../core/records/report.js';
import { count } from '../core/text/words.js';
import { untilConfirmed } from '../github/calls.js';
import type { InlineComment } from '../github/comments.js';
import { hasProblem } from '../github/errors.js';
import { renderComment } from '../report/markdown/comment.js';
import { fixOf } from '../report/markdown/fixes.js';
import { withMarker } from '../store/marker.js';
import { type Anchor, anchorOf, toSingleLine } from './anchor.js';
import { type Destination, type OwnComment, ownComments } from './posting.js';

const FIRST_OF_A_RULE = 3;

interface Placement {
  readonly finding: Finding;
  readonly anchor: Anchor;
}

/** Our comment on a finding. A new one has no `id`, which GitHub's reply to a review omits. */
export type Opening = Omit<OwnComment<'finding'>, 'id'> & { readonly id?: number };

/** Posts the missing inline comments, and returns those together with the earlier ones. */
export async function postReview(report: Report, destination: Destination): Promise<Opening[]> {
  const post = (some: readonly Placement[]): Promise<Opening[]> =>
    untilConfirmed(() => postMissing(report, some, destination));

  /** Posts all but the rejected comments. It still throws, so the summary details every one. */
  async function postByHalves(some: readonly Placement[]): Promise<Opening[]> {
    try {
      return await post(some);
    } catch (error) {
      if (!hasProblem(error, 'rejected') || some.length < 2) throw error;
      const middle = Math.ceil(some.length / 2);
      for (const half of [some.slice(0, middle), some.slice(middle)]) {
        await postByHalves(half).catch(() => {});
      }
      throw error;
    }
  }

  const placements = placeComments(report);
  try {
    return await post(placements);
  } catch (error) {
    if (!hasProblem(error, 'rejected')) throw error;
    // GitHub's diff may differ from git's, and it does not say which comment it refused.
    return postByHalves(placements.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) })));
  }
}

/** `maxComments` counts earlier runs' comments too, so a re-run does not post another batch. */
function placeComments(report: Report): Placement[] {
  const { commentSeverity, maxComments } = report.policy;
  const placements = report.findings
    .filter((finding) => isAtLeast(finding.severity, commentSeverity))
    .toSorted(worstFirst)
    .flatMap((finding) => {
      const anchor = anchorOf(finding, report);
      return anchor ? [{ finding, anchor }] : [];
    });
  // One rule's many matches must not crowd out the other findings.
  const byRule = groupBy(placements, ({ finding }) =>
    finding.evidence.kind === 'scanned' ? finding.rule : finding.id,
  );
  const repeats = new Set([...byRule.values()].flatMap((same) => same.slice(FIRST_OF_A_RULE)));
  const firsts = placements.filter((placement) => !repeats.has(placement));
  return [...firsts, ...repeats].slice(0, maxComments);
}

async function postMissing(
  report: Report,
  placements: readonly Placement[],
  destination: Destination,
): Promise<Opening[]> {
  const { github, pull } = destination;
  const earlier = await ownComments(github, 'finding', await github.listInlineComments(pull));
  const openings: Opening[] = [];
  for (const opening of earlier) openings.push(await withNewFix(opening, report, destination));
  const posted = openings.map(({ marker }) => marker.id);
  const missing = placements.filter(({ finding }) => !posted.includes(finding.id));
  const comments = missing.map((placement) => inlineComment(report, placement));
  if (comments.length > 0) {
    const body = `CodeCraft has ${count(comments.length, 'comment')} on ${pull.headSha.slice(0, 7)}.`;
    await github.createReview(pull, body, comments);
  }
  return [...openings, ...comments];
}

/** Rewrites an earlier comment once its fix is pushed, so that it says the finding is fixed. */
async function withNewFix(
  opening: OwnComment<'finding'>,
  report: Report,
  { github, pull }: Destination,
): Promise<Opening> {
  const { id, marker } = opening;
  const finding = report.findings.find((each) => each.id === marker.id);
  const commit = finding && fixOf(report, finding)?.delivery?.commit;
  if (!finding || !commit || opening.body.includes(commit)) return opening;
  const body = withMarker(marker, renderComment(finding, report));
  await github.updateInlineComment(pull, id, body);
  return { ...opening, body };
}

function inlineComment(report: Report, { finding, anchor }: Placement): InlineComment & Opening {
  const { line, endLine, isOnSuggestion } = anchor;
  const marker = { kind: 'finding', id: finding.id, evidence: finding.evidence.kind } as const;
  const body = withMarker(marker, renderComment(finding, report, { isOnSuggestion }));
  return { path: finding.path, line, endLine, body, marker };
}
