import type { Report } from '../core/report.js';
import { renderSummary } from '../report/markdown/summary.js';
import { withMarker } from '../store/marker.js';
import { type Destination, ownComments, untilConfirmed } from './posting.js';

/** Posts the summary comment, or edits the one that an earlier run left. */
export async function postSummary(
  report: Report,
  commented: ReadonlySet<string>,
  { github, pull, runUrl }: Destination,
): Promise<void> {
  const body = withMarker({ kind: 'summary' }, renderSummary(report, { runUrl, commented }));
  await untilConfirmed(async () => {
    const comments = await ownComments(github, await github.listComments(pull));
    const existing = comments.find(({ marker }) => marker.kind === 'summary');
    if (!existing) await github.createComment(pull, body);
    else if (existing.body !== body) await github.updateComment(pull, existing.id, body);
  });
}
