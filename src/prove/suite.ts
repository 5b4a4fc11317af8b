import { isDeepStrictEqual } from 'node:util';
import { isPython } from '../core/file-roles.js';
import type { Finding } from '../core/finding.js';
import type { Skipped } from '../core/report.js';
import { count, listSome } from '../core/words.js';
import { blame, type Culprit } from './blame.js';
import { findingOf } from './failure-finding.js';
import type { Lab } from './lab.js';
import { failureOf, fileOf, idsWith, lastLine, without } from './outcomes.js';
import { shortfallOf } from './shortfall.js';
import type { Suspect } from './suspects.js';
import { type BrokenTest, type Doubt, triageFailures } from './triage.js';

const DOUBTS = {
  'out-of-time': 'The time budget had no room to find out why. Raise `max-minutes`.',
  'base-unfit': 'The base cannot run that far, so it is not known whether this change is at fault.',
  'not-repeated': 'The same ids did not run a second time, so nothing is proven.',
  'too-many-hangs': 'Only the first tests that hang are looked into, since each costs a timeout.',
} satisfies Record<Doubt, string>;

export interface SuiteVerdict {
  readonly findings: Finding[];
  /** By finding id: the fewest pieces of the change whose undoing mends its test. */
  readonly undoings: ReadonlyMap<string, readonly Suspect[]>;
  /** Tests that fail on the base too or, with no base, away from the named files. */
  readonly alreadyFailing: readonly string[];
  readonly flaky: readonly string[];
  readonly skipped: Skipped[];
}

/** Turns the suite's run on the head into proven findings, and says what it could not tell. */
export async function examineSuite(lab: Lab, allowFailingTests: boolean): Promise<SuiteVerdict> {
  const triage = await triageFailures(lab);
  const stranded = triage.broken.filter((test) => sharesOldFault(lab, test, triage.alreadyFailing));
  const others = triage.broken.filter((test) => !stranded.includes(test));
  const { broken, lacking } = await setAsideShortfalls(lab, others);
  const culprits = await blame(lab, broken);
  const guilty = culprits.filter((culprit) => concernsSubject(lab, culprit));
  const unrelated = culprits.filter((culprit) => !guilty.includes(culprit));
  const alreadyFailing = [
    ...triage.alreadyFailing,
    ...stranded.map(({ id }) => id),
    ...unrelated.flatMap(idsOf),
  ];

  const doubts = Object.entries(DOUBTS).map(
    ([doubt, why]) => [why, triage.undecided[doubt as Doubt]] as const,
  );
  const isExcused = allowFailingTests && idsWith(lab.suite, 'passed').length > 0;
  const gaps = [
    earlyEnding(lab, guilty.flatMap(idsOf)),
    ...[...lacking, ...doubts].map(([why, ids]) => describeFailures(lab, ids, why)),
    isExcused ? undefined : describeFailures(lab, alreadyFailing, whyNotAtFault(lab)),
  ];
  return {
    ...(await reportCulprits(lab, guilty)),
    alreadyFailing,
    flaky: triage.flaky,
    skipped: gaps.flatMap((reason) => (reason ? { stage: 'suite', reason, incomplete: true } : [])),
  };
}

/** For code that nobody has changed: what fails is only noted, and blamed on nothing. */
export async function takeStock(lab: Lab): Promise<SuiteVerdict> {
  const { flaky } = await triageFailures(lab);
  const reason = earlyEnding(lab, []);
  return {
    findings: [],
    undoings: new Map(),
    alreadyFailing: without(idsWith(lab.suite, 'failed'), flaky),
    flaky,
    skipped: reason ? [{ stage: 'suite', reason, incomplete: true }] : [],
  };
}

async function reportCulprits(
  lab: Lab,
  culprits: readonly Culprit[],
): Promise<Pick<SuiteVerdict, 'findings' | 'undoings'>> {
  const findings: Finding[] = [];
  const undoings = new Map<string, readonly Suspect[]>();
  for (const culprit of culprits) {
    const finding = await findingOf(lab, culprit);
    findings.push(finding);
    if (culprit.breaking.length > 0) undoings.set(finding.id, culprit.breaking);
  }
  return { findings, undoings };
}

/** A new test that never starts, for the very reason that an old one does not, shows nothing new. */
function sharesOldFault({ suite }: Lab, test: BrokenTest, old: readonly string[]): boolean {
  const { failure, passesOnBase } = test;
  if (passesOnBase || (failure.kind !== 'setup' && failure.kind !== 'collection')) return false;
  return old.some((id) => {
    const known = failureOf(suite, id);
    return (
      known?.message === failure.message &&
      isDeepStrictEqual(known.frames.at(-1), failure.frames.at(-1))
    );
  });
}

/** `lacking` holds the tests that this machine cannot run, by their remedy. */
async function setAsideShortfalls(lab: Lab, tests: readonly BrokenTest[]) {
  const broken: BrokenTest[] = [];
  const lacking = new Map<string, string[]>();
  for (const test of tests) {
    const remedy = await shortfallOf(lab, test.failure, test.passesOnBase);
    if (remedy) lacking.set(remedy, [...(lacking.get(remedy) ?? []), test.id]);
    else broken.push(test);
  }
  return { broken, lacking };
}

/** With no base, the suite may be red for reasons that have nothing to do with the named files. */
function concernsSubject({ change }: Lab, { suspect, tests }: Culprit): boolean {
  return Boolean(change.base ?? suspect) || change.touchedPaths.includes(fileOf(tests[0].id));
}

function idsOf({ tests }: Culprit): string[] {
  return tests.map(({ id }) => id);
}

function describeFailures({ suite }: Lab, ids: readonly string[], why: string): string | undefined {
  const [first] = ids;
  if (first === undefined) return undefined;
  const failed = ids.length > 1 ? 'failed, the first' : 'failed';
  return `${listSome(ids)} ${failed} with \`${failureOf(suite, first)?.message}\`. ${why}`;
}

function whyNotAtFault({ change, suite }: Lab): string {
  const verdict = change.base
    ? 'The base fails there too, so a fault in this change could go unseen.'
    : 'Nothing ties that to the named files.';
  return idsWith(suite, 'passed').length > 0
    ? `${verdict} Fix what fails, or set \`allow-failing-tests\` to go on without it.`
    : `${verdict} No test passed: if the project needs more set-up, set \`setup-command\`.`;
}

/** Nothing, if the suite ran to its end or a finding already says what stopped it. */
function earlyEnding({ suite }: Lab, reported: readonly string[]): string | undefined {
  if (suite.ending === 'finished') return undefined;
  const done = count(suite.results.length, 'test');
  if (suite.ending === 'timed-out') {
    return `The time budget ended the suite after ${done}. Raise \`max-minutes\`.`;
  }

  const last = suite.results.at(-1);
  if (last ? reported.includes(last.id) : reported.length > 0) return undefined;
  if (last?.failure?.kind === 'crash') {
    const process = isPython(last.path) ? 'Python' : 'The test process';
    return `${process} died in ${last.id}, so any tests after it did not run.`;
  }
  const what = last ? `stopped after ${done}` : 'did not start';
  const lastWords = lastLine(suite.output);
  if (!lastWords) return `The suite ${what}, and printed nothing. It may have been killed.`;
  return `The suite ${what}: \`${lastWords}\`. If the project needs more set-up, set \`setup-command\`.`;
}
