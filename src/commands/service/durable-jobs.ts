import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { explain } from '../../core/errors.js';
import { textOfIssue } from '../../core/records/issue.js';
import { incompleteReasons, type Report } from '../../core/records/report.js';
import { redactFields } from '../../core/secrets/redact.js';
import type { RunContext } from '../../pipeline/setup/run-context.js';
import type { JobEntry, JobLog, UnfinishedJob } from '../../store/job-log.js';
import { issueName, type RepairQueue } from './repair-queue.js';

/** Stops a job that crashes the process from doing so again at every start. */
const MAX_CRASHES = 3;

type IssueWork = Pick<UnfinishedJob, 'issue' | 'prompt'>;

interface JobRequest extends IssueWork {
  readonly by: string;
  /** The ids that identify the webhook delivery if it is sent again. */
  readonly deliveries: string[];
}

type JobSubmission =
  { readonly status: 'queued' | 'duplicate'; readonly job: string } | { readonly status: 'full' };

/** Logs the job before queueing it, so that an acknowledged job is never lost. */
export type SubmitJob = (request: JobRequest) => Promise<JobSubmission>;

interface DurableJobOptions extends Pick<RunContext, 'log' | 'redactor' | 'signal'> {
  readonly jobLog: JobLog;
  readonly queue: RepairQueue;
  readonly perform: (work: IssueWork) => Promise<Report>;
  /** Posts on the issue that its repair was abandoned. */
  readonly giveUp: (issue: IssueWork['issue'], reason: string) => Promise<void>;
}

/** Resumes the job log's unfinished jobs, and returns a way to submit new ones. */
export async function resumeJobs(options: DurableJobOptions): Promise<SubmitJob> {
  const { jobLog, queue, log, redactor } = options;
  // The texts are compared after redaction, because a resumed job has only its redacted text.
  const requestTextByJob = new Map<string, string>();
  const requestText = ({ issue, prompt }: IssueWork): string =>
    redactor.redact(`${prompt}\n${textOfIssue(issue)}`);

  function enqueue(id: string, work: IssueWork): void {
    requestTextByJob.set(id, requestText(work));
    const start = () => runAndRecord(id, work, options).finally(() => requestTextByJob.delete(id));
    queue.add({ id, address: work.issue.address, run: start });
  }

  for (const { id, issue, prompt, deaths } of jobLog.unfinished) {
    if (deaths < MAX_CRASHES) {
      log.info(`Resuming the repair of ${issueName(issue.address)}.`);
      enqueue(id, { issue, prompt });
    } else {
      const reason = `The process died ${deaths} times while repairing ${issueName(issue.address)}.`;
      log.warn(`${reason} It is not tried again.`);
      await writeEntry({ event: 'failed', job: id, reason }, options);
      await options.giveUp(issue, reason);
    }
  }

  async function submit({ issue, prompt, by, deliveries }: JobRequest): Promise<JobSubmission> {
    const known = jobLog.jobOf(deliveries);
    if (known) return { status: 'duplicate', job: known };
    const active = queue.activeJobFor(issue.address);
    // A request with different text, such as a new hint after the command, gets its own job.
    if (active && requestTextByJob.get(active) === requestText({ issue, prompt })) {
      await writeEntry({ event: 'joined', job: active, deliveries }, options);
      return { status: 'duplicate', job: active };
    }
    if (queue.isFull()) return { status: 'full' };

    const job = randomUUID();
    await writeEntry({ event: 'queued', job, issue, prompt, by, deliveries }, options);
    enqueue(job, { issue, prompt });
    return { status: 'queued', job };
  }

  // Submissions run one at a time, so that two deliveries cannot both queue the same issue.
  const oneAtATime = pLimit(1);
  return (request) => oneAtATime(submit, request);
}

/** The only writer of the job log, which is stored on disk and so must hold no secret. */
function writeEntry(entry: JobEntry, { jobLog, redactor }: DurableJobOptions): Promise<void> {
  return jobLog.write(redactFields(entry, ['title', 'body', 'prompt', 'reason'], redactor.redact));
}

async function runAndRecord(
  job: string,
  work: IssueWork,
  options: DurableJobOptions,
): Promise<Report> {
  const { issue } = work;
  const { perform, log, signal } = options;
  const record = (entry: JobEntry): Promise<void> =>
    writeEntry(entry, options).catch((error) => log.warn(`The job log failed: ${explain(error)}`));

  await record({ event: 'started', job });
  log.info(`Working on ${issueName(issue.address)}.`);
  try {
    const report = await perform(work);
    const { outcome = 'failed', pullRequest } = report.repair ?? report.build ?? {};
    await record({ event: 'finished', job, outcome, url: pullRequest?.url });
    log.info(`${issueName(issue.address)}: ${outcome}. ${pullRequest?.url ?? ''}`.trim());
    for (const gap of incompleteReasons(report)) log.warn(gap);
    return report;
  } catch (error) {
    const reason = explain(error);
    await record(
      signal?.aborted ? { event: 'interrupted', job } : { event: 'failed', job, reason },
    );
    if (!signal?.aborted) log.warn(`${issueName(issue.address)}: ${reason}`);
    throw error;
  }
}
