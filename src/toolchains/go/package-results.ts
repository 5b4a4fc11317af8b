import type { TestResult } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';
import { describeToolFailure } from '../results/build-failure.js';
import {
  describeFailure,
  type FailureDetails,
  type FailureLocations,
} from '../results/describe-failure.js';
import { failedFile, testIdOf } from '../results/test-run.js';
import { type GoPackage, type GoTest, parentsOf } from './parse-events.js';

/** The tests that a package's source files declare. */
export interface PackageSource {
  readonly folder: string;
  readonly testFiles: readonly string[];
  /** In a package with no tests, the result of compiling it is reported under this file. */
  readonly firstSource: string;
  readonly testLocations: ReadonlyMap<string, { readonly path: string; readonly line: number }>;
}

export interface PackageResults {
  readonly results: readonly TestResult[];
  /** The test functions that need not run again. */
  readonly finishedTests: readonly string[];
  /** A panic or the time limit ended the process, so later tests did not run. */
  readonly isCutShort: boolean;
  /** The time limit ended it, although no test had hung. */
  readonly needsMoreTime: boolean;
}

interface PackageContext extends FailureLocations {
  /** What `go` itself printed. */
  readonly stderr: string;
  /** The command that builds and tests only this package. */
  readonly command: string;
  readonly limitMs?: number;
}

const TIMED_OUT = /^panic: test timed out after/m;
const PANIC = /^(panic|fatal error): .*/m;
const OUTCOMES = { pass: 'passed', skip: 'skipped' } as const;

export function readPackageResults(
  run: GoPackage,
  source: PackageSource,
  context: PackageContext,
): PackageResults {
  const tests = [...run.tests.values()];
  const allOutput = [...tests.map(({ output }) => output), run.output].join('');
  const hasTimedOut = TIMED_OUT.test(allOutput);
  const ended = tests.filter(({ state }) => state !== 'running' && state !== 'paused');
  const running = run.state ? tests.filter(({ state }) => state === 'running') : [];
  // Go's limit is for the whole package, so a test is to blame only if it used the time itself.
  const hasUsedTime = ({ activeAt }: GoTest) =>
    run.endedAt - activeAt >= 0.9 * (context.limitMs ?? 0);
  // A panic also kills the tests that run in parallel, which are not to blame.
  const hasCulprit = ended.some(({ state, output }) => state === 'fail' && PANIC.test(output));
  const blamed = hasCulprit ? [] : running.filter((test) => !hasTimedOut || hasUsedTime(test));
  const stopped = running.filter((test) =>
    blamed.some((it) => it === test || isParentOf(test, it)),
  );

  const finished = [...ended, ...stopped];
  const failing = finished.filter(isFailing);
  // A test with subtests has a result of its own only if it failed and none of them did.
  const [parents, parentsOfFailing] = [parentNamesOf(finished), parentNamesOf(failing)];
  const results = finished
    .filter((test) => !(isFailing(test) ? parentsOfFailing : parents).has(test.name))
    .map((test) => resultOf(test, failureDetailsOf(test, run, allOutput), source, context));

  const isUnexplained =
    run.state === 'fail' && !hasTimedOut && failing.length + running.length === 0;
  return {
    results: isUnexplained ? [...results, ...failedFiles(run, source, context)] : results,
    finishedTests: finished.map(({ name }) => name).filter((name) => !name.includes('/')),
    isCutShort:
      !isUnexplained && run.state === 'fail' && (running.length > 0 || PANIC.test(allOutput)),
    needsMoreTime: hasTimedOut && blamed.length === 0,
  };
}

function isFailing({ state }: GoTest): boolean {
  return state === 'fail' || state === 'running';
}

function parentNamesOf(tests: readonly GoTest[]): Set<string> {
  return new Set(tests.flatMap(({ name }) => parentsOf(name)));
}

function isParentOf(outer: GoTest, inner: GoTest): boolean {
  return inner.name.startsWith(`${outer.name}/`);
}

function resultOf(
  test: GoTest,
  details: FailureDetails,
  source: PackageSource,
  where: FailureLocations,
): TestResult {
  const names = test.name.split('/');
  const location = source.testLocations.get(names[0] ?? '') ?? {
    path: source.testFiles[0] ?? source.folder,
  };
  const named = { id: testIdOf(location.path, names), ...location };
  if (test.state === 'pass' || test.state === 'skip')
    return { ...named, outcome: OUTCOMES[test.state] };
  return { ...named, outcome: 'failed', failure: describeFailure(details, where) };
}

function failureDetailsOf(test: GoTest, run: GoPackage, allOutput: string): FailureDetails {
  if (test.state === 'pass' || test.state === 'skip') return { message: '', output: '' };
  if (test.state === 'running') return describeUnfinishedTest(test, allOutput);
  // A subtest's panic is printed after the test around it has ended.
  const outer = [...run.tests.values()].filter((other) => isParentOf(other, test));
  const panicked = [test, ...outer].find(({ output }) => PANIC.test(output));
  const isLast = [...run.tests.values()].findLast(({ state }) => state === 'fail') === test;
  if (panicked && (panicked === test || isLast)) {
    return { kind: 'exception', ...panicIn(panicked.output) };
  }
  // Testify prints a heading first, and the message on its `Error:` line.
  const reported =
    /^\s+Error:\s+(.+)/m.exec(test.output) ?? /^\s+\S+\.go:\d+: (.+)/m.exec(test.output);
  const first = splitLines(test.output).find((line) => /\.go:\d+/.test(line));
  return {
    kind: 'assertion',
    message: reported?.[1] ?? test.output,
    output: test.output,
    trace: first ?? '',
  };
}

function describeUnfinishedTest(test: GoTest, allOutput: string): FailureDetails {
  if (TIMED_OUT.test(allOutput)) {
    const [name] = test.name.split('/');
    const stack = allOutput
      .split('\n\n')
      .find(
        (each) =>
          /^goroutine /.test(each) && new RegExp(`\\.${name?.replace(/\W/g, '.')}[.(]`).test(each),
      );
    return { kind: 'hang', message: 'Still running at its time limit', output: stack ?? '' };
  }
  if (PANIC.test(allOutput)) return { kind: 'crash', ...panicIn(allOutput) };
  return { kind: 'crash', message: 'The process exited in this test', output: test.output };
}

/** Reads a panic's message and its first stack, which belongs to the goroutine that failed. */
function panicIn(text: string): FailureDetails {
  const match = PANIC.exec(text);
  const rest = text.slice(match?.index);
  const stack = /^goroutine [\s\S]*?(?=\n\n|$(?![\s\S]))/m.exec(rest)?.[0] ?? '';
  const message = (match?.[0] ?? '').replace(/ \[recovered.*/, '');
  return { message, output: `${message}\n${stack}`, trace: stack };
}

/** The results of a package that did not compile, or that failed outside its tests. */
function failedFiles(run: GoPackage, source: PackageSource, context: PackageContext): TestResult[] {
  const output = run.buildOutput === undefined ? run.output : run.buildOutput || context.stderr;
  const [firstError] = /^\S+\.go:\d+.*/m.exec(output) ?? [output.replace(/^(#.*|PASS)\n/gm, '')];
  const details = PANIC.test(output) ? panicIn(output) : { message: firstError, output };
  const kind = run.tests.size > 0 ? 'setup' : 'collection';
  const failure =
    run.buildOutput === undefined
      ? describeFailure({ ...details, kind }, context)
      : { ...describeToolFailure('build', output, context), command: context.command };
  const paths = source.testFiles.length > 0 ? source.testFiles : [source.firstSource];
  return paths.map((path) => failedFile(path, failure));
}
