import { posix } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../../core/group-by.js';
import { isSafeRelativePath } from '../../../core/paths/relative-paths.js';
import type {
  FileCoverage,
  StackFrame,
  TestFailure,
  TestResult,
} from '../../../core/ports/tests.js';
import { type Observation, observationSchema } from '../../../core/records/observations.js';
import { truncate } from '../../../core/text/format.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { splitLines } from '../../../core/text/lines.js';
import { truncateMiddle, withoutRoot } from '../../../workspace/command-output.js';
import { MAX_MESSAGE_LENGTH, MAX_OUTPUT_LENGTH } from '../../results/describe-failure.js';
import { withoutInternalFrames } from './filter-traceback.js';

const line = z.int().positive();
const test = { id: z.string().min(1), path: z.string().min(1), line: line.nullish().catch(null) };

/** An array schema that drops invalid members, such as the line 0 of old coverage.py versions. */
function lenientArray<Member>(member: z.ZodType<Member>) {
  return z
    .array(z.unknown())
    .transform((values) => values.flatMap((value) => member.safeParse(value).data ?? []));
}

const failureSchema = z.object({
  kind: z
    .enum(['assertion', 'exception', 'hang', 'import', 'warning', 'setup', 'collection'])
    .catch('exception'),
  message: z.string().catch(''),
  output: z.string().catch(''),
  frames: lenientArray(
    z.tuple([z.string(), line]).transform(([file, line]) => ({ file, line })),
  ).catch([]),
});

const settingsSchema = z.object({
  event: z.literal('settings'),
  pytest: z.string().max(100),
  testpaths: z.array(z.string()),
  patterns: z.array(z.string()),
});

const eventSchema = z.discriminatedUnion('event', [
  settingsSchema,
  z.object({ event: z.literal('collected'), paths: lenientArray(z.string()) }),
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
    executed: lenientArray(line),
    missed: lenientArray(line),
    byTest: z.record(z.string(), lenientArray(line)).nullish().catch(null),
  }),
  z.object({ event: z.literal('stopped'), failure: failureSchema.nullish().catch(null) }),
  z.object({ event: z.literal('unknown-label'), message: z.string() }),
  z.object({ event: z.literal('observation'), observation: observationSchema }),
  z.object({ event: z.literal('worker') }),
  z.object({ event: z.literal('finished'), results: z.int() }),
]);

type Event = z.output<typeof eventSchema>;
type TestName = Pick<TestResult, 'id' | 'path' | 'line'>;

/** What one pytest process reported, together with its workers. */
export interface PytestEvents {
  readonly settings?: z.output<typeof settingsSchema>;
  readonly testFiles: readonly string[];
  readonly results: readonly TestResult[];
  /** The error of each label in a Django or unittest command that names nothing in the project. */
  readonly unknownLabels: readonly string[];
  readonly hasWorkers: boolean;
  /** The test that started and never ended. It is absent if pytest itself stopped, or had workers. */
  readonly running?: TestName;
  readonly coverage: ReadonlyMap<string, FileCoverage>;
  readonly observations: readonly Observation[];
  /** Pytest ran to its end, and every result could be read. */
  readonly finished: boolean;
  /** What stopped pytest, or why its results cannot be trusted. */
  readonly failure?: TestFailure;
}

