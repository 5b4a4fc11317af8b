import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure, TestResult } from '../../core/ports/tests.js';
import { describeFailure } from '../results/describe-failure.js';
import { parseStackFrames } from '../results/stack-frames.js';
import { failedFile } from '../results/test-run.js';
import { locateTests } from './locate-tests.js';
import type { LibtestRun } from './parse-output.js';
import type { CargoRun } from './run-cargo.js';
import { type CargoTarget, DOC_TESTS } from './targets.js';

/** A target whose process has ended, and what it printed. */
export interface EndedTarget {
  readonly run: CargoRun;
  readonly target: CargoTarget;
  readonly section: LibtestRun;
  readonly hasHung: boolean;
}

/** The second form is that of Rust before 1.73. */
const PANIC =
  /^thread '.*' (?:\(\d+\) )?panicked at (?:(?<place>[^'\n]+:\d+):\d+:\n(?<message>.*)|'(?<oldMessage>[\s\S]*?)', (?<oldPlace>\S+:\d+):\d+$)/gm;
const BACKTRACE = /^stack backtrace:\n(?: +(?:\d+: |at ).*\n)*(?:note: Some details.*\n)?/gm;
const FRAME = /^ +\d+: (.*)\n +at (.+:\d+):\d+$/gm;
const RUNTIME_ERROR =
  /^(called `|index out of bounds|attempt to |range (start|end) index|byte index|slice index|not (yet )?implemented|internal error)/;
const EXIT_CAUSE = /(fatal runtime error: .*)|\((signal: .*|exit (?:status|code): \d+)\)$/m;

/** The results of a target that reported all its tests, or that has a harness of its own. */
export async function finishedResults(ended: EndedTarget): Promise<TestResult[]> {
  const { target, section, hasHung } = ended;
  const results = await partialResults(ended);
  if (hasHung || (section.hasFailed && !results.some(({ failure }) => failure))) {
    return [...results, failedFile(target.root, describeStop(ended))];
  }
  if (section.hasStarted || section.isDoc) return results;
  return [{ id: target.root, path: target.root, outcome: 'passed' }];
}

/** The reported results, and a failure for the `culprit`. `names` are all of the run's tests. */
export async function partialResults(
  ended: EndedTarget,
  names: readonly string[] = [...ended.section.tests.keys()],
  culprit?: string,
): Promise<TestResult[]> {
  const { run, target, section } = ended;
  return [...(await locateTests(run, target, names))].flatMap(([name, location]): TestResult[] => {
    if (name === culprit) return [{ ...location, outcome: 'failed', failure: describeStop(ended) }];
    const { outcome, output = '' } = section.tests.get(name) ?? {};
    if (outcome !== 'failed') return outcome ? [{ ...location, outcome }] : [];
    return [{ ...location, outcome, failure: describeTestFailure(run, target, output) }];
  });
}

function describeStop({ run, section, hasHung }: EndedTarget): TestFailure {
  const where = run.locationsFrom(run.folder);
  if (hasHung) {
    const message = 'Still running at its time limit';
    return describeFailure({ kind: 'hang', message, output: '' }, where);
  }
  const [, fatal, status = 'it exited in this test'] = EXIT_CAUSE.exec(section.output) ?? [];
  const output = section.output.replace(/^( +Running .*|test .* \.\.\. (ok|ignored.*))\n/gm, '');
  const message = `The process ended: ${fatal ?? status}`;
  return describeFailure({ kind: 'crash', message, output }, where);
}

/** Describes a failed test by what it printed. */
function describeTestFailure(run: CargoRun, target: CargoTarget, printed: string): TestFailure {
  const where = run.locationsFrom(run.folder);
  const panic = [...printed.matchAll(PANIC)].at(-1);
  const output = printed.replace(BACKTRACE, '');
  if (!panic?.groups) {
    // The test returned an error, did not panic as it should, or is a doc test that does not compile.
    const message = /^(?:Error: |error\b|note: (?=test did)).*/m.exec(printed)?.[0] ?? printed;
    const kind = message.startsWith('Error: ') ? 'exception' : 'assertion';
    return describeFailure({ kind, message, output }, where);
  }

  const { oldMessage = '', oldPlace = '', message = oldMessage, place = oldPlace } = panic.groups;
  const trace = printed.slice(panic.index);
  // The harness calls a test through a closure of the same name, which points at its header.
  const places = [...trace.matchAll(FRAME)].filter(
    ([, name], at, all) => name !== `${all[at - 1]?.[1]}::{{closure}}`,
  );
  // A trace's paths are relative to the package, in which the test runs.
  const { locate } = run.locationsFrom(target.folder);
  const traced = parseStackFrames(places.map(([, , file]) => file).join('\n'), locate);
  const own = parseStackFrames(place, where.locate);
  const frames = target.option === DOC_TESTS || traced.length === 0 ? own : traced;

  const isInTest = frames.length <= 1 || isTestFile(frames.at(-1)?.path ?? '');
  const isError = RUNTIME_ERROR.test(message) || /::(unwrap|expect)_failed$/m.test(trace);
  const isAssertion = message.startsWith('assertion') || (isInTest && !isError);
  const details = isAssertion
    ? ({ kind: 'assertion', message } as const)
    : ({ kind: 'exception', message: `panic: ${message}` } as const);
  return { ...describeFailure({ ...details, output }, where), frames };
}
