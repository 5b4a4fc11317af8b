import type { Budget } from '../agent/budget.js';
import type { AgentSession } from '../agent/session.js';
import type { Config } from '../config/schema.js';
import type { Change } from '../core/change.js';
import type { Redactor } from '../core/redact.js';
import type { Command, Skipped, Subject } from '../core/report.js';
import type { Sandbox } from '../core/sandbox.js';
import type { Installation } from '../project/install.js';
import type { SandboxOpening } from '../sandbox/open.js';
import type { SarifInput } from '../scan/sarif/import.js';
import type { Scanner } from '../scan/scanner.js';
import type { Stopwatch } from './stopwatch.js';

/** All that a workflow needs, wired by an entry point. */
export interface Job {
  readonly command: Command;
  readonly subject: Subject;
  readonly change: Change;
  readonly config: Config;
  readonly scanners: readonly Scanner[];
  /** Absent when no other tool's results were given. */
  readonly sarif?: SarifInput;
  /** Absent when there is no model. */
  readonly session?: AgentSession;
  readonly budget: Budget;
  readonly redactor: Redactor;
  readonly stopwatch: Stopwatch;
  /** What the entry point already knows will not run. */
  readonly skipped: readonly Skipped[];
  openSandbox(): Promise<SandboxOpening>;
  install(sandbox: Sandbox): Promise<Installation>;
}

/** What each command does. */
export const STEPS = {
  review: { inspects: true, runsTests: false, writesTests: false, fixes: true },
  test: { inspects: false, runsTests: true, writesTests: true, fixes: false },
  fix: { inspects: true, runsTests: true, writesTests: false, fixes: true },
  analyze: { inspects: true, runsTests: true, writesTests: true, fixes: true },
} as const satisfies Record<Command, Record<string, boolean>>;
