import { z } from 'zod';
import type { TestResult } from '../../../core/ports/tests.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { splitLines } from '../../../core/text/lines.js';
import { describeFailure, type FailureLocations } from '../../results/describe-failure.js';
import { testIdOf } from '../../results/test-run.js';

const failureSchema = z.object({
  kind: z.enum(['assertion', 'exception', 'hang', 'crash', 'setup', 'collection']).optional(),
  message: z.string(),
  output: z.string(),
});

const resultSchema = z.object({
  event: z.literal('result'),
  /** A provisional result counts only if its file never ends, since a retry may change it. */
  provisional: z.boolean().optional(),
  file: z.string().optional(),
  names: z.array(z.string()),
  line: z.int().positive().optional().catch(undefined),
  outcome: z.enum(['passed', 'failed', 'skipped']),
  failure: failureSchema,
});

const eventSchema = z.discriminatedUnion('event', [
  resultSchema,
  z.object({ event: z.enum(['started', 'ended']), file: z.string() }),
  z.object({ event: z.literal('finished') }),
]);

/** What our reporter recorded in one process of a test framework. */
export interface NodeTestSession {
  readonly results: readonly TestResult[];
  readonly started: readonly string[];
  readonly running: readonly string[];
  readonly finished: boolean;
  /** Errors that belong to no file of the repository. */
  readonly strayErrors: readonly string[];
}

/** Parses the reporter's events. Tests can write to that file too, so invalid lines are skipped. */
export function parseSession(text: string, where: FailureLocations): NodeTestSession {
  const events = splitLines(text).flatMap((line) => parseJsonLine(line, eventSchema));
  const filesThat = (name: 'started' | 'ended') =>
    new Set(events.flatMap((each) => (each.event === name ? (where.locate(each.file) ?? []) : [])));
  const [started, ended] = [[...filesThat('started')], filesThat('ended')];
  const all = events.filter((each) => each.event === 'result');
  const open = all.filter(
    ({ provisional, file = '' }) => provisional && !ended.has(where.locate(file) ?? ''),
  );
  const latest = new Map(open.map((each) => [testIdOf(each.file ?? '', each.names), each]));
  const reported = [...all.filter(({ provisional }) => !provisional), ...latest.values()];
  const stray = reported.filter(
    ({ file = '', outcome }) => outcome === 'failed' && !where.locate(file),
  );
  return {
    results: reported.flatMap((each) => resultOf(each, where)),
    started,
    running: started.filter((path) => !ended.has(path)),
    finished: events.some(({ event }) => event === 'finished'),
    strayErrors: stray.map(({ failure }) => failure.output),
  };
}

function resultOf(reported: z.output<typeof resultSchema>, where: FailureLocations): TestResult[] {
  const { file = '', names, line, outcome, failure } = reported;
  const path = where.locate(file);
  if (!path) return [];
  const result = { id: testIdOf(path, names), path, ...(line && { line }), outcome };
  return [outcome === 'failed' ? { ...result, failure: describeFailure(failure, where) } : result];
}
