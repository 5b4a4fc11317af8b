import { readChangedFile } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import type { Progress, Report } from '../../core/records/report.js';
import { reportScore } from '../../core/records/score.js';
import { isPassedOver } from '../../core/records/verdict.js';
import { statusOf } from '../assemble.js';
import { filterFindings } from '../filter-findings.js';
import { type Job, STEPS } from '../job.js';
import { listDismissals } from '../past/decisions.js';
import { type FindingLocator, readScopes } from '../past/scope.js';
import { carryOverOpenFindings } from '../previous-runs/carry-over-findings.js';
import { pathsToReview, policyDigest } from '../previous-runs/incremental-review.js';

/** Joins a pull request's report to the runs before it, and prepares it for those after it. */
export async function finalizeReport(job: Job, current: Report): Promise<Report> {
  if (!job.past || isPassedOver(current)) return current;
  const locators = new Map<string, Promise<FindingLocator>>();
  function locatorFor(path: string): Promise<FindingLocator> {
    const locator =
      locators.get(path) ?? readChangedFile(job.change, path).then(({ head }) => readScopes(head));
    locators.set(path, locator);
    return locator;
  }

  const filtered = withoutDismissed(job, current);
  const findings = await Promise.all(
    filtered.findings.map(async (it) => ({
      ...it,
      scope: (await locatorFor(it.path)).scopeOf(it.line),
    })),
  );
  // Of merged shards, only the shards know what the models read.
  const { policy, unread, hasReviewers } = current.progress ?? modelReadProgress(job);
  const progress: Progress = {
    policy,
    unread,
    hasReviewers,
    fixesOnBranch: job.past.ownCommits.findingIds,
    dismissed: job.past.dismissed,
    silenced: silencedFindingIds(job, filtered),
    knowsPast: job.past.isKnown && current.progress?.knowsPast !== false,
    awaitsTests: awaitsTests(job),
  };
  const report = { ...filtered, findings, progress };
  return current.shard ? report : rescore(await carryOverOpenFindings(job, report, locatorFor));
}

/** A writer may have dismissed one while this run was under way. */
function withoutDismissed(job: Job, report: Report): Report {
  const isFixed = ({ id }: Finding): boolean =>
    report.fixes.some((fix) => fix.findingId === id && fix.status === 'verified');
  const { dropped } = filterFindings(
    job,
    report.findings.filter((finding) => !isFixed(finding)),
  );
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
  return {
    ...report,
    status: statusOf(findings, skipped, true),
    score: reportScore(report),
  };
}

function awaitsTests({ command, past, subject }: Job): boolean {
  const wasRun = past?.state?.commit === subject.pullRequest?.headSha && past?.state?.isRun;
  return past?.isCommanded === true && command === 'review' && !wasRun;
}

function modelReadProgress(job: Job): Pick<Progress, 'policy' | 'unread' | 'hasReviewers'> {
  const { command, session, config } = job;
  const hasReviewers = STEPS[command].inspects && session !== undefined && config.agents.length > 0;
  const pathsDue = pathsToReview(job);
  const touched = pathsDue && job.change.touchedPaths.filter((path) => pathsDue.has(path));
  return { policy: policyDigest(job), hasReviewers, unread: hasReviewers ? [] : touched };
}

function silencedFindingIds({ past, subject }: Job, { findings }: Report): string[] {
  return listDismissals(past)
    .filter(({ pull }) => pull === subject.pullRequest?.number)
    .map(({ findingId }) => findingId)
    .filter((id) => !findings.some((finding) => finding.id === id));
}
