import { explain } from '../core/errors.js';
import { memoize } from '../core/memoize.js';
import type { Finding } from '../core/records/finding.js';
import type { Report } from '../core/records/report.js';
import { findNewerCommit } from '../git/open/pull-request.js';
import { postProgress, postStopped } from '../publish/post-progress.js';
import { pullRequestOf } from '../publish/publish-report.js';
import { mergeDuplicates } from '../review/merge-duplicates.js';
import { filterFindings } from './filter-findings.js';
import type { Job, JobWatcher } from './job.js';
import { readProgressDelay, scheduleProgress } from './progress-schedule.js';
import { assembleReport } from './report/assemble-report.js';
import { createRunContext, type RunContextOptions } from './setup/run-context.js';

const STOPPED_POST_TIMEOUT_MS = 20_000;

interface ReviewSteps {
  review(watcher?: JobWatcher): Promise<Report>;
  publish(report: Report): Promise<Report>;
}

/** Reviews a pull request and publishes it. A review that takes long posts its progress meanwhile. */
export async function withProgressPosts(
  options: RunContextOptions,
  { review, publish }: ReviewSteps,
): Promise<Report> {
  const delayMs = readProgressDelay(options.env);
  if (delayMs === undefined) return publish(await review());

  const poster = createPoster(options);
  const schedule = scheduleProgress(delayMs, poster.post);
  const stop = memoize(() => schedule.close().then(poster.markStopped));
  // The runner kills a cancelled job within seconds, so this does not wait for the job's clean-up.
  const onAbort = () => void stop();
  options.signal?.addEventListener('abort', onAbort);
  try {
    const report = await review(schedule);
    await schedule.close();
    return await publish(report);
  } catch (error) {
    await stop();
    throw error;
  } finally {
    options.signal?.removeEventListener('abort', onAbort);
  }
}

/** Neither method throws: the final post reports any problem with GitHub that remains. */
function createPoster(options: RunContextOptions) {
  const context = createRunContext(options);
  const { env, log, redactor } = context;
  const { runUrl } = options;
  const connect = memoize((serverUrl: string) => context.connectToGitHub({ serverUrl }));
  const startedAt = new Date();
  let shown: Report | undefined;

  async function post(job: Job, findings: readonly Finding[]): Promise<boolean> {
    const pull = job.subject.pullRequest;
    // If the earlier runs could not be read, a dismissed finding might be posted.
    if (!pull || pull.isQueued || job.shard || !job.previous?.isKnown) return false;
    const report = await assembleReportSoFar(job, findings);
    // The summary belongs to the newest commit's run.
    if (await findNewerCommit(pull, context.gitRemote(pull), env)) return false;
    const github = await connect(pull.serverUrl);
    shown = report;
    await postProgress(report, startedAt, { github, pull, redactor, runUrl });
    return true;
  }

  async function markStopped(): Promise<void> {
    if (!shown) return;
    const pull = pullRequestOf(shown);
    // The run's own client refuses every request once the run is cancelled.
    const signal = AbortSignal.timeout(STOPPED_POST_TIMEOUT_MS);
    const { connectToGitHub } = createRunContext({ ...options, github: undefined, signal });
    await postStopped(shown, startedAt, { github: await connectToGitHub(pull), pull, runUrl });
  }

  function logFailure(error: unknown): false {
    log.debug(`The review's progress was not posted. ${explain(error)}`);
    return false;
  }

  return {
    post: (job: Job, findings: readonly Finding[]) => post(job, findings).catch(logFailure),
    markStopped: () => markStopped().catch(logFailure),
  };
}

/** The findings are merged, filtered and redacted as those of the final report are. */
function assembleReportSoFar(job: Job, found: readonly Finding[]): Promise<Report> {
  const { findings, dropped } = mergeDuplicates(found);
  return assembleReport(job, {
    proofs: { findings: filterFindings(job, findings).findings, dropped },
  });
}
