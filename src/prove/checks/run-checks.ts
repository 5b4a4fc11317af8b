import type { CheckRun, ProjectCheck } from '../../core/ports/checks.js';
import type { Finding } from '../../core/records/finding.js';
import type { Skipped } from '../../core/records/report.js';
import { inlineCode } from '../../core/text/format.js';
import { readBaseOverlay } from '../tested-project.js';
import { hasPassedInSuite, type ProjectChecks } from './checked-project.js';
import { findMergeConflicts } from './merged-migrations.js';
import { type CheckOptions, type FoundErrors, reportNewErrors } from './report-new-errors.js';

export interface CheckResults extends ProjectChecks {
  readonly findings: readonly Finding[];
  /** The names of the checks that ran to their end. */
  readonly completed: readonly string[];
  readonly skipped: readonly Skipped[];
}

interface CheckOutcome {
  readonly isComplete: boolean;
  readonly found?: readonly FoundErrors[];
  readonly skipped?: Skipped;
}

/** Runs each check on the head and, if it reports errors, on the base. New errors are findings. */
export async function runChecks(
  checks: readonly ProjectCheck[],
  options: CheckOptions,
): Promise<CheckResults> {
  const outcomes: (CheckOutcome & { readonly name: string })[] = [];
  for (const check of checks)
    outcomes.push({ ...(await runCheck(check, options)), name: check.name });

  // Two commands of one check may report the same error.
  const found = new Map(
    outcomes.flatMap(({ found = [] }) => found).map((it) => [it.finding.id, it]),
  );
  const isComplete = (name: string) => outcomes.every((it) => it.name !== name || it.isComplete);
  return {
    checks,
    byFindingId: new Map([...found].filter(([, { problems }]) => problems.length > 0)),
    findings: [...found.values()].map(({ finding }) => finding),
    completed: [...new Set(outcomes.map(({ name }) => name))].filter(isComplete),
    skipped: outcomes.flatMap(({ skipped }) => skipped ?? []),
  };
}

async function runCheck(check: ProjectCheck, options: CheckOptions): Promise<CheckOutcome> {
  const { change, budget, suite } = options;
  if (suite && hasPassedInSuite(check, suite.run)) return { isComplete: true };
  const baseOverlay = await readBaseOverlay(change);
  const startedAt = performance.now();
  const head = await check.run({ overlay: [], baseOverlay, timeoutMs: budget.remainingMs() });
  const headMs = performance.now() - startedAt;
  if (head.ending === 'timed-out') return notRun(check, head, true);
  const isComplete = head.ending === 'finished';
  const skipped = isComplete ? describePart(check, head) : undefined;
  const hasOneHead = isComplete && head.problems.every(({ code }) => code !== 'conflict');
  const conflicts = hasOneHead ? await findMergeConflicts(check, options) : [];
  if (isComplete && head.problems.length === 0) return { isComplete, skipped, found: conflicts };

  const overlay = baseOverlay.filter(({ path }) => !check.newSettings.includes(path));
  const base = await check.run({ overlay, timeoutMs: budget.remainingMs() });
  if (base.ending === 'timed-out') return notRun(check, base, true);
  const isBaseChecked = base.ending === 'finished';
  // A check that the project never runs may well never have worked.
  if (!isComplete && (!isBaseChecked || head.problems.length === 0)) {
    return notRun(check, head, check.isOwn || isBaseChecked);
  }
  const found = await reportNewErrors(check, { head, base, headMs, baseOverlay }, options);
  return { isComplete, found: [...found, ...conflicts], skipped };
}

function notRun(
  check: ProjectCheck,
  { ending, note }: CheckRun,
  incomplete: boolean,
): CheckOutcome {
  const why =
    ending === 'timed-out'
      ? 'It ran out of time. Raise `max-minutes`, or'
      : `${note} If it cannot run here,`;
  const reason = `The check ${inlineCode(check.command)} did not finish. ${why} add \`${check.id}\` to \`skip-checks\`.`;
  return { isComplete: false, skipped: { stage: 'check', reason, incomplete } };
}

function describePart({ name }: ProjectCheck, { note }: CheckRun): Skipped | undefined {
  return note ? { stage: 'check', reason: `${name}: ${note}`, incomplete: false } : undefined;
}
