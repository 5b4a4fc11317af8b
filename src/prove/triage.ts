import type { TestFailure, TestRun } from '../core/tests.js';
import { type BaseRecord, compareWithBase } from './base.js';
import { type Lab, OutOfTime, REPEATS, unlessOutOfTime } from './lab.js';
import { errorName, failureOf, idsWith, outcomeOf, without } from './outcomes.js';

/** Each repeat of a hang costs a whole timeout, and a few prove as much as many. */
const MAX_HANGS = 2;

/** A test that fails on the head every time, and not on the base. */
export interface BrokenTest {
  readonly id: string;
  readonly failure: TestFailure;
  readonly passesOnBase: boolean;
  /** It fails this way only after other tests have run. */
  readonly needsSuite: boolean;
}

export interface Triage {
  readonly broken: BrokenTest[];
  readonly alreadyFailing: string[];
  readonly flaky: string[];
  /** Failures that could not be sorted, by the reason why not. */
  readonly undecided: Record<Doubt, string[]>;
}

export type Doubt = 'out-of-time' | 'base-unfit' | 'not-repeated' | 'too-many-hangs';

/** Sorts each of the suite's failures into the change's fault, the base's, chance or doubt. */
export async function triageFailures(lab: Lab): Promise<Triage> {
  const { results } = lab.suite;
  const hangs = results.filter(({ failure }) => failure?.kind === 'hang').map(({ id }) => id);
  const surplus = hangs.slice(MAX_HANGS);
  const triage: Triage = {
    broken: [],
    alreadyFailing: [],
    flaky: [],
    undecided: {
      'out-of-time': [],
      'base-unfit': [],
      'not-repeated': [],
      'too-many-hangs': surplus,
    },
  };

  let open = without([...idsWith(lab.suite, 'failed'), ...(await unstartedTest(lab))], surplus);
  // Most failures repeat alone, which is cheap. The rest may need what other tests leave behind.
  for (const needsSuite of [false, true]) {
    const remaining = await unlessOutOfTime(sortInto(triage, lab, open, needsSuite));
    if (remaining instanceof OutOfTime) {
      triage.undecided['out-of-time'].push(...open);
      return triage;
    }
    open = remaining;
  }
  triage.undecided['not-repeated'].push(...open);
  return triage;
}

/** A suite that did not start names no test. Any one that passes on the base can stand for it. */
async function unstartedTest(lab: Lab): Promise<string[]> {
  const { suite, change } = lab;
  if (suite.ending !== 'broken' || suite.results.length > 0 || !change.base) return [];
  const onBase = await unlessOutOfTime(lab.run({ overlay: await lab.baseOverlay() }));
  return onBase instanceof OutOfTime ? [] : idsWith(onBase, 'passed').slice(0, 1);
}

/** Files what this setting decides, all at once or not at all, and returns the rest. */
async function sortInto(
  triage: Triage,
  lab: Lab,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<string[]> {
  const { steady, flaky } = await repeatOnHead(lab, ids, needsSuite);
  const records = await compareWithBase(lab, steady, needsSuite);

  triage.flaky.push(...flaky);
  for (const record of records) addRecord(triage, lab.suite, record, needsSuite);
  return without(ids, [...steady, ...flaky]);
}

function addRecord(triage: Triage, suite: TestRun, record: BaseRecord, needsSuite: boolean): void {
  const { id, onBase } = record;
  const failure = failureOf(suite, id);
  if (onBase === 'fails') triage.alreadyFailing.push(id);
  else if (onBase === 'unknown' || !failure) triage.undecided['base-unfit'].push(id);
  else triage.broken.push({ id, failure, passesOnBase: onBase === 'passes', needsSuite });
}

/** Flaky means failing and passing in one setting, and the first failure was in the suite. */
async function repeatOnHead(
  lab: Lab,
  ids: readonly string[],
  needsSuite: boolean,
): Promise<{ steady: string[]; flaky: string[] }> {
  let steady = [...ids];
  const flaky: string[] = [];
  for (let round = 1; round < REPEATS && steady.length > 0; round += 1) {
    const run = await lab.run({ select: needsSuite ? undefined : steady });
    if (needsSuite || round > 1) {
      flaky.push(...steady.filter((id) => outcomeOf(run, id) === 'passed'));
    }
    steady = steady.filter((id) => {
      const failure = failureOf(run, id);
      // Alone, a test that leans on another may fail for that reason, and on the base too.
      return failure && (needsSuite || errorName(failure) === errorName(failureOf(lab.suite, id)));
    });
  }
  return { steady, flaky };
}
