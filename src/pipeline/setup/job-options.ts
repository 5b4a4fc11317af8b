import type { Dismissal } from '../../core/records/memory.js';
import type { JobWatcher } from '../job.js';
import type { RunOptions } from '../options.js';
import type { RemoteCache } from './cache-folder.js';
import type { OpenSubject } from './open-subject.js';
import type { RunContextOptions } from './run-context.js';

/** Describes a run that a `/codecraft` comment started. */
export interface CommentRun {
  /** True if the comment asked for the review, and false if it only dismissed a finding. */
  readonly isRequested: boolean;
  /** Dismissals that could not be saved to the memory branch. */
  readonly dismissed?: readonly Dismissal[];
}

/** A library caller's options, with the internal ones that entry points and commands add. */
export interface JobOptions extends Omit<RunOptions, 'env'>, RunContextOptions {
  /** Set in CI and servers, where nobody can pass another flag and forks get no keys. */
  readonly isUnattended?: boolean;
  /** The settings file's path in the base commit. */
  readonly configInBase?: string;
  readonly commentRun?: CommentRun;
  readonly remoteCache?: RemoteCache;
  readonly watcher?: JobWatcher;
  /** See `RepairOptions.mcpConfig`. The Action and the servers pass it to each repair. */
  readonly mcpConfig?: string;
  /** The command that the user ran, if it is not the report's. It labels the checkpoint. */
  readonly invokedAs?: string;
  /** For tests: bounds the comparison by a number of inputs, so that load cannot change it. */
  readonly maxCompareInputs?: number;
  /** Opens the code to work on, for commands that do not review a change. */
  readonly open?: () => Promise<OpenSubject>;
}

export type InterruptibleOptions = JobOptions & { readonly signal: AbortSignal };
