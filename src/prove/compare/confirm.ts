import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure, TestRun } from '../../core/ports/tests.js';
import { type ChangedFile, type FileWrite, readChangedFile } from '../../core/records/change.js';
import type { Difference } from '../../core/records/comparison.js';
import { encodeSource, newSource, type SourceFile } from '../../core/text/source.js';
import { topicOf } from '../briefing.js';
import { type Lab, REPEATS } from '../lab.js';
import { errorName, failureOf, outcomeOf } from '../outcomes.js';
import { shortfallOf } from '../shortfall.js';
import { overlayOf } from '../test-file.js';

const MAX_DIFFERENCES = 40;
/** Each run of a hang costs seconds. */
const MAX_HANGS = 4;
/** The others come from a test that never got as far as its call, or from a warning filter. */
const TELLING = new Set<TestFailure['kind']>(['assertion', 'exception', 'hang', 'crash']);

interface Trial {
  readonly difference: Difference;
  readonly file: ChangedFile;
  readonly test: SourceFile;
}

/** A difference whose test, under plain pytest, passed on the side that it pins and not the other. */
export interface Confirmed extends Trial {
  readonly failure: TestFailure;
}

/** Turns the head into the base. A renamed module has its new name too, by which tests import it. */
export async function baseUnderTest(lab: Lab): Promise<FileWrite[]> {
  const renamed = lab.code.flatMap(({ path, base }) =>
    base && base.path !== path ? { path, state: encodeSource(base) } : [],
  );
  const overlay = await lab.baseOverlay();
  if (renamed.length === 0) return overlay;
  // The rest of its package may have moved with it, unedited.
  const isNewModule = ({ path, state }: FileWrite): boolean =>
    !state && lab.runner.vouchesFor(path) && !isTestFile(path);
  return [...overlay.filter((write) => !isNewModule(write)), ...renamed];
}

/** Runs the tests of the first differences, all in one run on each side. */
export async function confirm(lab: Lab, differences: readonly Difference[]): Promise<Confirmed[]> {
  const hangs = differences.filter(({ kind, pins }) => kind === 'hang' || pins === 'head');
  const surplus = new Set(hangs.slice(MAX_HANGS));
  const chosen = differences.filter((difference) => !surplus.has(difference));
  const trials = chosen.slice(0, MAX_DIFFERENCES).map((difference) => trialOf(lab, difference));
  return runOnBothSides(lab, await Promise.all(trials));
}

/** Those that go on to pass and fail in the same way, as often as a proof must. */
export async function keepSteady<Item extends Confirmed>(
  lab: Lab,
  confirmed: readonly Item[],
): Promise<Item[]> {
  let steady = [...confirmed];
  for (let round = 1; round < REPEATS; round += 1) {
    const again = await runOnBothSides(lab, steady);
    const errors = new Map(again.map(({ test, failure }) => [test, errorName(failure)]));
    steady = steady.filter(({ test, failure }) => errors.get(test) === errorName(failure));
  }
  return steady;
}

async function trialOf(lab: Lab, difference: Difference): Promise<Trial> {
  const path = lab.runner.newTestPath(topicOf(difference.path, difference.function));
  // The function may read a changed constant from a file that is itself unchanged.
  const file = await readChangedFile(lab.change, difference.path);
  return { difference, file, test: newSource(path, difference.test) };
}

async function runOnBothSides(lab: Lab, trials: readonly Trial[]): Promise<Confirmed[]> {
  if (trials.length === 0) return [];
  const runOn = (tree: readonly FileWrite[]): Promise<TestRun> =>
    lab.run({
      overlay: [...tree, ...trials.flatMap(({ test }) => overlayOf(test))],
      select: trials.map(({ test }) => test.path),
    });
  const base = await runOn(await baseUnderTest(lab));
  const head = await runOn([]);

  const confirmed: Confirmed[] = [];
  for (const trial of trials) {
    const [pinned, other] = trial.difference.pins === 'base' ? [base, head] : [head, base];
    const failure = failureOf(other, trial.test.path);
    if (outcomeOf(pinned, trial.test.path) !== 'passed' || !failure) continue;
    // Code that now needs the network fails here, and not for its author.
    if (TELLING.has(failure.kind) && !(await shortfallOf(lab, failure, true))) {
      confirmed.push({ ...trial, failure });
    }
  }
  return confirmed;
}
