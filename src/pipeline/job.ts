import type { Budget } from '../agent/budget.js';
import type { AgentSession } from '../agent/session.js';
import type { Config } from '../config/schema.js';
import { CodeCraftError } from '../core/errors.js';
import { memoizeWeakly } from '../core/memoize.js';
import type { Sandbox } from '../core/ports/sandbox.js';
import type { Change } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import type { PreviousRuns } from '../core/records/previous-runs.js';
import type { Project } from '../core/records/project.js';
import type { ReportCommand, Skipped, Subject } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import { type CodeAccess, openCodeAccess } from '../review/tools/code-access.js';
import type { OpenSandboxResult } from '../sandbox/open-sandbox.js';
import type { SarifInput } from '../scan/sarif/import-results.js';
import type { Scanner } from '../scan/scanner.js';
import type { Cache } from '../store/reply-cache.js';
import type { InstallContext } from '../workspace/install-request.js';
import type { Stopwatch } from './stopwatch.js';

/** The code, settings, tools and budget of one run. `withJob` creates it. */
export interface Job {
  readonly command: ReportCommand;
  readonly subject: Subject;
  readonly change: Change;
  readonly config: Config;
  readonly scanners: readonly Scanner[];
  /** Absent when no other tool's results were given. */
  readonly sarif?: SarifInput;
  /** Absent when there is no model. */
  readonly session?: AgentSession;
  readonly budget: Budget;
  /** Set when this job is one of several shards. `change` then holds only the shard's files. */
  readonly shard?: {
    /** The first shard reports what belongs to no changed file. */
    readonly isFirst: boolean;
    /** Whether this shard is the one to report the project's test findings in this file. */
    reports(project: Project, path: string): boolean;
  };
  /** Set only by tests. See `ComparisonRequest.maxInputs`. */
  readonly maxCompareInputs?: number;
  /** What previous runs stored. Set only for a pull request. */
  readonly previous?: PreviousRuns;
  /** True if a GitHub event started the run, rather than a person's command. */
  readonly isAutomatic: boolean;
  /** The searches' results of earlier runs on this change. Absent if the cache is off. */
  readonly resultCache?: Cache;
  readonly redactor: Redactor;
  readonly stopwatch: Stopwatch;
  /** The steps that setup already knows will not run. */
  readonly skipped: readonly Skipped[];
  /** Set only by an entry point that will publish the review. */
  readonly watcher?: JobWatcher;
  readonly installContext: InstallContext;
  openSandbox(): Promise<OpenSandboxResult>;
}

/** Follows a review while it runs. */
export interface JobWatcher {
  /** Not called for a pull request that is skipped. */
  start(job: Job): void;
  /** Takes findings that no later stage can refute, so never a model's unproven claims. */
  addFindings(findings: readonly Finding[]): void;
}

/** Runs `use` in a new sandbox. Throws if none opens, for work that can do nothing without one. */
export async function withSandbox<Result>(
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

/** What the job's models may read. */
export const codeAccessOf = memoizeWeakly(
  ({ change, config, redactor }: Job): CodeAccess =>
    openCodeAccess(change.whole ?? change, config.ignore, redactor),
);

const NO_STAGES = { inspects: false, runsTests: false, writesTests: false, fixes: false } as const;

/** The stages that each command runs. */
export const COMMAND_STAGES = {
  review: { inspects: true, runsTests: false, writesTests: false, fixes: true },
  test: { inspects: false, runsTests: true, writesTests: true, fixes: false },
  fix: { inspects: true, runsTests: true, writesTests: false, fixes: true },
  analyze: { inspects: true, runsTests: true, writesTests: true, fixes: true },
  repair: { inspects: false, runsTests: true, writesTests: false, fixes: true },
  build: { ...NO_STAGES, runsTests: true },
  plan: NO_STAGES,
  run: NO_STAGES,
  debug: NO_STAGES,
  rehearse: NO_STAGES,
} as const satisfies Record<ReportCommand, Record<string, boolean>>;
