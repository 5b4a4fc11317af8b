import type { Logger } from '../../core/ports/log.js';
import type { Command, Report } from '../../core/records/report.js';
import type { Redactor } from '../../core/secrets/redact.js';
import type { GitHubComment } from '../../github/comments.js';
import type { Job } from '../../pipeline/job.js';
import type { CommentRun } from '../../pipeline/setup/job-options.js';
import type { PostTarget } from '../../publish/own-comments.js';
import type { MemoryStore } from '../../store/memory.js';

/** What a `/codecraft` comment's handler needs. The Action provides it. */
export interface CommentContext extends PostTarget {
  readonly memory: MemoryStore;
  readonly redactor: Redactor;
  readonly log: Logger;
  /** Runs a command on the pull request as it is now, and publishes its report. */
  run(command: Command, commentRun: CommentRun): Promise<Report>;
  /** Opens the change, and runs none of its code. */
  withJob<Result>(use: (job: Job) => Promise<Result>): Promise<Result>;
}

/** A command from a user who has write permission. */
export interface CommentRequest {
  readonly comment: GitHubComment;
  readonly author: string;
  readonly argument: string;
}