/** Parses our plugin's event stream. Tests can write to it too, so invalid lines are skipped. */
export function parseSession(text: string, root: string): PytestEvents {
  const events = splitLines(text).flatMap((line) => parseJsonLine(line, eventSchema));

  function all<Name extends Event['event']>(name: Name) {
    return events.filter((event): event is Extract<Event, { event: Name }> => event.event === name);
  }

  const processes = 1 + all('worker').length;
  const last = events.findLast(({ event }) => event === 'started' || event === 'result');
  const results = all('result')
    .filter(({ path }) => isSafeRelativePath(path))
    .map((result) => ({
      ...nameOf(result),
      outcome: result.outcome,
      ...(result.failure && { failure: failureOf(result.failure, root) }),
    }));
  const running =
    processes === 1 && last?.event === 'started' && isSafeRelativePath(last.path)
      ? nameOf(last)
      : undefined;
  const stop = all('stopped').at(-1);
  const ends = all('finished').slice(-processes);
  const hasEnded = ends.length === processes;
  const sent = ends.reduce((sum, end) => sum + end.results, 0);
  const failure = stop
    ? stop.failure && failureOfStop(failureOf(stop.failure, root), running)
    : hasEnded && failureOfLostResults(all('started'), all('result'), sent);
  return {
    settings: all('settings')[0],
    testFiles: [...new Set(all('collected').flatMap(({ paths }) => paths))].filter(
      isSafeRelativePath,
    ),
    results,
    unknownLabels: all('unknown-label').map(({ message }) => truncate(message, MAX_MESSAGE_LENGTH)),
    hasWorkers: processes > 1,
    running: stop ? undefined : running,
    coverage: mergeCoverage(all('coverage'), processes),
    observations: all('observation').map(({ observation }) => observation),
    finished: hasEnded && !stop && !failure,
    ...(failure && { failure }),
  };
}

/** A file's coverage is known only if every process has reported it. */
function mergeCoverage(events: Extract<Event, { event: 'coverage' }>[], processes: number) {
  const sorted = (lines: number[]) => [...new Set(lines)].sort((a, b) => a - b);
  const coverage = new Map<string, FileCoverage>();
  for (const [path, parts] of groupBy(events, (event) => event.path)) {
    if (parts.length < processes) continue;
    const executed = new Set(sorted(parts.flatMap((part) => part.executed)));
    const missed = sorted(parts.flatMap((part) => part.missed)).filter((it) => !executed.has(it));
    const tests = groupBy(
      parts.flatMap((part) => Object.entries(part.byTest ?? {})),
      ([id]) => id,
    );
    const byTest = [...tests].map(([id, runs]) => [id, sorted(runs.flatMap(([, lines]) => lines))]);
    coverage.set(path, {
      executed: [...executed],
      missed,
      ...(tests.size > 0 && { byTest: Object.fromEntries(byTest) }),
    });
  }
  return coverage;
}

function failureOfStop(failure: TestFailure, running: TestName | undefined): TestFailure {
  if (!running) return failure;
  return { ...failure, output: `pytest stopped during ${running.id}.\n${failure.output}` };
}

/** A result that is unreadable or outside the repository may be a failure, so it breaks the run. */
function failureOfLostResults(
  started: readonly { id: string }[],
  results: readonly Pick<TestResult, 'id' | 'path' | 'outcome'>[],
  sent: number,
): TestFailure | undefined {
  const ended = new Set(results.map(({ id }) => id));
  const unread = started.find(({ id }) => !ended.has(id));
  const outside = results.find(
    ({ path, outcome }) => outcome === 'failed' && !isSafeRelativePath(path),
  );
  if (!unread && !outside && results.length >= sent) return undefined;
  const text = outside
    ? `${outside.id} failed, and is outside the repository`
    : `The result of ${unread?.id ?? 'a test'} could not be read`;
  const message = truncate(text, MAX_MESSAGE_LENGTH);
  return { kind: 'collection', message, output: message, frames: [] };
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
    message: truncate(message, MAX_MESSAGE_LENGTH),
    output: truncateMiddle(
      withoutInternalFrames(withoutRoot(failure.output, root)),
      MAX_OUTPUT_LENGTH,
    ),
    frames: failure.frames.flatMap(({ file, line }) => frameAt(file, line, root)),
  };
}

function frameAt(file: string, line: number, root: string): StackFrame[] {
  // Generated code has names such as `<string>`.
  if (line < 1 || !posix.isAbsolute(file)) return [];
  const path = posix.relative(root, file);
  return isSafeRelativePath(path) ? [{ path, line }] : [];
}
