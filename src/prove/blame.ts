import { isTestFile } from '../core/file-roles.js';
import type { TestRun } from '../core/tests.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { failAlike, failureOf, fileOf, outcomeOf, withoutCase } from './outcomes.js';
import { CLUES, rankSuspects, type Suspect, undo } from './suspects.js';
import type { BrokenTest } from './triage.js';

/** Past this many causes, failures are placed by their tracebacks alone. */
const MAX_INQUIRIES = 8;
const MAX_SINGLE_UNDOS = 4;

/** Tests that fail for one cause. With no suspect, nothing ties the first to the changed code. */
export interface Culprit {
  readonly suspect?: Suspect;
  readonly tests: readonly [BrokenTest, ...BrokenTest[]];
}

/** Runs the unexplained tests without some pieces of the change. */
type Trial = (undone: readonly Suspect[]) => Promise<TestRun>;

/** Finds the changed line behind each failure, so that one cause makes one finding. */
export async function blame(lab: Lab, tests: readonly BrokenTest[]): Promise<Culprit[]> {
  const culprits = new Map<string, Culprit>();
  // A regression goes first, since it can be traced with certainty.
  let [test, ...others] = tests.toSorted((a, b) => Number(b.passesOnBase) - Number(a.passesOnBase));
  for (let inquiries = 0; test; inquiries += 1) {
    const found =
      inquiries < MAX_INQUIRIES ? await unlessOutOfTime(inquire(lab, test, others)) : undefined;
    const culprit = found && !(found instanceof OutOfTime) ? found : await guess(lab, test, others);

    const key = culprit.suspect ? `${culprit.suspect.path}:${culprit.suspect.line}` : test.id;
    const known = culprits.get(key);
    culprits.set(key, known ? { ...known, tests: [...known.tests, ...culprit.tests] } : culprit);
    const explained = new Set(culprit.tests);
    [test, ...others] = others.filter((other) => !explained.has(other));
  }
  return [...culprits.values()];
}

/** Needs no test run. What is left over makes one finding, and not one for each test. */
async function guess(lab: Lab, test: BrokenTest, others: readonly BrokenTest[]): Promise<Culprit> {
  const suspects = await rankSuspects(lab.change, test.failure, new Map());
  const isSole = test.passesOnBase && suspects.length === 1;
  const suspect = suspects.find((each) => isSole || isImplicated(each, test));
  const together = others.filter((other) =>
    suspect ? looksAlike(test, other) : fileOf(other.id) === fileOf(test.id),
  );
  return { suspect, tests: [test, ...together] };
}

async function inquire(
  lab: Lab,
  test: BrokenTest,
  others: readonly BrokenTest[],
): Promise<Culprit> {
  const suspects = await rankSuspects(lab.change, test.failure, await coverageOf(lab, test));
  const lookalikes = others.filter((other) => looksAlike(test, other));
  if (!lab.change.base) {
    const suspect = suspects.find((each) => isImplicated(each, test));
    return {
      suspect: failsElsewhere(test, suspect) ? undefined : suspect,
      tests: [test, ...lookalikes],
    };
  }
  if (test.passesOnBase && suspects.length === 1) {
    const regressed = others.filter((other) => other.passesOnBase || looksAlike(test, other));
    return { suspect: suspects[0], tests: [test, ...regressed] };
  }

  // One that needs the suite passes alone whatever is undone, so it says nothing there.
  const witnesses = others.filter((other) => test.needsSuite || !other.needsSuite);
  const trial = createTrial(lab, test, witnesses);
  const suspect = await findCause(test, suspects, trial);
  const run = suspect && witnesses.length > 0 ? await trial([suspect]) : undefined;
  if (!run || outcomeOf(run, test.id) !== 'passed')
    return { suspect, tests: [test, ...lookalikes] };
  return {
    suspect,
    tests: [test, ...witnesses.filter(({ id }) => outcomeOf(run, id) === 'passed')],
  };
}

