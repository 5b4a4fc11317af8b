import type { PullState } from '../core/records/past.js';
import type { Report } from '../core/records/report.js';
import { untilConfirmed } from '../github/calls.js';
import { MAX_SUMMARY_BYTES, renderSummary } from '../report/markdown/summary.js';
import { withMarker } from '../store/marker.js';
import { type Destination, ownComments } from './posting.js';
import { nextState, readState, serializeState } from './state.js';

export interface PreviousSummary {
  readonly comment?: { readonly id: number; readonly body: string };
  readonly state?: PullState;
}

export interface ThreadStatus {
  /** The ids of the findings that have an inline comment. */
  readonly commented: ReadonlySet<string>;
  /** The findings whose threads are handled. Absent if the threads could not be read. */
  readonly settled?: readonly string[];
}

export async function findSummary({ github, pull }: Destination): Promise<PreviousSummary> {
  const [comment] = await ownComments(github, 'summary', await github.listComments(pull));
  return { comment, state: readState(comment?.marker.state) };
}

/** Posts the summary comment, or edits the earlier one. It holds the state for the next run. */
export async function postSummary(
  report: Report,
  { commented, settled }: ThreadStatus,
  known: PreviousSummary | undefined,
  target: Destination,
): Promise<void> {
  const { github, pull, runUrl } = target;
  await untilConfirmed(async (isRepeat) => {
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
