import { quoteUntrusted } from '../../agent/prompt-text.js';
import type { TestFailure, TestRun } from '../../core/ports/tests.js';
import type { ChangedFile } from '../../core/records/change.js';
import type { Finding, ProvenEvidence } from '../../core/records/finding.js';
import { listSome } from '../../core/text/format.js';
import { type LineRange, lineNumbers, splitLines } from '../../core/text/lines.js';
import { encodeSource, type SourceFile } from '../../core/text/source.js';
import type { CodeAccess } from '../../review/tools/code-access.js';
import { bodyBelowHeader, definitionAt, outline } from '../../syntax/outline.js';
import { explainByEnvironment } from '../environment/explain-failure.js';
import { runsAnyOf } from '../probes/run-probes.js';
import {
  failureOf,
  idsWith,
  outcomeOf,
  showsBug,
  type TestOutcome,
  without,
} from '../test-outcomes.js';
import { REQUIRED_RUNS, type TestedProject, type TestRunOptions } from '../tested-project.js';
import { existedBefore, isPromised, lacksNewName, testsNewBehaviour } from './failure-on-base.js';
import {
  definitionNameOf,
  findTestFileProblem,
  hasAssertion,
  overlayOf,
  testNamesIn,
  withoutTests,
} from './test-file.js';

export type Reproduction =
  | {
      readonly kind: 'reproduced';
      readonly evidence: ProvenEvidence;
      /** Set if the test fails on the base too, and counts because of these words. */
      readonly promise?: string;
      /** The test cannot run on the base, so no run shows that the bug is new. */
      readonly usesNewName?: true;
    }
  /** The test ran the suspected code, and passed. */
  | { readonly kind: 'contradicted' }
  /** The test fails in the suspected code, but not consistently or not because of the change. */
  | { readonly kind: 'inconclusive'; readonly objection: string }
  /** The test shows nothing either way. The objection is for the model that wrote it. */
  | { readonly kind: 'unusable'; readonly objection: string; readonly failsElsewhere?: true };

/** Whether a test must run the suspected lines themselves, or only enter their function. */
type Extent = 'lines' | 'function';

export interface SuspectedBug {
  readonly finding: Finding;
  readonly file: ChangedFile;
  /** Other lines of the file that a failing test may run in place of the finding's. */
  readonly relatedLines?: readonly LineRange[];
  /** Words in which the change's author is said to promise what the test expects. */
  readonly promise?: string;
}

/** Runs a test that was written to fail, and says what it shows. */
export async function checkReproduction(
  project: TestedProject,
  bug: SuspectedBug,
  written: SourceFile,
  access: CodeAccess,
): Promise<Reproduction> {
  const objection = findTestFileProblem(written);
  if (objection) return unusable(objection);

  const runOnHead = (file: SourceFile): Promise<TestRun> =>
    project.run({ overlay: overlayOf(file), select: [file.path], coverage: [bug.file.path] });
  let test = written;
  let run = await runOnHead(test);

  // Only one test is kept. Another may be wrong or assert the bug, and would then block the fix.
  const shown = run.results.find(({ failure }) => failure && showsBug(failure, test.path));
  const others = shown ? without(testNamesIn(run), [definitionNameOf(shown.id)]) : [];
  if (others.length > 0) {
    test = await withoutTests(test, others);
    run = await runOnHead(test);
  }

  const reaches = (extent: Extent) => runsSuspectedCode(project, test, run, bug, extent);
  const neverReached = `The test never runs line ${bug.finding.line} of ${bug.finding.path}. Call the real code.`;
  const failure = failureOf(run, test.path);
  if (!failure && shown) return inconclusive('The test fails only after your other tests.');
  if (!failure) {
    const passed = idsWith(run, 'passed').map(definitionNameOf);
    const checks = await Promise.all(passed.map((name) => hasAssertion(test, name)));
    if (!checks.includes(true)) return unusable(explainNoAssertion(run));
    return (await reaches('lines')) ? { kind: 'contradicted' } : unusable(neverReached);
  }
  for (const each of [failure, ...run.results.flatMap((result) => result.failure ?? [])]) {
    if (showsBug(each, test.path) && !(await explainByEnvironment(project, each, false))) continue;
    return unusable(
      `The test fails for a fault of its own.\n${quoteUntrusted('output', each.output)}`,
    );
  }
  if (!(await reaches('function'))) {
    return { kind: 'unusable', objection: neverReached, failsElsewhere: true };
  }
  // The output becomes evidence, which other agents read.
  return confirmFailure(project, bug, test, {
    ...failure,
    output: await access.filterOutput(failure.output),
  });
}

