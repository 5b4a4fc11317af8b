import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { explain } from '../../core/errors.js';
import { textOfIssue } from '../../core/records/issue.js';
import { gapsOf, type Report } from '../../core/records/report.js';
import { redactAll } from '../../core/secrets/redact.js';
import type { JobEntry, JobLog, UnfinishedJob } from '../../store/job-log.js';
import type { RepairQueue } from '../repair-queue.js';
import type { Surroundings } from '../surroundings.js';

/** A job that takes the process down with it must not do so at every start. */
const MOST_DEATHS = 3;

type HostedIssue = UnfinishedJob['issue'];
type Work = Pick<UnfinishedJob, 'issue' | 'prompt'>;

export interface JobRequest extends Work {
  readonly by: string;
  /** The names by which its delivery would be known again. */
  readonly deliveries: string[];
}

export type Submission =
  { readonly status: 'queued' | 'duplicate'; readonly job: string } | { readonly status: 'full' };

export interface DurableJobs {
  /** A job is in the log before it is queued, so none that was acknowledged is lost. */
  submit(request: JobRequest): Promise<Submission>;
}

export interface JobOptions extends Pick<Surroundings, 'log' | 'redactor' | 'signal'> {
  readonly jobLog: JobLog;
  readonly queue: RepairQueue;
  readonly perform: (work: Work) => Promise<Report>;
  /** Tells the issue that its repair will not come. */
  readonly giveUp: (issue: HostedIssue, reason: string) => Promise<void>;
}

/** Resumes what the log has left unfinished, and takes new jobs. */
export async function resumeJobs(options: JobOptions): Promise<DurableJobs> {
  const { jobLog, queue, log, redactor } = options;
  const wordsOfJob = new Map<string, string>();
  const wordsOf = ({ issue, prompt }: Work): string =>
    redactor.redact(`${prompt}\n${textOfIssue(issue)}`);

  function enqueue(id: string, work: Work): void {
    wordsOfJob.set(id, wordsOf(work));
    const start = () => run(id, work, options).finally(() => wordsOfJob.delete(id));
    queue.add({ id, address: work.issue.address, run: start });
  }

  for (const { id, issue, prompt, deaths } of jobLog.unfinished) {
    if (deaths < MOST_DEATHS) {
      log.info(`Resuming the repair of ${nameOf(issue)}.`);
      enqueue(id, { issue, prompt });
    } else {
      const reason = `The process died ${deaths} times while repairing ${nameOf(issue)}.`;
      log.warn(`${reason} It is not tried again.`);
      await jobLog.write({ event: 'failed', job: id, reason });
      await options.giveUp(issue, reason);
    }
  }

  async function submit({ issue, prompt, by, deliveries }: JobRequest): Promise<Submission> {
    const known = jobLog.jobOf(deliveries);
    if (known) return { status: 'duplicate', job: known };
    const active = queue.jobFor(issue.address);
    // New words, such as a hint after the command, earn a job of their own.
    if (active && wordsOfJob.get(active) === wordsOf({ issue, prompt })) {
      await jobLog.write({ event: 'joined', job: active, deliveries });
      return { status: 'duplicate', job: active };
    }
    if (queue.isFull()) return { status: 'full' };

    const job = randomUUID();
    const words = redactAll({ title: issue.title, body: issue.body }, redactor);
    const stored = { issue: { ...issue, ...words }, prompt: prompt && redactor.redact(prompt) };
    await jobLog.write({ event: 'queued', job, ...stored, by, deliveries });
    enqueue(job, { issue, prompt });
    return { status: 'queued', job };
  }

  // Two deliveries at once must not both find the issue free.
  const inTurn = pLimit(1);
  return { submit: (request) => inTurn(() => submit(request)) };
}

async function run(job: string, work: Work, options: JobOptions): Promise<Report> {
  const { issue } = work;
  const { jobLog, perform, log, redactor, signal } = options;
  const record = (entry: JobEntry): Promise<void> =>
    jobLog.write(entry).catch((error) => log.warn(`The job log failed: ${explain(error)}`));

  await record({ event: 'started', job });
  log.info(`Working on ${nameOf(issue)}.`);
  try {
    const report = await perform(work);
    const { outcome = 'failed', pullRequest } = report.repair ?? report.build ?? {};
    await record({ event: 'finished', job, outcome, url: pullRequest?.url });
    log.info(`${nameOf(issue)}: ${outcome}. ${pullRequest?.url ?? ''}`.trim());
    for (const gap of gapsOf(report)) log.warn(gap);
    return report;
  } catch (error) {
    const reason = redactor.redact(explain(error));
    await record(
      signal?.aborted ? { event: 'interrupted', job } : { event: 'failed', job, reason },
    );
    if (!signal?.aborted) log.warn(`${nameOf(issue)}: ${reason}`);
    throw error;
  }
}

function nameOf({ address: { owner, repo, number } }: HostedIssue): string {
  return `${owner}/${repo}#${number}`;
}
