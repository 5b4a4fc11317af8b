import type { Report } from '../core/records/report.js';
import { conclusion } from '../core/records/verdict.js';
import { headline } from '../report/markdown/headline-and-footer.js';
import { renderSummary } from '../report/markdown/summary-comment.js';
import type { PostTarget } from './own-comments.js';

const CHECK_NAME = 'CodeCraft';

/** Posts the check on each commit, or updates the one that an earlier run posted there. */
export async function postChecks(
  report: Report,
  commits: readonly string[],
  { github, pull, runUrl }: PostTarget,
): Promise<void> {
  const result = {
    name: CHECK_NAME,
    externalId: `codecraft:${pull.number}`,
    conclusion: conclusion(report),
    title: headline(report),
    summary: renderSummary(report, { runUrl }),
    detailsUrl: runUrl,
  };
  for (const commit of commits) await github.postCheck(pull, { ...result, commit });
}
