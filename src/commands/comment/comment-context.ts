import type { Logger } from '../../core/ports/log.js';
import type { Dismissal } from '../../core/records/memory.js';
import type { Command, Report } from '../../core/records/report.js';
import type { Redactor } from '../../core/secrets/redact.js';
import type { Comment } from '../../github/comments.js';
import type { Job } from '../../pipeline/job.js';
import type { Destination } from '../../publish/posting.js';
import type { MemoryStore } from '../../store/memory.js';

/** All that answering a comment needs, wired by an entry point. */
export interface CommentContext extends Destination {
  readonly memory: MemoryStore;
  readonly redactor: Redactor;
  readonly log: Logger;
  /** Runs a command on the pull request as it is now, and publishes its report. */
  run(command: Command, occasion: CommentRun): Promise<Report>;
  /** Opens the change, and runs none of its code. */
  withJob<Result>(use: (job: Job) => Promise<Result>): Promise<Result>;
}

export interface CommentRun {
  readonly isRequested: boolean;
  readonly dismissed?: readonly Dismissal[];
}

/** A writer's command. */
export interface CommentRequest {
  readonly comment: Comment;
  readonly author: string;
  readonly argument: string;
}

/** Says whose entry of the memory it is, and from where and when. */
export function provenanceOf(by: string, { pull }: Destination) {
  return { by, pull: pull.number, on: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length) };
}
