import { isTestFile } from '../core/paths/file-roles.js';
import type { TestRun } from '../core/ports/tests.js';
import { type Cause, effectOn, findCause, isImplicated } from './cause.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { failAlike, fileOf, withoutCase } from './outcomes.js';
import { enteredBy } from './reach.js';
import { CLUES, rankSuspects, type Suspect } from './suspects.js';
import type { BrokenTest } from './triage.js';
import { createProbe, distinctPieces } from './undo.js';

/** After this many causes, failures are located by their tracebacks alone, with no test runs. */
const MAX_INQUIRIES = 8;

/** Tests that fail for the same cause. The cause was traced from the first test. */
export interface Culprit extends Cause {
  readonly tests: readonly [BrokenTest, ...BrokenTest[]];
}

/** Finds the changed line behind each failure, so that one cause makes one finding. */
export async function blame(lab: Lab, tests: readonly BrokenTest[]): Promise<Culprit[]> {
  const culprits = new Map<string, Culprit>();
  // Regressions go first, because their cause can be traced with certainty.
  let [test, ...others] = tests.toSorted((a, b) => Number(b.passesOnBase) - Number(a.passesOnBase));
  for (let inquiries = 0; test; inquiries += 1) {
    const found =
      inquiries < MAX_INQUIRIES ? await unlessOutOfTime(inquire(lab, test, others)) : undefined;
    const culprit = found && !(found instanceof OutOfTime) ? found : await guess(lab, test, others);

    const key = culprit.suspect ? `${culprit.suspect.path}:${culprit.suspect.line}` : test.id;
    const known = culprits.get(key);
    culprits.set(key, known ? join(known, culprit) : culprit);
    const explained = new Set(culprit.tests);
    [test, ...others] = others.filter((other) => !explained.has(other));
  }
  return [...culprits.values()];
}

function join(first: Culprit, second: Culprit): Culprit {
  const breaking = distinctPieces([...first.breaking, ...second.breaking]);
  return { ...first, breaking, tests: [...first.tests, ...second.tests] };
}

/** Blames without running tests. With no suspect, a file's failures make a single finding. */
async function guess(lab: Lab, test: BrokenTest, others: readonly BrokenTest[]): Promise<Culprit> {
  const suspects = await rankSuspects(lab.change, test.failure, new Map());
  const isSole = test.passesOnBase && suspects.length === 1;
  const suspect = suspects.find((each) => isSole || isImplicated(each, test));
  const together = others.filter((other) =>
    suspect ? looksAlike(test, other) : fileOf(other.id) === fileOf(test.id),
  );
  return { suspect, breaking: [], tests: [test, ...together] };
}

async function inquire(
  lab: Lab,
  test: BrokenTest,
  others: readonly BrokenTest[],
): Promise<Culprit> {
  const suspects = await rankSuspects(lab.change, test.failure, await coverageOf(lab, test));
  const cause = lab.change.base
    ? await findCause(lab, test, suspects)
    : causeWithNoBase(test, suspects);
  return { ...cause, tests: [test, ...(await fellowsOf(lab, test, cause, others))] };
}

function causeWithNoBase(test: BrokenTest, suspects: readonly Suspect[]): Cause {
  const suspect = suspects.find((each) => isImplicated(each, test));
  // The suspect is cleared if it was called and returned, and other project code then raised.
  const failsElsewhere = suspect && suspect.clue < CLUES.inTraceback && lastProjectFrame(test);
  return { suspect: failsElsewhere ? undefined : suspect, breaking: [] };
}

async function fellowsOf(
  lab: Lab,
  test: BrokenTest,
  { suspect, breaking }: Cause,
  others: readonly BrokenTest[],
): Promise<BrokenTest[]> {
  // A test that fails only in the whole suite passes alone after any revert, which proves nothing.
  const witnesses = others.filter((other) => test.needsSuite || !other.needsSuite);
  if (breaking.length === 0 || witnesses.length === 0) {
    return others.filter((other) => looksAlike(test, other));
  }
  const probe = createProbe(lab, test.needsSuite ? undefined : witnesses.map(({ id }) => id));
  const run = await probe(breaking);
  // The first test may hit two faults. A test that hits only the second has its own cause.
  const rest = breaking.filter(({ unit }) => unit !== suspect?.unit);
  const runWithSuspect = rest.length > 0 ? await probe(rest) : undefined;

  return witnesses.filter((other) => {
    const effect = effectOn(other, run);
    if (effect === 'mends') return effectOn(other, runWithSuspect) !== 'mends';
    // A new test may need what the faulty lines were meant to do, so no revert can fix it.
    if (effect === 'alters' && !other.passesOnBase) return true;
    return looksAlike(test, other) && failAlike(test.failure, other.failure);
  });
}

async function coverageOf(lab: Lab, test: BrokenTest): Promise<TestRun['coverage']> {
  if (test.failure.kind === 'build') return new Map();
  const lines = lab.code.flatMap(({ hunks }) => hunks.map(({ head }) => head.endLine - head.line));
  const isOneLine = lines.length === 1 && lines[0] === 0;
  if (test.needsSuite || lines.length === 0 || (isOneLine && test.passesOnBase)) {
    return lab.suite.coverage;
  }
  if (lab.runner.measuresCoverage) {
    const paths = lab.code.map(({ path }) => path);
    const { coverage } = await lab.run({ select: [test.id], coverage: paths }, 'ordinary');
    if (coverage.size > 0) return coverage;
  }
  // Reverting finds a regression's cause without coverage, in no more runs than probes take.
  return test.passesOnBase ? new Map() : enteredBy(lab, test.id);
}

/** Whether two failures end on the same line of the project, or are cases of one test. */
function looksAlike(a: BrokenTest, b: BrokenTest): boolean {
  const signatureOf = (test: BrokenTest): string => lastProjectFrame(test) ?? withoutCase(test.id);
  return signatureOf(a) === signatureOf(b);
}

function lastProjectFrame({ failure }: BrokenTest): string | undefined {
  const frame = failure.frames.findLast(({ path }) => !isTestFile(path));
  return frame && `${frame.path}:${frame.line}`;
}
