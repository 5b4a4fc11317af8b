import type { Finding } from '../../core/records/finding.js';
import type { Skipped } from '../../core/records/report.js';
import { type InstallBase, LateInstallFailure, openBaseRunners } from '../base-runners.js';
import type { FailureGroup } from '../blame/blame-failures.js';
import type { SuspectEdit } from '../blame/rank-suspects.js';
import { findLostTests } from '../lost-tests/find-lost-tests.js';
import { reportLostTests } from '../lost-tests/lost-test-findings.js';
import type { BaseRunStore } from '../reuse/base-runs.js';
import { fileOf, idsWith, without } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { reportInstallRegressions } from './dependency-findings.js';
import { toFailureFinding } from './failure-finding.js';
import { describeFailures, explainEarlyEnding } from './incomplete-reasons.js';
import { reportOldFailures } from './old-failures.js';
import { traceFailures } from './trace-failures.js';
import { triageFailures } from './triage-failures.js';

export interface SuiteVerdict {
  readonly findings: Finding[];
  /** By finding id: the fewest edits whose revert fixes the finding's test. */
  readonly reverts: ReadonlyMap<string, readonly SuspectEdit[]>;
  /** Tests that fail on the base too or, with no base, for reasons outside the named files. */
  readonly alreadyFailing: readonly string[];
  /** New tests that fail in the same way as one in `alreadyFailing`. */
  readonly failingLikeOld: readonly string[];
  readonly flaky: readonly string[];
  /** Tests that pass on the base, and that the change skips, deselects or deletes. */
  readonly noLongerRun: readonly string[];
  readonly skipped: Skipped[];
}

export interface SuiteOptions {
  readonly allowFailingTests: boolean;
  /** Set if the change alters what is installed. `paths` are the changed files that do so. */
  readonly changedInstall?: {
    readonly paths: readonly string[];
    readonly installBase: InstallBase;
  };
  /** Absent if nothing is kept between pushes. */
  readonly baseRuns?: BaseRunStore;
}

const LOST_TESTS_UNCHECKED =
  'The time budget had no room to check that the tests of the base still run. Raise `max-minutes`.';

/** Turns the suite's run on the head into proven findings, and reports what it could not confirm. */
export async function examineSuite(
  project: TestedProject,
  options: SuiteOptions,
): Promise<SuiteVerdict> {
  try {
    return await examine(project, options);
  } catch (error) {
    if (!(error instanceof LateInstallFailure && options.changedInstall)) throw error;
    const changedInstall = { ...options.changedInstall, installBase: async () => undefined };
    return examine(project, { ...options, changedInstall, baseRuns: undefined });
  }
}

async function examine(project: TestedProject, options: SuiteOptions): Promise<SuiteVerdict> {
  const { allowFailingTests, changedInstall, baseRuns } = options;
  const bases = openBaseRunners(project, changedInstall?.installBase, baseRuns);
  const traced = await traceFailures(project, bases);
  const { groups, byInstall, flaky, likeOld } = traced;

  const ours = groups.filter((group) => concernsReviewedFiles(project, group));
  const findings: Finding[] = [];
  const reverts = new Map<string, readonly SuspectEdit[]>();
  for (const group of ours) {
    const finding = await toFailureFinding(project, group);
    findings.push(finding);
    if (group.breaking.length > 0) reverts.set(finding.id, group.breaking);
  }
  const elsewhere = groups.flatMap((group) => (ours.includes(group) ? [] : group.tests));
  const old = new Map([
    ...traced.alreadyFailing,
    ...elsewhere.map(({ id }) => [id, undefined] as const),
  ]);
  const installInputs = changedInstall?.paths ?? [];
  findings.push(...(await reportInstallRegressions(project, byInstall, installInputs)));

  const found = await catchOutOfTime(findLostTests(project, bases, flaky));
  const lost = found instanceof OutOfTime ? [] : found;
  findings.push(...(await reportLostTests(project, lost)));

  const isAllowed = allowFailingTests && idsWith(project.suite, 'passed').length > 0;
  const gaps = toIncomplete([
    ...(project.runner.gaps ?? []),
    await explainEarlyEnding(project, groups.length + byInstall.length > 0),
    ...describeFailures(project, [...traced.unconfirmed, ...(isAllowed ? [] : likeOld)]),
    found instanceof OutOfTime ? LOST_TESTS_UNCHECKED : undefined,
  ]);
  return {
    findings,
    reverts,
    alreadyFailing: [...old.keys()],
    failingLikeOld: [...likeOld.keys()],
    flaky,
    noLongerRun: lost.map(({ id }) => id),
    skipped: [...gaps, ...(await reportOldFailures(project, old, allowFailingTests))],
  };
}

/** Lists the failures of code that has no change to blame, without making findings of them. */
export async function listSuiteFailures(project: TestedProject): Promise<SuiteVerdict> {
  const { flaky } = await triageFailures(project, openBaseRunners(project));
  return {
    findings: [],
    reverts: new Map(),
    alreadyFailing: without(idsWith(project.suite, 'failed'), flaky),
    failingLikeOld: [],
    flaky,
    noLongerRun: [],
    skipped: toIncomplete([
      ...(project.runner.gaps ?? []),
      await explainEarlyEnding(project, false),
    ]),
  };
}

/** With no base, the suite may fail for reasons that have nothing to do with the named files. */
function concernsReviewedFiles(
  { change }: TestedProject,
  { suspect, tests }: FailureGroup,
): boolean {
  return Boolean(change.base ?? suspect) || change.touchedPaths.includes(fileOf(tests[0].id));
}

function toIncomplete(reasons: readonly (string | undefined)[]): Skipped[] {
  return reasons.flatMap((reason) => (reason ? { stage: 'suite', reason, incomplete: true } : []));
}
