import { posix } from 'node:path';
import type { TestResult } from '../../core/ports/tests.js';
import { describeToolFailure } from '../results/build-failure.js';
import { describeFailure, type FailureLocations } from '../results/describe-failure.js';
import type { HangCheckedResult } from '../results/hang-limit.js';
import { failedFile, interruptedRun, type RawTestRun } from '../results/test-run.js';

/** What a build tool prints when it cannot run every test. */
export interface StopSigns {
  readonly compileFailure: RegExp;
  /** The JVM that ran the tests ended. */
  readonly crash: RegExp;
}

interface StopContext extends StopSigns {
  /** The test sources that were asked for, and those of them that should have results. */
  readonly chosen: readonly string[];
  readonly expected: readonly string[];
  readonly compileCommand: string;
  readonly where: FailureLocations;
}

const CLASS_HUNG = 'A test in this class was still running at its time limit';
const CLASS_EVENT = /\bRunning (?<started>[\w.]+)|Tests run: .* in (?<ended>[\w.]+)[\w$]*\r?$/gm;

/** The tool stopped early: the code did not compile, or a class hung or ended its JVM. */
export function explainEarlyStop(
  command: HangCheckedResult,
  results: readonly TestResult[],
  context: StopContext,
): RawTestRun {
  const { output } = command;
  if (command.ending === 'timed-out' && !command.hung) return interruptedRun(command, results);
  const hasStopped = command.hung || context.crash.test(output);
  if (!hasStopped && context.compileFailure.test(output)) {
    return compileFailureRun(output, results, context);
  }

  const details = command.hung
    ? ({ kind: 'hang', message: CLASS_HUNG, output: '' } as const)
    : ({ kind: 'crash', message: 'The JVM ended in this class', output, trace: '' } as const);
  const stopped = unfinishedClasses(output).flatMap((name) => fileOf(name, context.chosen) ?? []);
  const failed = stopped.map((path) => failedFile(path, describeFailure(details, context.where)));
  const others = results.filter(({ path }) => !stopped.includes(path));
  return { ending: 'broken', results: [...others, ...failed], output };
}

/** Other modules of the build may have compiled, and run their tests. */
function compileFailureRun(
  output: string,
  results: readonly TestResult[],
  { expected, compileCommand, where }: StopContext,
): RawTestRun {
  const failure = { ...describeToolFailure('build', output, where), command: compileCommand };
  const moduleOf = (path: string) => path.replace(/(^|\/)src\/.*/, '');
  const tested = new Set(results.map(({ path }) => moduleOf(path)));
  const failed = expected
    .filter((path) => !tested.has(moduleOf(path)))
    .map((path) => failedFile(path, failure));
  if (failed.length === 0) return { ending: 'broken', results, failure, output };
  return { ending: 'finished', results: [...results, ...failed], output };
}

function unfinishedClasses(output: string): string[] {
  const running = new Set<string>();
  for (const { groups: { started, ended = '' } = {} } of output.matchAll(CLASS_EVENT)) {
    if (started) running.add(started);
    else running.delete(ended);
  }
  return [...running];
}

/** A Kotlin file's folders need not spell out its package. */
function fileOf(className: string, paths: readonly string[]): string | undefined {
  const stem = className.replaceAll('.', '/');
  const named = paths.filter((path) => posix.parse(path).name === posix.basename(stem));
  return named.find((path) => path.includes(`/${stem}.`)) ?? named[0];
}
