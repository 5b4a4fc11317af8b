import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestFailure } from '../../core/ports/tests.js';
import { describeFailure } from '../results/describe-failure.js';
import { parseStackFrames } from '../results/stack-frames.js';
import type { CargoRun } from './run-cargo.js';
import { type CargoTarget, DOC_TESTS } from './targets.js';

/** The second form is that of Rust before 1.73. */
const PANIC =
  /^thread '.*' (?:\(\d+\) )?panicked at (?:(?<place>[^'\n]+:\d+):\d+:\n(?<message>.*)|'(?<oldMessage>[\s\S]*?)', (?<oldPlace>\S+:\d+):\d+$)/gm;
const BACKTRACE = /^stack backtrace:\n(?: +(?:\d+: |at ).*\n)*(?:note: Some details.*\n)?/gm;
const FRAME = /^ +\d+: (.*)\n +at (.+:\d+):\d+$/gm;
const RUNTIME_ERROR =
  /^(called `|index out of bounds|attempt to |range (start|end) index|byte index|slice index|not (yet )?implemented|internal error)/;

/** Describes a failed test by what it printed. */
export function describeTestFailure(
  run: CargoRun,
  target: CargoTarget,
  printed: string,
): TestFailure {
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