function explainNoAssertion(run: TestRun): string {
  const [passed, skipped] = [idsWith(run, 'passed'), idsWith(run, 'skipped')];
  const what = [
    passed.length > 0 && `${listSome(passed)} passed, and has no assertion in its own body.`,
    skipped.length > 0 && `${listSome(skipped)} was skipped.`,
    run.results.length === 0 && 'The runner found no test in the file.',
  ];
  return `No test with an assertion ran. ${what.filter(Boolean).join(' ')}\n${quoteUntrusted('output', run.output)}`;
}

function inconclusive(objection: string): Reproduction {
  return { kind: 'inconclusive', objection };
}

function unusable(objection: string): Reproduction {
  return { kind: 'unusable', objection };
}

/** A bug may be that a line is skipped, so a failing test need only enter the `function`. */
async function runsSuspectedCode(
  project: TestedProject,
  test: SourceFile,
  run: TestRun,
  { finding, file, relatedLines = [] }: SuspectedBug,
  extent: Extent,
): Promise<boolean> {
  // A crashed process leaves no coverage, so the lines of its stack trace count too.
  const stack = run.results.flatMap(({ failure }) => failure?.frames ?? []);
  const executed = new Set([
    ...(run.coverage.get(file.path)?.executed ?? []),
    ...stack.filter(({ path }) => path === file.path).map(({ line }) => line),
  ]);
  const fileOutline = await outline(file.head);
  const whole = { line: 1, endLine: splitLines(file.head.text).length };
  const lines = [finding, ...relatedLines].flatMap((place) => {
    const definition = definitionAt(fileOutline, place.line);
    const body = definition?.kind === 'function' ? bodyBelowHeader(definition) : undefined;
    const isInBody = body !== undefined && place.line >= body.line;
    return lineNumbers(extent === 'lines' && isInBody ? place : (body ?? whole));
  });
  if (lines.some((line) => executed.has(line))) return true;
  if (run.coverage.has(file.path)) return false;

  const request = { overlay: overlayOf(test), select: [test.path] };
  return runsAnyOf(project, { request, run }, [{ file: file.head, lines }]);
}

/** The failure must repeat and, where the code existed before, be caused by the change. */
async function confirmFailure(
  project: TestedProject,
  bug: SuspectedBug,
  test: SourceFile,
  failure: TestFailure,
): Promise<Reproduction> {
  const { finding, file } = bug;
  const select = [test.path];
  async function repeats(outcome: TestOutcome, request: TestRunOptions): Promise<boolean> {
    for (let round = 1; round < REQUIRED_RUNS; round += 1) {
      if (outcomeOf(await project.run(request), test.path) !== outcome) return false;
    }
    return true;
  }

  if (!(await repeats('failed', { overlay: overlayOf(test), select }))) {
    return inconclusive('The test does not fail every time. Make it deterministic.');
  }
  const { text, path: testPath } = test;
  const evidence = { kind: 'proven', test: text, testPath, output: failure.output } as const;
  const reproduced = { kind: 'reproduced', evidence } as const;
  if (!file.base || !project.change.base || !(await existedBefore(file.base, finding)))
    return reproduced;

  // The old code goes at the new path, since the test imports a renamed module by its new name.
  const oldCode = { path: file.path, state: encodeSource(file.base) };
  const overlay = [...(await project.baseOverlay()), oldCode, ...overlayOf(test)];
  const onBase = { overlay, select, useFullTimeout: failure.kind === 'hang' };
  const first = await project.run(onBase);
  const before = failureOf(first, test.path);
  const isTheChange = before
    ? testsNewBehaviour(bug, before, failure)
    : outcomeOf(first, test.path) === 'passed' && (await repeats('passed', onBase));
  if (isTheChange) return reproduced;
  if (before && (await lacksNewName(project, test, before, failure)))
    return { ...reproduced, usesNewName: true };
  const { promise } = bug;
  if (before && promise && isPromised(project.change, promise)) return { ...reproduced, promise };
  return refuseFailureOnBase(project, before);
}

function refuseFailureOnBase(
  project: TestedProject,
  before: TestFailure | undefined,
): Reproduction {
  const output = before ? `\n${quoteUntrusted('output', before.output)}` : '';
  const otherwise = project.change.intent
    ? ' If the description, a linked issue or the new docs promise what it expects, quote that exactly in `promise`.'
    : '';
  return inconclusive(
    `The test must pass without the change, or fail there only for lack of a name that the change adds.${otherwise}${output}`,
  );
}
