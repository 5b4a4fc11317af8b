import type { PullRequestState } from '../core/records/previous-runs.js';
import type { Report } from '../core/records/report.js';
import { retryUntilConfirmed } from '../github/api.js';
import { MAX_SUMMARY_BYTES, renderSummary } from '../report/markdown/summary-comment.js';
import { withMarker } from '../store/comment-marker.js';
import { findOwnComments, type PostTarget } from './own-comments.js';
import { nextState, parseState, serializeState } from './pull-request-state.js';

export interface PreviousSummary {
  readonly comment?: { readonly id: number; readonly body: string };
  readonly state?: PullRequestState;
}

export interface ThreadStatus {
  /** The ids of the findings that have an inline comment. */
  readonly commented: ReadonlySet<string>;
  /** The findings whose threads are handled. Absent if the threads could not be read. */
  readonly settled?: readonly string[];
}

export async function findSummary({ github, pull }: PostTarget): Promise<PreviousSummary> {
  const [comment] = await findOwnComments(github, 'summary', await github.listComments(pull));
  return { comment, state: parseState(comment?.marker.state) };
}

/** Posts the summary comment, or edits the earlier one. It holds the state for the next run. */
export async function postSummary(
  report: Report,
  { commented, settled }: ThreadStatus,
  known: PreviousSummary | undefined,
  target: PostTarget,
): Promise<void> {
  const { github, pull, runUrl } = target;
  await retryUntilConfirmed(async (isRepeat) => {
    const earlier = known && !isRepeat ? known : await findSummary(target);
    const threads = settled ?? earlier.state?.settled ?? [];
    const state = serializeState(nextState(report, pull.headSha, earlier.state, threads));
    const maxLength = MAX_SUMMARY_BYTES - state.length;
    const text = renderSummary(report, { runUrl, commented, maxLength });
    const body = withMarker({ kind: 'summary', state }, text);

    if (!earlier.comment) await github.createComment(pull, body);
    else if (earlier.comment.body !== body)
      await github.updateComment(pull, earlier.comment.id, body);
  });
}
