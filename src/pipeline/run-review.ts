import type { Command, Report } from '../core/records/report.js';
import { analyzeChange } from './analyze.js';
import type { Job } from './job.js';
import { readPreviousRuns } from './previous-runs/read-previous-runs.js';
import { finalizeReport } from './report/finalize-report.js';
import { withJob } from './setup/create-job.js';
import type { JobOptions } from './setup/job-options.js';
import { createRunContext } from './setup/run-context.js';
import { analyzeShard } from './shards/analyze-shard.js';
import { parseShard } from './shards/shard-option.js';
import { writeFixesIfAsked } from './write-fixes.js';

/** Runs `review`, `test`, `fix` or `analyze` on the whole change, or on one shard of it. */
export async function runReview(command: Command, options: JobOptions): Promise<Report> {
  const shard = parseShard(options);
  return runOnChange(command, options, shard ? (job) => analyzeShard(job, shard) : analyzeChange);
}

/** Opens the change, gets its report from `analyze`, and combines that with previous runs. */
export function runOnChange(
  command: Command,
  options: JobOptions,
  analyze: (job: Job) => Promise<Report>,
): Promise<Report> {
  return withJob(command, options, (job, subject) =>
    writeFixesIfAsked(subject, options, async () => {
      const report = await analyze(job);
      if (!options.commentRun) return finalizeReport(job, report);
      // A comment's job runs alongside other jobs, which may have stored newer state by now.
      const { previous } = await readPreviousRuns(subject, options, createRunContext(options));
      return finalizeReport(previous?.isKnown ? { ...job, previous } : job, report);
    }),
  );
}
