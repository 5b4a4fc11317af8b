import type { ChangedFile } from '../core/change.js';
import type { Finding } from '../core/finding.js';
import { type LineRange, linesOf } from '../core/lines.js';
import type { SourceFile } from '../core/source.js';
import type { TestFailure, TestRun } from '../core/tests.js';
import { quoted } from '../review/prompt.js';
import { definitionAt, outline } from '../syntax/outline.js';
import type { Lab } from './lab.js';
import { failureOf, idsWith, outcomeOf, showsBug, steadily, without } from './outcomes.js';
import { checksSomething, functionOf, objectionTo, overlayOf, withoutTests } from './test-file.js';

export type Reproduction =
  | { readonly kind: 'reproduced'; readonly test: SourceFile; readonly failure: TestFailure }
  /** The test ran the suspected code, and passed. */
  | { readonly kind: 'contradicted' }
  /** The test shows nothing either way. The objection is for its author. */
  | { readonly kind: 'unfit'; readonly objection: string };

export interface Suspicion {
  readonly finding: Finding;
  readonly file: ChangedFile;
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

  // Beside a failing test, a passing one may well pin the bug, and would then block its fix.
  const failing = idsWith(run, 'failed').map(functionOf);
  const passing = without(idsWith(run, 'passed').map(functionOf), failing);
  if (failing.length > 0 && passing.length > 0) {
    test = await withoutTests(test, passing);
    run = await runOnHead(test);
  }

  const failure = failureOf(run, test.path);
  if (!failure) return judgePass(run, suspicion, test);
  const invalid = [failure, ...run.results.flatMap((result) => result.failure ?? [])].find(
    (each) => !showsBug(each, test.path),
  );
  if (invalid) {
    return unfit(`The test fails for a fault of its own.\n${quoted('output', invalid.output)}`);
  }
  if (!(await reaches(run, suspicion, 'function'))) return unfit(neverReached(suspicion));
  return confirm(lab, suspicion, test, failure);
}

function unfit(objection: string): Reproduction {
  return { kind: 'unfit', objection };
}

function neverReached({ finding }: Suspicion): string {
  return `The test never runs line ${finding.line} of ${finding.path}. Call the real code.`;
}

async function judgePass(
  run: TestRun,
  suspicion: Suspicion,
  test: SourceFile,
): Promise<Reproduction> {
  const passed = idsWith(run, 'passed').map(functionOf);
  const checks = await Promise.all(passed.map((name) => checksSomething(test, name)));
  if (!checks.includes(true)) return unfit('No test with an assertion ran.');
  if (!(await reaches(run, suspicion, 'lines'))) return unfit(neverReached(suspicion));
  return { kind: 'contradicted' };
}

/** A bug may be that a line is skipped, so a failing test need only enter the function. */
async function reaches(
  run: TestRun,
  { finding, file }: Suspicion,
  extent: 'lines' | 'function',
): Promise<boolean> {
  const executed = new Set(run.coverage.get(file.path)?.executed);
  const ran = (range: LineRange): boolean => linesOf(range).some((line) => executed.has(line));
  const definition = definitionAt(await outline(file.head), finding.line);
  if (definition?.kind !== 'function') return executed.size > 0;
  // Importing a file runs its `def` lines.
  const isInBody = finding.line >= definition.body.line;
  return extent === 'lines' && isInBody ? ran(finding) : ran(definition.body);
}

/** The failure must repeat and, where the code existed before, be the change's doing. */
async function confirm(
  lab: Lab,
  { finding, file }: Suspicion,
  test: SourceFile,
  failure: TestFailure,
): Promise<Reproduction> {
  const select = [test.path];
  const steady = await steadily(lab, select, 'failed', () => ({
    overlay: overlayOf(test),
    select,
  }));
  if (steady.length === 0)
    return unfit('The test does not fail every time. Make it deterministic.');
  if (!(await existedBefore(file, finding))) return { kind: 'reproduced', test, failure };

  const overlay = [...(await lab.baseOverlay()), ...overlayOf(test)];
  const onBase = await lab.run({ overlay, select });
  const baseFailure = failureOf(onBase, test.path);
  // It cannot even call the old code, so it tests something new, such as a parameter.
  const testsNewCode = baseFailure && !showsBug(baseFailure, test.path);
  const passes =
    outcomeOf(onBase, test.path) === 'passed' &&
    (await steadily(lab, select, 'passed', () => ({ overlay, select }))).length > 0;
  if (testsNewCode || passes) return { kind: 'reproduced', test, failure };
  return unfit('The test also fails without the change. Use an input that worked before it.');
}

async function existedBefore({ base }: ChangedFile, { definition }: Finding): Promise<boolean> {
  if (!base) return false;
  const { definitions } = await outline(base);
  return definition === undefined || definitions.some(({ name }) => name === definition);
}
