import { quoted } from '../agent/quoting.js';
import type { TestFailure, TestRun } from '../core/ports/tests.js';
import type { ChangedFile } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import { contains, type LineRange, linesOf, splitLines } from '../core/text/lines.js';
import { encodeSource, type SourceFile } from '../core/text/source.js';
import { belowHeader, definitionAt, outline } from '../syntax/outline.js';
import type { Lab } from './lab.js';
import {
  failAlike,
  failureOf,
  idsWith,
  outcomeOf,
  showsBug,
  steadily,
  without,
} from './outcomes.js';
import { runsAnyOf } from './reach.js';
import { shortfallOf } from './shortfall.js';
import {
  checksSomething,
  functionOf,
  functionsIn,
  objectionTo,
  overlayOf,
  withoutTests,
} from './test-file.js';

const NEW_PARAMETER = /^TypeError: \S+\(\) (got an unexpected keyword|takes .* given)/;

export type Reproduction =
  | { readonly kind: 'reproduced'; readonly test: SourceFile; readonly failure: TestFailure }
  /** The test ran the suspected code, and passed. */
  | { readonly kind: 'contradicted' }
  /** The test fails in the suspected code, yet not steadily or not because of the change. */
  | { readonly kind: 'inconclusive'; readonly objection: string }
  /** The test shows nothing either way. The objection is for its author. */
  | { readonly kind: 'unfit'; readonly objection: string; readonly failsElsewhere?: true };

export interface Suspicion {
  readonly finding: Finding;
  readonly file: ChangedFile;
  /** Other lines of the file that a failing test may run in place of the finding's. */
  readonly alsoAt?: readonly LineRange[];
}

/** Runs a test that was written to fail, and says what it shows. */
export async function reproduce(
  lab: Lab,
  suspicion: Suspicion,
  written: SourceFile,
): Promise<Reproduction> {
  const objection = objectionTo(written);
  if (objection) return unfit(objection);

  const runOnHead = (file: SourceFile): Promise<TestRun> =>
    lab.run({ overlay: overlayOf(file), select: [file.path], coverage: [suspicion.file.path] });
  let test = written;
  let run = await runOnHead(test);

  // One test is judged. Any other may be wrong or pin the bug, and would then block the fix.
  const shown = run.results.find(({ failure }) => failure && showsBug(failure, test.path));
  const others = shown ? without(functionsIn(run), [functionOf(shown.id)]) : [];
  if (others.length > 0) {
    test = await withoutTests(test, others);
    run = await runOnHead(test);
  }

  const failure = failureOf(run, test.path);
  if (!failure && shown) return inconclusive('The test fails only after your other tests.');
  if (!failure) return judgePass(lab, { test, run }, suspicion);
  for (const each of [failure, ...run.results.flatMap((result) => result.failure ?? [])]) {
    if (showsBug(each, test.path) && !(await shortfallOf(lab, each, false))) continue;
    return unfit(`The test fails for a fault of its own.\n${quoted('output', each.output)}`);
  }
  if (!(await reaches(lab, { test, run }, suspicion, 'function'))) {
    return { kind: 'unfit', objection: neverReached(suspicion), failsElsewhere: true };
  }
  return confirm(lab, suspicion, test, failure);
}

function inconclusive(objection: string): Reproduction {
  return { kind: 'inconclusive', objection };
}

function unfit(objection: string): Reproduction {
  return { kind: 'unfit', objection };
}

function neverReached({ finding }: Suspicion): string {
  return `The test never runs line ${finding.line} of ${finding.path}. Call the real code.`;
}

/** A test file, and its run on the head. */
interface Attempt {
  readonly test: SourceFile;
  readonly run: TestRun;
}

async function judgePass(lab: Lab, attempt: Attempt, suspicion: Suspicion): Promise<Reproduction> {
  const { test, run } = attempt;
  const passed = idsWith(run, 'passed').map(functionOf);
  const checks = await Promise.all(passed.map((name) => checksSomething(test, name)));
  if (!checks.includes(true)) return unfit('No test with an assertion ran.');
  if (!(await reaches(lab, attempt, suspicion, 'lines'))) return unfit(neverReached(suspicion));
  return { kind: 'contradicted' };
}

/** A bug may be that a line is skipped, so a failing test need only enter the function. */
async function reaches(
  lab: Lab,
  { test, run }: Attempt,
  { finding, file, alsoAt = [] }: Suspicion,
  extent: 'lines' | 'function',
): Promise<boolean> {
  // A process that crashed leaves its stack, and no coverage.
  const stack = run.results.flatMap(({ failure }) => failure?.frames ?? []);
  const executed = new Set([
    ...(run.coverage.get(file.path)?.executed ?? []),
    ...stack.filter(({ path }) => path === file.path).map(({ line }) => line),
  ]);
  const shape = await outline(file.head);
  const whole = { line: 1, endLine: splitLines(file.head.text).length };
  const lines = [finding, ...alsoAt].flatMap((place) => {
    const definition = definitionAt(shape, place.line);
    const body = definition?.kind === 'function' ? belowHeader(definition) : undefined;
    const isInBody = body !== undefined && place.line >= body.line;
    return linesOf(extent === 'lines' && isInBody ? place : (body ?? whole));
  });
  if (lines.some((line) => executed.has(line))) return true;
  if (run.coverage.has(file.path)) return false;

  const experiment = { overlay: overlayOf(test), select: [test.path] };
  return runsAnyOf(lab, { experiment, run }, [{ file: file.head, lines }]);
}

/** The failure must repeat and, where the code existed before, be the change's doing. */
async function confirm(
  lab: Lab,
  suspicion: Suspicion,
  test: SourceFile,
  failure: TestFailure,
): Promise<Reproduction> {
  const { finding, file } = suspicion;
  const select = [test.path];
  const onHead = () => ({ overlay: overlayOf(test), select });
  if ((await steadily(lab, select, 'failed', onHead)).length === 0) {
    return inconclusive('The test does not fail every time. Make it deterministic.');
  }
  const reproduced = { kind: 'reproduced', test, failure } as const;
  if (!file.base || !(await existedBefore(file.base, finding))) return reproduced;

  // The test imports the module by its new name, if it was renamed.
  const oldCode = { path: file.path, state: encodeSource(file.base) };
  const overlay = [...(await lab.baseOverlay()), oldCode, ...overlayOf(test)];
  const onBase = () => ({ overlay, select, patient: failure.kind === 'hang' });
  const first = await lab.run(onBase());
  const before = failureOf(first, test.path);
  const isTheChange = before
    ? testsNewBehaviour(suspicion, before, failure)
    : outcomeOf(first, test.path) === 'passed' &&
      (await steadily(lab, select, 'passed', onBase)).length > 0;
  if (isTheChange) return reproduced;
  const output = before ? `\n${quoted('output', before.output)}` : '';
  return inconclusive(
    `The test must pass without the change. Use names and an input that worked before it.${output}`,
  );
}

/** The base cannot pass a test of a new parameter or branch. One that it cannot load shows nothing. */
function testsNewBehaviour(
  { finding, file }: Suspicion,
  before: TestFailure,
  after: TestFailure,
): boolean {
  if (before.kind !== 'exception' && before.kind !== 'assertion') return false;
  const isInserted = file.hunks.some(
    ({ base, head }) => base.endLine < base.line && contains(head, finding),
  );
  return NEW_PARAMETER.test(before.message) || (isInserted && !failAlike(before, after));
}

async function existedBefore(base: SourceFile, { definition }: Finding): Promise<boolean> {
  const { definitions } = await outline(base);
  return definition === undefined || definitions.some(({ name }) => name === definition);
}
