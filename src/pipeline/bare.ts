import { CodeCraftError } from '../core/errors.js';
import type { Sandbox } from '../core/ports/sandbox.js';
import type { VerifiedCommit } from '../core/records/patch.js';
import type { Fix, Report, Skipped } from '../core/records/report.js';
import { redactAll } from '../core/secrets/redact.js';
import { NO_FIXES } from '../fix/fixes.js';
import { assembleReport } from './assemble.js';
import { NOT_INSPECTED } from './inspection.js';
import type { Job } from './job.js';
import { NOT_TESTED, type Testing } from './testing.js';

// For the workflows that review no change: run, debug, rehearse, plan and build.

export interface Upshot {
  readonly succeeded: boolean;
  readonly parts: Pick<Report, 'script' | 'rehearsals' | 'build'>;
  readonly fixes?: readonly Fix[];
  readonly commits?: readonly VerifiedCommit[];
  readonly skipped?: readonly Skipped[];
  readonly testing?: Testing;
}

export async function bareReport(job: Job, upshot: Upshot): Promise<Report> {
  const { succeeded, parts, fixes = [], commits = [], skipped = [], testing = NOT_TESTED } = upshot;
  const report = await assembleReport(
    { ...job, skipped: [], change: { ...job.change, files: [], unreviewed: [] } },
    {
      inspection: NOT_INSPECTED,
      testing,
      proving: { findings: [], dropped: [], skipped, tests: [] },
      fixing: { ...NO_FIXES, fixes, commits },
    },
  );
  const failure = report.status === 'incomplete' ? 'incomplete' : 'findings';
  const status = succeeded ? 'clean' : failure;
  return { ...report, status, score: null, ...redactAll(parts, job.redactor) };
}

/** Without a sandbox these workflows have nothing to report, so its lack is an error. */
export async function inSandbox<Result>(
  job: Job,
  use: (sandbox: Sandbox) => Promise<Result>,
): Promise<Result> {
  const opening = await job.openSandbox();
  if (opening.kind !== 'ready') {
    throw new CodeCraftError({ code: 'no-sandbox', message: opening.reason, remedy: '' });
  }
  try {
    return await use(opening.sandbox);
  } finally {
    await opening.sandbox.dispose();
  }
}
