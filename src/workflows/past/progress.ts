import { readChangedFile } from '../../core/change.js';
import type { Progress, Report } from '../../core/report.js';
import { isPassedOver } from '../../core/verdict.js';
import { type Job, STEPS } from '../job.js';
import { withOpenFindings } from './carrying.js';
import { dismissalsOf } from './decisions.js';
import { pathsToRead, policyOf } from './rereading.js';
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

  const findings = await Promise.all(
    own.findings.map(async (it) => ({ ...it, scope: (await scopesOf(it.path)).of(it.line) })),
  );
  // Of merged shards, only the shards know what the models read.
  const { policy, unread, hasReviewers } = own.progress ?? readingOf(job);
  const progress: Progress = {
    policy,
    unread,
    hasReviewers,
    fixesOnBranch: job.past.ownCommits.findingIds,
    dismissed: job.past.dismissed,
    silenced: silencedIn(job, own),
  };
  const report = { ...own, findings, progress };
  return own.shard ? report : withOpenFindings(job, report, scopesOf);
}

function readingOf(job: Job): Pick<Progress, 'policy' | 'unread' | 'hasReviewers'> {
  const { command, session, config } = job;
  const hasReviewers = STEPS[command].inspects && session !== undefined && config.agents.length > 0;
  const due = pathsToRead(job);
  const touched = due && job.change.touchedPaths.filter((path) => due.has(path));
  return { policy: policyOf(job), hasReviewers, unread: hasReviewers ? [] : touched };
}

function silencedIn({ past, subject }: Job, { findings }: Report): string[] {
  return dismissalsOf(past)
    .filter(({ pull }) => pull === subject.pullRequest?.number)
    .map(({ findingId }) => findingId)
    .filter((id) => !findings.some((finding) => finding.id === id));
}
