import { posix } from 'node:path';
import { z } from 'zod';
import { recordIn } from '../../core/json.js';
import { splitLines } from '../../core/lines.js';
import type { FileCoverage, StackFrame, TestFailure, TestResult } from '../../core/tests.js';
import { truncate } from '../../core/words.js';
import { isInside } from '../folders.js';
import { cutMiddle, withoutRoot } from '../output.js';
import { withoutMachinery } from './traceback.js';

const MOST_MESSAGE = 300;
const MOST_OUTPUT = 4000;

const line = z.int().positive();
const test = { id: z.string().min(1), path: z.string().min(1), line: line.nullish() };

const failureSchema = z.object({
  kind: z.enum(['assertion', 'exception', 'hang', 'import', 'warning', 'setup', 'collection']),
  message: z.string(),
  output: z.string(),
  frames: z.array(z.tuple([z.string(), z.int().nullable()])),
});

const settingsSchema = z.object({
  event: z.literal('settings'),
  pytest: z.string().max(100),
  testpaths: z.array(z.string()),
  patterns: z.array(z.string()),
});

const eventSchema = z.discriminatedUnion('event', [
  settingsSchema,
  z.object({ event: z.literal('collected'), paths: z.array(z.string()) }),
  z.object({ event: z.literal('started'), ...test }),
  z.object({
    event: z.literal('result'),
    ...test,
    outcome: z.enum(['passed', 'failed', 'skipped']),
    failure: failureSchema.nullish(),
  }),
  z.object({
    event: z.literal('coverage'),
    path: z.string(),
    executed: z.array(line),
    missed: z.array(line),
    byTest: z.record(z.string(), z.array(line)).nullish(),
  }),
  z.object({ event: z.literal('finished') }),
]);

type Event = z.output<typeof eventSchema>;
type TestName = Pick<TestResult, 'id' | 'path' | 'line'>;

/** What one pytest process told us. */
export interface Session {
  readonly settings?: z.output<typeof settingsSchema>;
  /** The files in which it found tests. */
  readonly testFiles: readonly string[];
  readonly results: readonly TestResult[];
  /** The test that started and never ended. */
  readonly running?: TestName;
  readonly coverage: ReadonlyMap<string, FileCoverage>;
  readonly finished: boolean;
}

/** Reads the plugin's stream, which tests can write too. Lines that make no sense are passed over. */
export function parseSession(text: string, root: string): Session {
  const events = splitLines(text).flatMap((line) => recordIn(line, eventSchema));

  function all<Name extends Event['event']>(name: Name) {
    return events.filter((event): event is Extract<Event, { event: Name }> => event.event === name);
  }

  const last = events.findLast(({ event }) => event === 'started' || event === 'result');
  const results = all('result')
    .filter(({ path }) => isInside(path))
    .map((result) => ({
      ...nameOf(result),
      outcome: result.outcome,
      ...(result.failure && { failure: failureOf(result.failure, root) }),
    }));
  return {
    settings: all('settings')[0],
    testFiles: all('collected').flatMap(({ paths }) => paths.filter(isInside)),
    results,
    running: last?.event === 'started' && isInside(last.path) ? nameOf(last) : undefined,
    coverage: new Map(
      all('coverage').map(({ path, executed, missed, byTest }) => [
        path,
        { executed, missed, ...(byTest && { byTest }) },
      ]),
    ),
    finished: all('finished').length > 0,
  };
}

/** The frames in a dump by Python's faulthandler. It lists the main thread last, innermost first. */
export function framesOfDump(dump: string, root: string): StackFrame[] {
  const current = dump.lastIndexOf('Current thread 0x');
  const start = current >= 0 ? current : dump.lastIndexOf('Thread 0x');
  if (start < 0) return [];
  const [stack = ''] = dump.slice(start).split('\n\n');
  const frames = [...stack.matchAll(/^ {2}File "(.+)", line (\d+) in /gm)];
  return frames.flatMap(([, file = '', number]) => frameAt(file, Number(number), root)).reverse();
}

function nameOf({ id, path, line }: { id: string; path: string; line?: number | null }): TestName {
  return line ? { id, path, line } : { id, path };
}

function failureOf(failure: z.output<typeof failureSchema>, root: string): TestFailure {
  const [message = ''] = splitLines(withoutRoot(failure.message, root).trim());
  return {
    kind: failure.kind,
    message: truncate(message, MOST_MESSAGE),
    output: cutMiddle(withoutMachinery(withoutRoot(failure.output, root)), MOST_OUTPUT),
    frames: failure.frames.flatMap(([file, line]) => frameAt(file, line ?? 0, root)),
  };
}

function frameAt(file: string, line: number, root: string): StackFrame[] {
  // Generated code has names such as `<string>`.
  if (line < 1 || !posix.isAbsolute(file)) return [];
  const path = posix.relative(root, file);
  return isInside(path) ? [{ path, line }] : [];
}
