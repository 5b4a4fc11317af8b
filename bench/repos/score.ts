import { incompleteReasons, type Report, type Stage } from '../../src/core/records/report.js';
import { type Labels, listProofs, type Proof } from '../support/proofs.js';
import type { RepositoryTrial } from './trial.js';

const MIN_PERCENT_OF_REFERENCE = 95;

export interface RepositoryScore extends RepositoryTrial {
  /** Whether at least 95% as many tests passed as in the reference run. */
  readonly suiteRuns: boolean;
  /** Why the run is incomplete. Empty if it is not. */
  readonly gaps: readonly string[];
  /** The report says that everything ran, and the suite did not. */
  readonly isFalseClean: boolean;
  readonly proofs: readonly Proof[];
  readonly suiteSeconds?: number;
  /** Our suite's time over that of the project's own command. */
  readonly suiteRatio?: number;
  readonly installSeconds?: number;
  readonly warmInstallSeconds?: number;
}

export function scoreTrial(trial: RepositoryTrial, labels: Labels): RepositoryScore {
  const { repository, report, warmReport, ownSuiteSeconds } = trial;
  const runsSuite = (run: Report | undefined): boolean =>
    (run?.tests.passed ?? 0) * 100 >= repository.reference.passed * MIN_PERCENT_OF_REFERENCE;

  const suiteRuns = runsSuite(report);
  const gaps = report ? incompleteReasons(report) : ['There is no report; see its log.'];
  const suiteSeconds = secondsOf(report, 'suite');
  // A run that stopped early would look quick, so it is compared with nothing.
  const isTimed = suiteRuns && suiteSeconds !== undefined && ownSuiteSeconds !== undefined;
  const isWarmTimed = suiteRuns && runsSuite(warmReport);
  return {
    ...trial,
    suiteRuns,
    gaps,
    // Not only the status `clean`: a minor finding must not hide that the tests went unrun.
    isFalseClean: !suiteRuns && gaps.length === 0,
    proofs: listProofs(report, labels[repository.name]),
    suiteSeconds,
    suiteRatio: isTimed ? suiteSeconds / ownSuiteSeconds : undefined,
    installSeconds: secondsOf(report, 'install'),
    warmInstallSeconds: isWarmTimed ? secondsOf(warmReport, 'install') : undefined,
  };
}

function secondsOf(report: Report | undefined, stage: Stage): number | undefined {
  const milliseconds = report?.timings[stage];
  return milliseconds === undefined ? undefined : milliseconds / 1000;
}
