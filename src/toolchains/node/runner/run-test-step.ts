// Runs one test command of a package script, and starts it again after a file that ends its process.

import { isWithin } from '../../../core/paths/relative-paths.js';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import type { TestResult } from '../../../core/ports/tests.js';
import { STALLED_EXIT_CODE } from '../../../workspace/working-copy.js';
import { describeToolFailure } from '../../results/build-failure.js';
import { describeFailure, type FailureLocations } from '../../results/describe-failure.js';
import { failedFile, interruptedRun, NO_TESTS, type RawTestRun } from '../../results/test-run.js';
import { FRAMEWORKS, readArguments } from '../frameworks/table.js';
import { ownFiles } from '../package-files.js';
import type { NodeTestSession } from '../reporters/parse-events.js';
import type { TestStep } from '../test-script/script-steps.js';
import { type ChosenFiles, chooseFiles } from './choose-files.js';
import { type PreparedStep, startFramework, type TestScriptRun } from './start-framework.js';
import { readRunnerSettings } from './test-targets.js';

/** Limits how often a run restarts after a file that hung or ended the process. */
const MAX_PROCESSES = 6;
const NO_FILES = /No test files found|No tests found!|did not match any test files/;

export async function runTestStep(
  run: TestScriptRun,
  step: TestStep,
  takesNewFiles: boolean,
): Promise<RawTestRun> {
  const words = await expandWords(run, step);
  if (!Array.isArray(words)) return words;
  const script = readArguments(step.framework, words);
  const { text, choosesFiles } = await readRunnerSettings(step, script, run.copy.read);
  const prepared = { ...step, script, settings: text };
  const chosen = await chooseFiles(run, prepared, { choosesFiles, takesNewFiles });

  const isSingly = FRAMEWORKS[step.framework].takesFiles === 'singly';
  const batches = isSingly ? (chosen.named ?? []).map((path) => [path]) : [chosen.named];
  const runs: RawTestRun[] = [];
  for (const named of batches) {
    runs.push(await runFiles(run, prepared, { ...chosen, named }));
    if (runs.at(-1)?.ending !== 'finished') break;
  }

  const results = runs.flatMap((each) => each.results);
  const paths = new Set(results.map(({ path }) => path));
  for (const path of paths) chosen.seen.add(path);
  // A built copy that runs beside its source may be stale, and must not speak for it.
  const sourceOf = (path: string) =>
    paths.has(chosen.sourceOf(path)) ? path : chosen.sourceOf(path);
  const last = runs.at(-1) ?? NO_TESTS;
  return {
    ...last,
    output: runs.map(({ output }) => output).join('\n'),
    results: results.map((result) => moveResult(result, sourceOf(result.path))),
    completedFiles: last.completedFiles?.map(sourceOf),
  };
}

async function runFiles(
  run: TestScriptRun,
  step: PreparedStep,
  { all, added, named: asked }: ChosenFiles,
): Promise<RawTestRun> {
  const results: TestResult[] = [];
  const completedFiles: string[] = [];
  let named = asked;
  let unloaded: readonly string[] = [];
  for (let processes = 1; named?.length !== 0; processes += 1) {
    const started = await startFramework(run, step, { all, added, named, unloaded });
    const { command, session, where } = started;
    // Vitest also runs a file whose path only contains the one that we named.
    const isNamed = named && step.framework === 'vitest';
    const kept = new Set(isNamed ? named : ownFiles(run.suite.folder, started.files));
    results.push(...session.results.filter(({ path }) => kept.has(path)));
    completedFiles.push(...session.ended.filter((path) => kept.has(path)));
    if (command.ending === 'timed-out') {
      return { ...interruptedRun(command, results), completedFiles };
    }

    const unfinished = session.running.filter((path) => isWithin(run.suite.folder, path));
    results.push(...unfinished.map((path) => unfinishedFileResult(path, command, where)));
    const { output } = command;
    if (hasFinished(step, command, session)) return { ending: 'finished', results, output };
    if (session.finished || unfinished.length === 0 || processes === MAX_PROCESSES) {
      return brokenRun(results, output, where);
    }

    const wanted = new Set(named ?? all);
    const done = new Set([...session.ended, ...session.running]);
    // If a file that was only loaded stopped the process, the next one probably would too.
    const isUnwanted = unfinished.some((path) => !wanted.has(path));
    unloaded = [...unloaded, ...unfinished, ...all.filter((it) => isUnwanted && !wanted.has(it))];
    named = [...wanted].filter((path) => !done.has(path));
  }
  return { ...NO_TESTS, results };
}

/** If there is no result, the framework's settings or a set-up file did not load. */
function brokenRun(
  results: readonly TestResult[],
  output: string,
  where: FailureLocations,
): RawTestRun {
  const failure =
    results.length === 0 ? describeToolFailure('collection', output, where) : undefined;
  return { ending: 'broken', results, output, failure };
}

/** Globs are expanded only now, since an earlier step may have written the files. */
async function expandWords(run: TestScriptRun, step: TestStep): Promise<string[] | RawTestRun> {
  if (!step.expansion) return [...step.words];
  const file = run.copy.scratch('arguments');
  const launch = run.shellStep(step.expansion, [file]);
  const command = await run.copy.run({ ...launch, needsServices: false });
  if (command.exitCode !== 0) return interruptedRun(command, []);
  const words = (await run.copy.read(file)).split('\0').slice(0, -1);
  // `printf` writes one empty word if it is given none.
  return words.join('') === '' ? [] : words;
}

/** A framework that exits with an error but no failed test has broken outside the tests. */
function hasFinished(step: TestStep, command: CommandResult, session: NodeTestSession): boolean {
  const { results, running, finished, strayErrors } = session;
  // Some frameworks tell their reporters nothing if no file matches.
  if (!finished) return results.length + running.length === 0 && NO_FILES.test(command.output);
  // What a runner prints has all of its failures. Its exit code may be for too little coverage.
  if (FRAMEWORKS[step.framework].output) return true;
  // A failed test does not explain an error that belongs to no file.
  const hasFailure =
    running.length > 0 || (strayErrors.length === 0 && results.some(({ failure }) => failure));
  return command.exitCode === 0 || command.exitCode === STALLED_EXIT_CODE || hasFailure;
}

function unfinishedFileResult(
  path: string,
  { exitCode, output }: CommandResult,
  where: FailureLocations,
): TestResult {
  const stop =
    exitCode === STALLED_EXIT_CODE
      ? ({
          kind: 'hang',
          message: 'A test in this file was still running at its time limit',
        } as const)
      : ({ kind: 'crash', message: 'The process ended in this file' } as const);
  return failedFile(path, describeFailure({ ...stop, output, trace: '' }, where));
}

/** The line is that of the built file, so it is dropped. */
function moveResult(result: TestResult, path: string): TestResult {
  if (path === result.path) return result;
  const { line: _, ...rest } = result;
  return { ...rest, path, id: path + result.id.slice(result.path.length) };
}
