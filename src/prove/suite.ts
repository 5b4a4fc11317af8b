import type { Finding } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import { type InstallBase, openBaseRunners } from './base-runs.js';
import { blame, type Culprit } from './blame.js';
import { reportInstallRegressions } from './dependency-findings.js';
import { findingOf } from './failure-finding.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { reportLostTests } from './lost-test-findings.js';
import { findLostTests } from './lost-tests.js';
import { oldTestFailingAlike } from './old-faults.js';
import { fileOf, idsWith, without } from './outcomes.js';
import { shortfallOf } from './shortfall.js';
import { DOUBTS, describeFailures, earlyEnding, whyNotAtFault } from './suite-gaps.js';
import type { Suspect } from './suspects.js';
import type { BrokenTest } from './triage.js';
import { type Triage, triageFailures } from './triage-failures.js';

export interface SuiteVerdict {
  readonly findings: Finding[];
  /** By finding id: the fewest edits whose revert fixes the finding's test. */
  readonly undoings: ReadonlyMap<string, readonly Suspect[]>;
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

/** Turns the suite's run on the head into proven findings, and reports what stayed undecided. */
export async function examineSuite(lab: Lab, options: SuiteOptions): Promise<SuiteVerdict> {
  const { allowFailingTests, changedInstall } = options;
  const bases = openBaseRunners(lab, changedInstall?.installBase);
  const triage = await triageFailures(lab, bases);
  const { broken, unproven, likeOld } = await setAsideUnproven(lab, triage);

  const byInstall = broken.filter((test) => test.failureInHeadInstall);
  const byCode = broken.filter((test) => !test.failureInHeadInstall);
  const findings: Finding[] = [];
  const undoings = new Map<string, readonly Suspect[]>();
  const alreadyFailing = [...triage.alreadyFailing];
  for (const culprit of await blame(lab, byCode)) {
    if (concernsSubject(lab, culprit)) {
      const finding = await findingOf(lab, culprit);
      findings.push(finding);
      if (culprit.breaking.length > 0) undoings.set(finding.id, culprit.breaking);
    } else alreadyFailing.push(...culprit.tests.map(({ id }) => id));
  }
  findings.push(...(await reportInstallRegressions(lab, byInstall, changedInstall?.paths ?? [])));

  const found = await unlessOutOfTime(findLostTests(lab, bases, triage.flaky));
  const lost = found instanceof OutOfTime ? [] : found;
  findings.push(...(await reportLostTests(lab, lost)));

  const doubts = [...triage.undecided].map(([id, doubt]) => [id, DOUBTS[doubt]] as const);
  const whyOld = await whyNotAtFault(lab, alreadyFailing[0]);
  const old = [...alreadyFailing.map((id) => [id, whyOld] as const), ...likeOld];
  const isExcused = allowFailingTests && idsWith(lab.suite, 'passed').length > 0;
  return {
    findings,
    undoings,
    alreadyFailing,
    failingLikeOld: [...likeOld.keys()],
    flaky: triage.flaky,
    noLongerRun: lost.map(({ id }) => id),
    skipped: asGaps([
      ...(lab.runner.gaps ?? []),
      earlyEnding(lab, broken.length > 0),
      ...describeFailures(lab, [...unproven, ...doubts, ...(isExcused ? [] : old)]),
      found instanceof OutOfTime ? LOST_TESTS_UNCHECKED : undefined,
    ]),
  };
}

/** Lists the failures of code that has no change to blame, without making findings of them. */
export async function takeStock(lab: Lab): Promise<SuiteVerdict> {
  const { flaky } = await triageFailures(lab, openBaseRunners(lab));
  return {
    findings: [],
    undoings: new Map(),
    alreadyFailing: without(idsWith(lab.suite, 'failed'), flaky),
    failingLikeOld: [],
    flaky,
    noLongerRun: [],
    skipped: asGaps([...(lab.runner.gaps ?? []), earlyEnding(lab, false)]),
  };
}

/** Separates out the tests that may pass in the project's own CI, each with the reason. */
async function setAsideUnproven(lab: Lab, triage: Triage) {
  const broken: BrokenTest[] = [];
  const unproven = new Map<string, string>();
  const likeOld = new Map<string, string>();
  for (const test of triage.broken) {
    const { id, failure, passesOnBase } = test;
    const twin = oldTestFailingAlike(lab, test, triage.alreadyFailing);
    const undecidedTwin = oldTestFailingAlike(lab, test, [...triage.undecided.keys()]);
    const likeUndecided = `That is new, but ${undecidedTwin} has a similar failure whose cause is not known, so nothing is proven.`;
    const likeOldFailure = `That is new, but ${twin} has a similar failure on the base, so the cause may be this machine or the installed packages.`;
    const cause =
      (await shortfallOf(lab, failure, passesOnBase)) ??
      (undecidedTwin && likeUndecided) ??
      (!passesOnBase && lab.runner.gaps?.length ? RUNNER_DIFFERS : undefined);
    if (twin) likeOld.set(id, likeOldFailure);
    else if (cause) unproven.set(id, cause);
    else broken.push(test);
  }
  return { broken, unproven, likeOld };
}

/** With no base, the suite may fail for reasons that have nothing to do with the named files. */
function concernsSubject({ change }: Lab, { suspect, tests }: Culprit): boolean {
  return Boolean(change.base ?? suspect) || change.touchedPaths.includes(fileOf(tests[0].id));
}

function asGaps(reasons: readonly (string | undefined)[]): Skipped[] {
  return reasons.flatMap((reason) => (reason ? { stage: 'suite', reason, incomplete: true } : []));
}
