import type { Finding } from '../../core/records/finding.js';
import type { Skipped } from '../../core/records/report.js';
import { type InstallBase, openBaseRunners } from '../base-runners.js';
import { blameFailures, type FailureGroup } from '../blame/blame-failures.js';
import type { BrokenTest } from '../blame/broken-test.js';
import type { SuspectEdit } from '../blame/rank-suspects.js';
import { explainByEnvironment } from '../environment/explain-failure.js';
import { findLostTests } from '../lost-tests/find-lost-tests.js';
import { reportLostTests } from '../lost-tests/lost-test-findings.js';
import { fileOf, idsWith, without } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { reportInstallRegressions } from './dependency-findings.js';
import { toFailureFinding } from './failure-finding.js';
import { describeFailures, explainEarlyEnding, explainOldFailures } from './incomplete-reasons.js';
import { findSimilarFailure } from './similar-failures.js';
import { type FailureTriage, triageFailures } from './triage-failures.js';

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
}

const LOST_TESTS_UNCHECKED =
  'The time budget had no room to check that the tests of the base still run. Raise `max-minutes`.';
const RUNNER_DIFFERS = "That may be because CodeCraft's run differs from the project's own.";

/** Turns the suite's run on the head into proven findings, and reports what it could not confirm. */
export async function examineSuite(
  project: TestedProject,
  options: SuiteOptions,
): Promise<SuiteVerdict> {
  const { allowFailingTests, changedInstall } = options;
  const bases = openBaseRunners(project, changedInstall?.installBase);
  const triage = await triageFailures(project, bases);
  const { broken, unproven, likeOld } = await separateUnproven(project, triage);

  const byInstall = broken.filter((test) => test.failureInHeadInstall);
  const byCode = broken.filter((test) => !test.failureInHeadInstall);
  const findings: Finding[] = [];
  const reverts = new Map<string, readonly SuspectEdit[]>();
  const alreadyFailing = [...triage.alreadyFailing];
  for (const group of await blameFailures(project, byCode)) {
    if (concernsReviewedFiles(project, group)) {
      const finding = await toFailureFinding(project, group);
      findings.push(finding);
      if (group.breaking.length > 0) reverts.set(finding.id, group.breaking);
    } else alreadyFailing.push(...group.tests.map(({ id }) => id));
  }
  const installInputs = changedInstall?.paths ?? [];
  findings.push(...(await reportInstallRegressions(project, byInstall, installInputs)));

  const found = await catchOutOfTime(findLostTests(project, bases, triage.flaky));
  const lost = found instanceof OutOfTime ? [] : found;
  findings.push(...(await reportLostTests(project, lost)));

  const whyOld = await explainOldFailures(project, alreadyFailing[0]);
  const old = [...alreadyFailing.map((id) => [id, whyOld] as const), ...likeOld];
  const isAllowed = allowFailingTests && idsWith(project.suite, 'passed').length > 0;
  return {
    findings,
    reverts,
    alreadyFailing,
    failingLikeOld: [...likeOld.keys()],
    flaky: triage.flaky,
    noLongerRun: lost.map(({ id }) => id),
    skipped: toIncomplete([
      ...(project.runner.gaps ?? []),
      explainEarlyEnding(project, broken.length > 0),
      ...describeFailures(project, [...unproven, ...triage.unconfirmed, ...(isAllowed ? [] : old)]),
      found instanceof OutOfTime ? LOST_TESTS_UNCHECKED : undefined,
    ]),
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
    skipped: toIncomplete([...(project.runner.gaps ?? []), explainEarlyEnding(project, false)]),
  };
}

/** Separates out the tests that may pass in the project's own CI, each with the reason. */
async function separateUnproven(project: TestedProject, triage: FailureTriage) {
  const broken: BrokenTest[] = [];
  const unproven = new Map<string, string>();
  const likeOld = new Map<string, string>();
  for (const test of triage.broken) {
    const { id, failure, passesOnBase } = test;
    const similar = findSimilarFailure(project, test, triage.alreadyFailing);
    const similarUnconfirmed = findSimilarFailure(project, test, [...triage.unconfirmed.keys()]);
    const likeUnconfirmed = `That is new, but ${similarUnconfirmed} has a similar failure whose cause is not known, so nothing is proven.`;
    const likeOldFailure = `That is new, but ${similar} has a similar failure on the base, so the cause may be this machine or the installed packages.`;
    const cause =
      (await explainByEnvironment(project, failure, passesOnBase)) ??
      (similarUnconfirmed && likeUnconfirmed) ??
      (!passesOnBase && project.runner.gaps?.length ? RUNNER_DIFFERS : undefined);
    if (similar) likeOld.set(id, likeOldFailure);
    else if (cause) unproven.set(id, cause);
    else broken.push(test);
  }
  return { broken, unproven, likeOld };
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
