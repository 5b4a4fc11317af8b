import type { CheckProblem, ProjectCheck } from '../../core/ports/checks.js';
import type { TestRun } from '../../core/ports/tests.js';

/** The errors of the head that one finding reports. */
export interface CheckedErrors {
  readonly check: ProjectCheck;
  readonly problems: readonly CheckProblem[];
}

/** What the gate needs of a project's own checks. */
export interface ProjectChecks {
  readonly checks: readonly ProjectCheck[];
  readonly byFindingId: ReadonlyMap<string, CheckedErrors>;
}

/** Whether this run of the suite already shows that the check has no error. */
export function hasPassedInSuite(
  { isInSuite }: ProjectCheck,
  { ending, results }: TestRun,
): boolean {
  const hasBuilt = results.every(({ failure }) => failure?.kind !== 'build');
  return isInSuite && ending === 'finished' && hasBuilt;
}
