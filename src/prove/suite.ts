import { readChangedFile } from '../core/change.js';
import { explain } from '../core/errors.js';
import type { Finding, FindingDraft } from '../core/finding.js';
import type { Skipped } from '../core/report.js';
import { count, listSome } from '../core/words.js';
import { identify } from '../syntax/identify.js';
import { blame, type Culprit } from './blame.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { idsWith, lastLine, withoutCase } from './outcomes.js';
import { type BrokenTest, NO_FAILURES, type Triage, triageFailures } from './triage.js';

const NO_NETWORK = /Network is unreachable|name resolution|Name or service not known|gaierror/;
const MISSING_MODULE = /No module named '(\w+)/;

export interface SuiteVerdict extends Pick<Triage, 'alreadyFailing' | 'flaky'> {
  readonly findings: Finding[];
  readonly skipped: Skipped[];
}

/** Turns the suite's run on the head into proven findings, and says what it could not tell. */
export async function examineSuite(lab: Lab, allowFailingTests: boolean): Promise<SuiteVerdict> {
  const triage = await unlessOutOfTime(triageFailures(lab));
  if (triage instanceof OutOfTime) {
    const failing = listSome(idsWith(lab.suite, 'failed')) || 'the suite';
    const reason = `It is not known why ${failing} failed. ${explain(triage)}`;
    return { ...NO_FAILURES, findings: [], skipped: [...earlyEnding(lab), gap(reason)] };
  }

  const modules = await ownModules(lab);
  const unfit = triage.broken.filter((test) => needsWhatWeLack(test, modules));
  const broken = triage.broken.filter((test) => !unfit.includes(test));
  const culprits = await unlessOutOfTime(blame(lab, broken));
  const placed = culprits instanceof OutOfTime ? unplaced(broken) : culprits;

  const { alreadyFailing, flaky } = triage;
  const skipped = broken.length > 0 && lab.suite.ending === 'broken' ? [] : earlyEnding(lab);
  if (unfit[0]) {
    const ids = listSome(unfit.map(({ id }) => id));
    const remedy = 'If they need a package, set `setup-command`; if the network, `test-network`.';
    skipped.push(gap(`${ids} could not run here (${unfit[0].failure.message}). ${remedy}`));
  }
  const nonePassed = idsWith(lab.suite, 'passed').length === 0;
  if (alreadyFailing.length > 0 && (!allowFailingTests || nonePassed)) {
    const what = `The suite is red on the base too, in ${count(alreadyFailing.length, 'test')}`;
    const remedy = 'Mend them, or set `allow-failing-tests`.';
    skipped.push(
      gap(`${what} (${listSome(alreadyFailing)}), which cannot check this change. ${remedy}`),
    );
  }

  const findings = await Promise.all(placed.map((culprit) => findingOf(lab, culprit)));
  return { findings, alreadyFailing, flaky, skipped };
}

function gap(reason: string): Skipped {
  return { stage: 'suite', reason, incomplete: true };
}

function earlyEnding({ suite }: Lab): Skipped[] {
  if (suite.ending === 'finished') return [];
  if (suite.ending === 'timed-out') {
    const done = count(suite.results.length, 'test');
    return [gap(`The time budget ended the suite after ${done}. Raise \`max-minutes\`.`)];
  }
  const remedy = 'If the project needs more set-up, set `setup-command`.';
  return [gap(`The suite stopped early (${lastLine(suite.output)}). ${remedy}`)];
}

async function ownModules({ change }: Lab): Promise<Set<string>> {
  const paths = [...(await change.head.paths()), ...change.touchedPaths];
  return new Set(paths.flatMap((path) => path.replace(/\.py$/, '').split('/')));
}

/** The sandbox has no network and may lack a package. Neither is the author's fault. */
function needsWhatWeLack({ failure, passesOnBase }: BrokenTest, modules: Set<string>): boolean {
  if (NO_NETWORK.test(failure.message)) return true;
  const missing = MISSING_MODULE.exec(failure.message)?.[1];
  return !passesOnBase && missing !== undefined && !modules.has(missing);
}

function unplaced([first, ...others]: readonly BrokenTest[]): Culprit[] {
  return first ? [{ tests: [first, ...others] }] : [];
}

async function findingOf(lab: Lab, { place, tests }: Culprit): Promise<Finding> {
  const [{ id, failure, passesOnBase }, ...others] = tests;
  const result = lab.suite.results.find((candidate) => candidate.id === id);
  const testPath = result?.path ?? id.split('::')[0] ?? id;
  const inTest = failure.frames.findLast((frame) => frame.path === testPath);
  const { path, line } = place ?? inTest ?? { path: testPath, line: result?.line ?? 1 };

  const name = withoutCase(id).split('::').at(-1);
  const more = others.length > 0 ? ` and ${count(others.length, 'other test')}` : '';
  const draft: FindingDraft = {
    path,
    line,
    endLine: line,
    severity: 'high',
    category: 'logic',
    rule: passesOnBase ? 'test/regression' : 'test/failing',
    title: passesOnBase ? `This breaks \`${name}\`${more}` : `Failing: \`${name}\`${more}`,
    message: passesOnBase
      ? `The test passes on the base, and now fails with \`${failure.message}\`.`
      : `The test fails every time with \`${failure.message}\`.`,
    evidence: {
      kind: 'proven',
      test: id,
      output: failure.output,
      alsoFailing: others.map((other) => other.id),
    },
  };
  return identify(draft, await readChangedFile(lab.change, path));
}
