import { readChangedFile } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import type { Progress, Report } from '../../core/records/report.js';
import { reportScore } from '../../core/records/score.js';
import { isPassedOver } from '../../core/records/verdict.js';
import { statusOf } from '../assemble.js';
import { type Job, STEPS } from '../job.js';
import { sift } from '../sifting.js';
import { withOpenFindings } from './carrying.js';
import { dismissalsOf } from './decisions.js';
import { pathsToRead, policyDigest } from './rereading.js';
import { readScopes, type Scopes } from './scope.js';

/** Joins a pull request's report to the runs before it, and prepares it for those after it. */
export async function withProgress(job: Job, own: Report): Promise<Report> {
  if (!job.past || isPassedOver(own)) return own;
  const read = new Map<string, Promise<Scopes>>();
  function scopesOf(path: string): Promise<Scopes> {
    const scopes =
      read.get(path) ?? readChangedFile(job.change, path).then(({ head }) => readScopes(head));
    read.set(path, scopes);
    return scopes;
  }

  const sifted = withoutDismissed(job, own);
  const findings = await Promise.all(
    sifted.findings.map(async (it) => ({ ...it, scope: (await scopesOf(it.path)).of(it.line) })),
  );
  // Of merged shards, only the shards know what the models read.
  const { policy, unread, hasReviewers } = own.progress ?? readingOf(job);
  const progress: Progress = {
    policy,
    unread,
    hasReviewers,
    fixesOnBranch: job.past.ownCommits.findingIds,
    dismissed: job.past.dismissed,
    silenced: silencedIn(job, sifted),
    knowsPast: job.past.isKnown && own.progress?.knowsPast !== false,
    awaitsTests: awaitsTests(job),
  };
  const report = { ...sifted, findings, progress };
  return own.shard ? report : rated(await withOpenFindings(job, report, scopesOf));
}

/** A writer may have dismissed one while this run was under way. */
function withoutDismissed(job: Job, report: Report): Report {
  const isMended = ({ id }: Finding): boolean =>
    report.fixes.some((fix) => fix.findingId === id && fix.status === 'verified');
  const { dropped } = sift(
    job,
    report.findings.filter((finding) => !isMended(finding)),
  );
  const ids = dropped.map(({ finding }) => finding.id);
  return {
    ...report,
    findings: report.findings.filter(({ id }) => !ids.includes(id)),
    fixes: report.fixes.filter(({ findingId }) => !ids.includes(findingId)),
    dropped: [...report.dropped, ...dropped],
  };
}

function rated(report: Report): Report {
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

function readingOf(job: Job): Pick<Progress, 'policy' | 'unread' | 'hasReviewers'> {
  const { command, session, config } = job;
  const hasReviewers = STEPS[command].inspects && session !== undefined && config.agents.length > 0;
  const due = pathsToRead(job);
  const touched = due && job.change.touchedPaths.filter((path) => due.has(path));
  return { policy: policyDigest(job), hasReviewers, unread: hasReviewers ? [] : touched };
}

function silencedIn({ past, subject }: Job, { findings }: Report): string[] {
  return dismissalsOf(past)
    .filter(({ pull }) => pull === subject.pullRequest?.number)
    .map(({ findingId }) => findingId)
    .filter((id) => !findings.some((finding) => finding.id === id));
}
