import { memoize } from '../../core/memoize.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import type { Report, ReviewProgress } from '../../core/records/report.js';
import { reportScore } from '../../core/records/score.js';
import { isSkippedOnPurpose } from '../../core/records/verdict.js';
import { filterFindings, listDismissals } from '../filter-findings.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import { carryOverOpenFindings } from '../previous-runs/carry-over-findings.js';
import { createFindingLocator } from '../previous-runs/finding-locator.js';
import { pathsToReview, policyDigest } from '../previous-runs/incremental-review.js';
import { reportStatus } from './assemble-report.js';

/** Adds the findings still open from previous runs, and the state that the next run will read. */
export async function finalizeReport(job: Job, current: Report): Promise<Report> {
  if (!job.previous || isSkippedOnPurpose(current)) return current;
  const locatorFor = memoize(async (path: string) =>
    createFindingLocator((await readChangedFile(job.change, path)).head),
  );

  const filtered = withoutDismissed(job, current);
  const findings = await Promise.all(
    filtered.findings.map(async (it) => ({
      ...it,
      scope: (await locatorFor(it.path)).scopeOf(it.line),
    })),
  );
  // A merged report keeps its shards' progress, because only they know what the models read.
  const { policy, unread, hasReviewers } = current.progress ?? modelReadProgress(job);
  const progress: ReviewProgress = {
    policy,
    unread,
    hasReviewers,
    fixesOnBranch: job.previous.ownCommits.findingIds,
    dismissed: job.previous.dismissed,
    silenced: silencedFindingIds(job, filtered),
    knowsPast: job.previous.isKnown && current.progress?.knowsPast !== false,
    awaitsTests: awaitsTests(job),
  };
  const report = { ...filtered, findings, progress };
  return current.shard ? report : rescore(await carryOverOpenFindings(job, report, locatorFor));
}

/** Filters the findings again, because a maintainer may have dismissed one during this run. */
function withoutDismissed(job: Job, report: Report): Report {
  const isFixed = ({ id }: Finding): boolean =>
    report.fixes.some((fix) => fix.findingId === id && fix.status === 'verified');
  const unfixed = report.findings.filter((finding) => !isFixed(finding));
  const { dropped } = filterFindings(job, unfixed);
  const ids = dropped.map(({ finding }) => finding.id);
  return {
    ...report,
    findings: report.findings.filter(({ id }) => !ids.includes(id)),
    fixes: report.fixes.filter(({ findingId }) => !ids.includes(findingId)),
    dropped: [...report.dropped, ...dropped],
  };
}

function rescore(report: Report): Report {
  const { findings, skipped, score } = report;
  if (score === null && findings.length === 0) return report;
  return { ...report, status: reportStatus(findings, skipped, true), score: reportScore(report) };
}

function awaitsTests({ command, previous, subject }: Job): boolean {
  const wasRun = previous?.state?.commit === subject.pullRequest?.headSha && previous?.state?.isRun;
  return previous?.isCommanded === true && command === 'review' && !wasRun;
}

function modelReadProgress(job: Job): Pick<ReviewProgress, 'policy' | 'unread' | 'hasReviewers'> {
  const { command, session, config } = job;
  const hasReviewers =
    COMMAND_STAGES[command].inspects && session !== undefined && config.agents.length > 0;
  const pathsDue = pathsToReview(job);
  const touched = pathsDue && job.change.touchedPaths.filter((path) => pathsDue.has(path));
  return { policy: policyDigest(job), hasReviewers, unread: hasReviewers ? [] : touched };
}

function silencedFindingIds(job: Job, { findings }: Report): string[] {
  return listDismissals(job)
    .filter(({ pull }) => pull === job.subject.pullRequest?.number)
    .map(({ findingId }) => findingId)
    .filter((id) => !findings.some((finding) => finding.id === id));
}
