import { z } from 'zod';
import type { TestResult } from '../../../core/ports/tests.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { splitLines } from '../../../core/text/lines.js';
import {
  describeFailure,
  type FailureDetails,
  type FailureLocations,
} from '../../results/describe-failure.js';
import { numberDuplicates, type PositionedResult } from '../../results/number-duplicates.js';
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
  position: z.int().optional(),
  outcome: z.enum(['passed', 'failed', 'skipped']),
  failure: failureSchema,
});

const eventSchema = z.discriminatedUnion('event', [
  resultSchema,
  z.object({ event: z.enum(['started', 'paused', 'ended']), file: z.string() }),
  z.object({ event: z.literal('finished') }),
]);

type ReportedResult = Omit<z.output<typeof resultSchema>, 'names' | 'failure'> & {
  readonly names: readonly string[];
  readonly failure: FailureDetails;
};

/** `codecraft_events.cjs` writes these, and they are also made from what a runner prints. */
export type ReportedEvent =
  ReportedResult | Exclude<z.output<typeof eventSchema>, { event: 'result' }>;

/** What happened in one process of a test framework. */
export interface NodeTestSession {
  readonly results: readonly TestResult[];
  /** The files all of whose tests ended. */
  readonly ended: readonly string[];
  /** The files that were running when the process stopped. */
  readonly running: readonly string[];
  readonly finished: boolean;
  /** Errors that belong to no file of the repository. */
  readonly strayErrors: readonly string[];
}

/** Tests can write to the reporter's file too, so invalid lines are skipped. */
export function parseEvents(text: string): ReportedEvent[] {
  return splitLines(text).flatMap((line) => parseJsonLine(line, eventSchema));
}

export function sessionOf(
  events: readonly ReportedEvent[],
  where: FailureLocations,
): NodeTestSession {
  const states = new Map(
    events.flatMap((each) => {
      const path = each.event !== 'result' && 'file' in each && where.locate(each.file);
      return path ? [[path, each.event]] : [];
    }),
  );
  const filesThat = (state: string) => [...states.keys()].filter((it) => states.get(it) === state);
  const all = events.filter((each) => each.event === 'result');
  const open = all.filter(
    ({ provisional, file = '' }) => provisional && states.get(where.locate(file) ?? '') !== 'ended',
  );
  const latest = new Map(open.map((each) => [testIdOf(each.file ?? '', each.names), each]));
  const final = all.filter(({ provisional }) => !provisional);
  const stray = [...final, ...latest.values()].filter(
    ({ file = '', outcome }) => outcome === 'failed' && !where.locate(file),
  );
  return {
    results: [
      ...numberDuplicates(final.flatMap((each) => resultOf(each, where))),
      ...[...latest.values()].flatMap((each) => resultOf(each, where)),
    ],
    ended: filesThat('ended'),
    running: filesThat('started'),
    finished: events.some(({ event }) => event === 'finished'),
    strayErrors: stray.map(({ failure }) => failure.output),
  };
}

function resultOf(reported: ReportedResult, where: FailureLocations): PositionedResult[] {
  const { file = '', names, line, position, outcome, failure } = reported;
  const path = where.locate(file);
  if (!path) return [];
  const result = { id: testIdOf(path, names), path, ...(line && { line }), position, outcome };
  return [outcome === 'failed' ? { ...result, failure: describeFailure(failure, where) } : result];
}
