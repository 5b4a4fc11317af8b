import { groupBy } from '../../core/group-by.js';
import type { Difference } from '../../core/records/comparison.js';
import type { BehaviourChange, ComparisonSummary, Skipped } from '../../core/records/report.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';
import { count } from '../../core/text/format.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type ConfirmedDifference, confirmDifferences } from './confirm-differences.js';
import { isDeclaredError } from './declared-errors.js';
import { type DifferenceContext, judgeDifferences } from './judge-differences.js';
import { isLooseningIntended } from './loosened-checks.js';
import {
  mergeProven,
  type ProvenFindings,
  type ProvenRegressions,
  proveRegressions,
} from './prove-regressions.js';
import { rankRows } from './rank-rows.js';
import { type Regression, regressionReason } from './regression-reason.js';

export const NO_TIME = 'The time budget had no room left. Raise `max-minutes`.';

export interface ProofOptions {
  readonly project: TestedProject;
  /** What the suite has proven, which is not reported twice. */
  readonly known: ProvenFindings;
  readonly redactor: Redactor;
  /** Called with each search's differences, before they are confirmed. */
  readonly onFound?: (differences: readonly Difference[]) => void;
}

/** The results of running the base and the head on the same inputs. */
export interface BehaviourResults extends ProvenFindings {
  readonly behaviourChanges: readonly BehaviourChange[];
  readonly comparison?: ComparisonSummary;
  readonly skipped: readonly Skipped[];
  /** The confirmed differences that are not findings, which `behaviourChanges` reports. */
  readonly rows: readonly ConfirmedDifference[];
  readonly duplicateVerdicts?: ProvenRegressions['duplicateVerdicts'];
}

export type Progress = Omit<BehaviourResults, 'behaviourChanges'>;

/** Confirms the differences, and proves those that the fixed rules call regressions. */
export async function confirmAndProve(
  options: ProofOptions,
  progress: Progress,
  found: readonly Difference[],
): Promise<Progress> {
  options.onFound?.(found);
  const { project, redactor } = options;
  const differences = await Promise.all(
    found.map(async (each) => ({
      ...each,
      isAsserted:
        each.isAsserted ||
        (await isDeclaredError(project.change, each)) ||
        (await isLooseningIntended(project.change, each)),
    })),
  );
  for (const { call, before, after } of differences) {
    hideSecretsIn({ text: [call, before, after].join('\n'), path: '' }, redactor);
  }
  const isWrong = (difference: Difference) =>
    regressionReason(difference, project.change) !== undefined;
  // Regressions go first, because only a limited number of differences are confirmed.
  const ordered = differences.toSorted((a, b) => Number(isWrong(b)) - Number(isWrong(a)));

  const confirmed = await catchOutOfTime(confirmDifferences(project, ordered));
  if (confirmed instanceof OutOfTime) {
    const prefix = `${count(ordered.length, 'difference')} went unconfirmed.`;
    return withSkipped(progress, prefix, [NO_TIME]);
  }
  const regressions = confirmed.flatMap((row) => {
    const reason = regressionReason(row.difference, project.change);
    return reason ? { ...row, reason } : [];
  });
  return addFindings(options, { ...progress, rows: [...progress.rows, ...confirmed] }, regressions);
}

/** Proves the regressions, and moves them from the rows to the findings. */
async function addFindings(
  { project, known, redactor }: ProofOptions,
  progress: Progress,
  regressions: readonly Regression[],
): Promise<Progress> {
  const proven = await catchOutOfTime(
    proveRegressions(project, regressions, mergeProven(known, progress), redactor),
  );
  if (proven instanceof OutOfTime) {
    const prefix = 'Some behaviour changes may be bugs, and went unproven.';
    return withSkipped(progress, prefix, [NO_TIME]);
  }
  const handled = new Set(proven.handled.map(({ test }) => test));
  const rows = progress.rows.filter(({ test }) => !handled.has(test));
  return {
    ...progress,
    ...mergeProven(progress, proven),
    rows,
    duplicateVerdicts: proven.duplicateVerdicts,
  };
}

/** Has a model judge the rows, and proves those that it calls unintended. Returns only new findings. */
export async function proveUnintended(
  options: ProofOptions,
  rows: readonly ConfirmedDifference[],
  context: DifferenceContext,
): Promise<BehaviourResults> {
  const { regressions, failures } = await judgeDifferences(rows, context);
  const start = { findings: [], reverts: new Map(), rows, skipped: [] };
  const judged = withSkipped(start, 'Behaviour changes went unjudged.', failures);
  return withBehaviourChanges(await addFindings(options, judged, regressions));
}

export function withBehaviourChanges(progress: Progress): BehaviourResults {
  const ranked = rankRows(progress.rows.map(({ difference }) => difference));
  // The search on plain values and the variants may both come upon one call.
  const distinct = groupBy(ranked, ({ path, call, before, after }) =>
    JSON.stringify([path, call, before, after]),
  );
  const behaviourChanges = [...distinct.values()].map(([first]) => behaviourChangeOf(first));
  return { ...progress, behaviourChanges };
}

export function withSkipped(
  progress: Progress,
  prefix: string,
  reasons: readonly string[],
  incomplete = true,
): Progress {
  const skipped = reasons.map(
    (reason): Skipped => ({ stage: 'compare', reason: `${prefix} ${reason}`, incomplete }),
  );
  return { ...progress, skipped: [...progress.skipped, ...skipped] };
}

function behaviourChangeOf(difference: Difference): BehaviourChange {
  const { path, line, call, before, after, test } = difference;
  return { path, line, function: difference.function, call, before, after, test };
}
