// Turns the TAP that a runner printed into the events that our reporters write.
import { STALLED_EXIT_CODE } from '../../../workspace/working-copy.js';
import { parseTap, type TapCase } from '../../tap/parse-tap.js';
import type { ReportedEvent } from '../reporters/parse-events.js';
import type { PrintingRun } from './framework.js';

const ERROR_LINE = /^\w*(Error|Exception)\b.*/;
/** A syntax error's file and source are printed above its message. */
const LINES_ABOVE_ERROR = 5;

/** node-tap makes each file a subtest. */
export function parseTapOutput(text: string, { command, locate }: PrintingRun): ReportedEvent[] {
  const report = parseTap(text);
  if (!report) return [];
  const filesIn = (pattern: RegExp) =>
    new Set([...text.matchAll(pattern)].flatMap(([, name = '']) => locate(name) ?? []));
  const closed = filesIn(/^(?:not )?ok \d+ - (.+?)(?: #.*| \{)?$/gm);
  const expired = filesIn(/^\s*expired: "?(.+?)"?$/gm);
  const byFile = new Map<string, TapCase[]>();
  for (const {
    names: [name = '', ...names],
    ...rest
  } of report.cases) {
    const file = locate(name);
    if (file) byFile.set(file, [...(byFile.get(file) ?? []), { ...rest, names }]);
  }

  const events = [...byFile].flatMap(([file, cases]): ReportedEvent[] => {
    if (expired.has(file)) return [hangOf(file), ...resultsOf(file, cases.filter(isTest), '')];
    if (closed.has(file)) return resultsOf(file, cases, command.output);
    // When a file times out, newer versions stop in the middle of another one.
    return expired.size > 0 ? [] : [{ event: 'started', file }];
  });
  // A failure outside every file, such as of a `before` script, leaves the run unfinished.
  const isLost = ({ names: [name = ''], details }: TapCase) => details && !locate(name);
  const hasFinished = !report.problem && !report.cases.some(isLost);
  return [
    ...events,
    ...[...closed].map((file) => ({ event: 'ended', file }) as const),
    ...(hasFinished
      ? [{ event: 'finished' } as const]
      : [...expired].map((file) => ({ event: 'started', file }) as const)),
  ];
}

/** A script that prints no TAP is one test. */
export function parseScriptOutput(text: string, run: PrintingRun): ReportedEvent[] {
  const { exitCode, output, ending } = run.command;
  const [file = ''] = run.files;
  const report = parseTap(text);
  const { cases = [], problem } = report ?? {};
  if (exitCode === STALLED_EXIT_CODE || ending === 'timed-out') {
    const ended = cases.filter(({ details }) => details?.kind !== 'crash');
    return [{ event: 'started', file }, ...resultsOf(file, ended, output)];
  }
  const hasFailed = problem !== undefined || (exitCode !== 0 && !cases.some((it) => it.details));
  const message = problem ? `Its TAP is incomplete: ${problem}` : 'The script exited with an error';
  const error = findError(`${output}\n${text}`, file);
  const whole: TapCase = hasFailed
    ? { names: [], outcome: 'failed', details: { kind: 'crash', message, output, ...error } }
    : { names: [], outcome: report ? 'skipped' : 'passed' };
  const all = hasFailed || cases.length === 0 ? [...cases, whole] : cases;
  return [
    ...all.map((each) => toEvent(file, explainCrash(each, error))),
    { event: 'ended', file },
    { event: 'finished' },
  ];
}

function isTest({ names, details }: TapCase): boolean {
  return names.length > 0 && details?.kind !== 'hang' && details?.kind !== 'crash';
}

function hangOf(file: string): ReportedEvent {
  const message = 'This file was still running at its time limit';
  const details = { kind: 'hang', message, output: '' } as const;
  return toEvent(file, { names: [], outcome: 'failed', details });
}

function resultsOf(file: string, cases: readonly TapCase[], stderr: string): ReportedEvent[] {
  const kind = cases.some(({ names }) => names.length > 0) ? 'crash' : 'collection';
  return cases.map((each) => {
    if (each.names.length > 0 || !each.details) return toEvent(file, each);
    const failure = { message: 'The process exited early', output: '', ...findError(stderr, file) };
    return toEvent(file, { ...each, details: { ...failure, kind } });
  });
}

/** TAP does not say why a process died, but Node prints the error. */
function explainCrash(each: TapCase, error: ReturnType<typeof findError>): TapCase {
  if (each.details?.kind !== 'crash' || !error) return each;
  return {
    ...each,
    details: /^SyntaxError/.test(error.message) ? { ...error, kind: 'collection' } : error,
  };
}

function toEvent(file: string, { names, outcome, details }: TapCase): ReportedEvent {
  const failure = details ?? { message: '', output: '' };
  return { event: 'result', file, names, outcome, failure };
}

/** The printed error that names the file, or else the first. */
function findError(printed: string, file: string) {
  const lines = printed.split('\n');
  const starts = lines.flatMap((line, at) => (ERROR_LINE.test(line) ? at : []));
  const errors = starts.map((start, index) => {
    const isSyntax = lines[start]?.startsWith('SyntaxError');
    const from = isSyntax ? Math.max(0, start - LINES_ABOVE_ERROR) : start;
    return { message: lines[start] ?? '', output: lines.slice(from, starts[index + 1]).join('\n') };
  });
  return errors.find(({ output }) => output.includes(file)) ?? errors[0];
}
