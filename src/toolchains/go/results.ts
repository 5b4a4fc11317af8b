import type { TestResult } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';
import { describeStop } from '../results/build-failure.js';
import { describeFailure, type FailureDetails, type FailureLocations } from '../results/failure.js';
import { failedFile, idOf } from '../results/results.js';
import type { GoPackage, GoTest } from './events.js';

/** A package's tests as its source has them. */
export interface Declared {
  readonly folder: string;
  readonly files: readonly string[];
  /** In a package with no tests, the result of building it goes by this file's name. */
  readonly firstSource: string;
  /** The file and line of each test function. */
  readonly places: ReadonlyMap<string, { readonly path: string; readonly line: number }>;
}

export interface Verdicts {
  readonly results: readonly TestResult[];
  /** The test functions that need not run again. */
  readonly settled: readonly string[];
  /** A panic or the time limit ended the process, so later tests did not run. */
  readonly isCutShort: boolean;
}

interface Context extends FailureLocations {
  /** What `go` itself printed. */
  readonly stderr: string;
  /** Builds and tests this package alone. */
  readonly command: string;
  readonly limitMs?: number;
}

const TIMED_OUT = /^panic: test timed out after/m;
const PANIC = /^(panic|fatal error): .*/m;
const OUTCOMES = { pass: 'passed', skip: 'skipped' } as const;

export function judgePackage(run: GoPackage, declared: Declared, context: Context): Verdicts {
  const tests = [...run.tests.values()];
  const everything = [...tests.map(({ output }) => output), run.output].join('');
  const hasTimedOut = TIMED_OUT.test(everything);
  const ended = tests.filter(({ state }) => state !== 'running' && state !== 'paused');
  // Go's limit is for the whole package, so a test is to blame only if it used the time itself.
  const hasProgress = ended.some(({ name }) => !name.includes('/'));
  const isToBlame = ({ since }: GoTest) =>
    !hasTimedOut || !hasProgress || run.endedAt - since >= 0.9 * (context.limitMs ?? 0);
  const running = run.state ? tests.filter(({ state }) => state === 'running') : [];
  // A test that panics takes those that run in parallel with it.
  const hasCulprit = ended.some(({ state, output }) => state === 'fail' && PANIC.test(output));
  const stopped = hasCulprit ? [] : running.filter(isToBlame);

  const judged = [...ended, ...stopped];
  const failing = judged.filter(({ state }) => state === 'fail' || state === 'running');
  const results = judged
    .filter(
      (test) => !(failing.includes(test) ? failing : judged).some((inner) => holds(test, inner)),
    )
    .map((test) => resultOf(test, accountOf(test, run, everything), declared, context));

  const isUnexplained = run.state === 'fail' && failing.length === 0 && running.length === 0;
  return {
    results: isUnexplained ? [...results, ...failedFiles(run, declared, context)] : results,
    settled: judged.map(({ name }) => name).filter((name) => !name.includes('/')),
    isCutShort:
      !isUnexplained && run.state === 'fail' && (running.length > 0 || PANIC.test(everything)),
  };
}

function holds(outer: GoTest, inner: GoTest): boolean {
  return inner.name.startsWith(`${outer.name}/`);
}

function resultOf(
  test: GoTest,
  account: FailureDetails,
  declared: Declared,
  where: FailureLocations,
): TestResult {
  const names = test.name.split('/');
  const place = declared.places.get(names[0] ?? '') ?? {
    path: declared.files[0] ?? declared.folder,
  };
  const named = { id: idOf(place.path, names), ...place };
  if (test.state === 'pass' || test.state === 'skip')
    return { ...named, outcome: OUTCOMES[test.state] };
  return { ...named, outcome: 'failed', failure: describeFailure(account, where) };
}

function accountOf(test: GoTest, run: GoPackage, everything: string): FailureDetails {
  if (test.state === 'pass' || test.state === 'skip') return { message: '', output: '' };
  if (test.state === 'running') return accountOfStop(test, everything);
  // A subtest's panic is printed after the test around it has ended.
  const outer = [...run.tests.values()].filter((other) => holds(other, test));
  const panicked = [test, ...outer].find(({ output }) => PANIC.test(output));
  const isLast = [...run.tests.values()].findLast(({ state }) => state === 'fail') === test;
  if (panicked && (panicked === test || isLast)) {
    return { kind: 'exception', ...panicIn(panicked.output) };
  }
  // Testify puts its own heading first.
  const said = /^\s+Error:\s+(.+)/m.exec(test.output) ?? /^\s+\S+\.go:\d+: (.+)/m.exec(test.output);
  const first = splitLines(test.output).find((line) => /\.go:\d+/.test(line));
  return {
    kind: 'assertion',
    message: said?.[1] ?? test.output,
    output: test.output,
    trace: first ?? '',
  };
}

function accountOfStop(test: GoTest, everything: string): FailureDetails {
  if (TIMED_OUT.test(everything)) {
    const [name] = test.name.split('/');
    const stack = everything
      .split('\n\n')
      .find(
        (each) =>
          /^goroutine /.test(each) && new RegExp(`\\.${name?.replace(/\W/g, '.')}[.(]`).test(each),
      );
    return { kind: 'hang', message: 'Still running at its time limit', output: stack ?? '' };
  }
  if (PANIC.test(everything)) return { kind: 'crash', ...panicIn(everything) };
  return { kind: 'crash', message: 'The process exited in this test', output: test.output };
}

/** Only the first stack is that of the goroutine that failed. */
function panicIn(text: string): FailureDetails {
  const match = PANIC.exec(text);
  const rest = text.slice(match?.index);
  const stack = /^goroutine [\s\S]*?(?=\n\n|$(?![\s\S]))/m.exec(rest)?.[0] ?? '';
  const message = (match?.[0] ?? '').replace(/ \[recovered.*/, '');
  return { message, output: `${message}\n${stack}`, trace: stack };
}

/** The package did not compile, or failed outside its tests. */
function failedFiles(run: GoPackage, declared: Declared, context: Context): TestResult[] {
  const output = run.buildOutput === undefined ? run.output : run.buildOutput || context.stderr;
  const [complaint] = /^\S+\.go:\d+.*/m.exec(output) ?? [output.replace(/^(#.*|PASS)\n/gm, '')];
  const account = PANIC.test(output) ? panicIn(output) : { message: complaint, output };
  const kind = run.tests.size > 0 ? 'setup' : 'collection';
  const failure =
    run.buildOutput === undefined
      ? describeFailure({ ...account, kind }, context)
      : { ...describeStop('build', output, context), command: context.command };
  const paths = declared.files.length > 0 ? declared.files : [declared.firstSource];
  return paths.map((path) => failedFile(path, failure));
}
