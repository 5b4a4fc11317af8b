import type { Budget } from '../agent/budget.js';
import type { AgentSession } from '../agent/session.js';
import type { Config } from '../config/schema.js';
import type { Change } from '../core/records/change.js';
import type { Past } from '../core/records/past.js';
import type { Project } from '../core/records/project.js';
import type { Skipped, Subject, Workflow } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import type { Turns } from '../prove/turns.js';
import type { SandboxOpening } from '../sandbox/open.js';
import type { SarifInput } from '../scan/sarif/import.js';
import type { Scanner } from '../scan/scanner.js';
import type { Supplies } from '../toolchains/install.js';
import type { TestPlan } from './projects.js';
import type { Stopwatch } from './stopwatch.js';

/** All that a workflow needs, wired by an entry point. */
export interface Job {
  readonly command: Workflow;
  readonly subject: Subject;
  readonly change: Change;
  readonly config: Config;
  readonly scanners: readonly Scanner[];
  /** Absent when no other tool's results were given. */
  readonly sarif?: SarifInput;
  /** Absent when there is no model. */
  readonly session?: AgentSession;
  readonly budget: Budget;
  /** Shares the budget among projects. */
  readonly turns: Turns;
  /** Set for one of several shards. `change` then holds only its files. */
  readonly share?: Share;
  /** Set only by tests. See `ComparisonRequest.maxInputs`. */
  readonly maxCompareInputs?: number;
  /** Set for a pull request. */
  readonly past?: Past;
  /** An event started it, and nobody asked for it. */
  readonly isAutomatic: boolean;
  readonly redactor: Redactor;
  readonly stopwatch: Stopwatch;
  /** What the entry point already knows will not run. */
  readonly skipped: readonly Skipped[];
  readonly supplies: Supplies;
  openSandbox(): Promise<SandboxOpening>;
}

/** The projects that fall to one shard. */
export interface Share {
  readonly plan: TestPlan;
  /** Whether this shard answers for what the project's suite proves in this file. */
  reports(project: Project, path: string): boolean;
}

const NO_STEPS = { inspects: false, runsTests: false, writesTests: false, fixes: false } as const;

/** What each command does to a change. */
export const STEPS = {
  review: { inspects: true, runsTests: false, writesTests: false, fixes: true },
  test: { inspects: false, runsTests: true, writesTests: true, fixes: false },
  fix: { inspects: true, runsTests: true, writesTests: false, fixes: true },
  analyze: { inspects: true, runsTests: true, writesTests: true, fixes: true },
  repair: { inspects: false, runsTests: true, writesTests: false, fixes: true },
  build: { ...NO_STEPS, runsTests: true },
  plan: NO_STEPS,
  run: NO_STEPS,
  debug: NO_STEPS,
  rehearse: NO_STEPS,
} as const satisfies Record<Workflow, Record<string, boolean>>;