async function coverageOf(lab: Lab, test: BrokenTest): Promise<TestRun['coverage']> {
  const lines = lab.code.flatMap(({ hunks }) => hunks.map(({ head }) => head.endLine - head.line));
  const isOneLine = lines.length === 1 && lines[0] === 0;
  if (test.needsSuite || lines.length === 0 || (isOneLine && test.passesOnBase)) {
    return lab.suite.coverage;
  }
  const coverage = lab.code.map(({ path }) => path);
  return (await lab.run({ select: [test.id], coverage }, 'ordinary')).coverage;
}

function createTrial(lab: Lab, test: BrokenTest, witnesses: readonly BrokenTest[]): Trial {
  const select = test.needsSuite ? undefined : [test, ...witnesses].map(({ id }) => id);
  const runs = new Map<string, TestRun>();
  return async (undone) => {
    const key = JSON.stringify(undone.map(({ path, edit }) => [path, edit?.hunk]));
    const run =
      runs.get(key) ?? (await lab.run({ overlay: await undo(lab, undone), select }, 'ordinary'));
    runs.set(key, run);
    return run;
  };
}

/** Undoing a piece convicts it if the test then passes, and clears it if the test fails as before. */
async function findCause(
  test: BrokenTest,
  suspects: readonly Suspect[],
  trial: Trial,
): Promise<Suspect | undefined> {
  // Taking out a failing assertion always helps, so the test's own edits are asked last.
  const own = suspects.filter((suspect) => isInOwnFile(suspect, test));
  const code = suspects.filter((suspect) => !isInOwnFile(suspect, test));
  const likely = code.filter(({ clue }) => test.passesOnBase || clue > CLUES.none);

  let involved: Suspect | undefined;
  for (const suspect of likely.slice(0, MAX_SINGLE_UNDOS)) {
    const run = await trial([suspect]);
    if (outcomeOf(run, test.id) === 'passed') return suspect;
    const matters = !failAlike(failureOf(run, test.id), test.failure);
    if (matters && isImplicated(suspect, test)) involved ??= suspect;
  }
  if (involved || !test.passesOnBase) return involved;
  return bisect(test, [...code, ...own], trial);
}

/** With none undone the test fails, and with all it passes. The piece that tips it is a cause. */
async function bisect(
  test: BrokenTest,
  suspects: readonly Suspect[],
  trial: Trial,
): Promise<Suspect | undefined> {
  let [failing, passing] = [0, suspects.length];
  while (passing - failing > 1) {
    const middle = Math.floor((failing + passing) / 2);
    const run = await trial(suspects.slice(0, middle));
    if (outcomeOf(run, test.id) === 'passed') passing = middle;
    else failing = middle;
  }
  return suspects[passing - 1];
}

function isInOwnFile({ path }: Suspect, test: BrokenTest): boolean {
  return path === fileOf(test.id) && isTestFile(path);
}

/** Importing a file runs its top level in every test, so that alone ties it to none. */
function isImplicated(suspect: Suspect, test: BrokenTest): boolean {
  return suspect.clue > CLUES.loaded && !isInOwnFile(suspect, test);
}

/** The test called the suspect, which returned, and then other code of the project raised. */
function failsElsewhere(test: BrokenTest, suspect: Suspect | undefined): boolean {
  return suspect !== undefined && suspect.clue < CLUES.inTraceback && !!lastProjectFrame(test);
}

/** Failures look alike if they end on one line of the project, or are cases of one test. */
function looksAlike(a: BrokenTest, b: BrokenTest): boolean {
  const signatureOf = (test: BrokenTest): string => lastProjectFrame(test) ?? withoutCase(test.id);
  return signatureOf(a) === signatureOf(b);
}

function lastProjectFrame({ failure }: BrokenTest): string | undefined {
  const frame = failure.frames.findLast(({ path }) => !isTestFile(path));
  return frame && `${frame.path}:${frame.line}`;
}
