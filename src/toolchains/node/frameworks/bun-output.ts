// Reads what `bun test` prints. Its JUnit report has no errors' text, nor the files that did not load.
import { stripVTControlCharacters } from 'node:util';
import { splitLines } from '../../../core/text/lines.js';
import type { FailureDetails } from '../../results/describe-failure.js';
import type { ReportedEvent } from '../reporters/parse-events.js';
import type { PrintingRun } from './framework.js';

const RESULT = /^\((pass|fail|skip|todo)\) (.*?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/;
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' } as const;
const UNHANDLED = /^# Unhandled error between tests\n-+\n([\s\S]*?)^-{10,}$/gm;
/** The summary repeats the failed and the skipped tests. */
const SUMMARY = /^\d+ tests? (failed|skipped|todo):$|^ *\d+ pass$/m;
const ERROR_LINE = /^(\w*Error|error)\b.*/m;
const TIMED_OUT = /(Test ".*"|this test|hook) timed out/;

export function parseBunOutput(printed: string, { locate }: PrintingRun): ReportedEvent[] {
  const text = splitLines(stripVTControlCharacters(printed)).join('\n');
  // Bun marks a file's heading on GitHub Actions, which tells it from what the tests print.
  const heading = text.includes('::group::') ? /^::group::(.+):$/gm : /^(\S.*\.[cm]?[jt]sx?):$/gm;
  const headings = [...text.matchAll(heading)].filter(([, name = '']) => locate(name));
  const total = /^ *(\d+) pass$[\s\S]{0,500}^Ran \d+ tests? across/m.exec(text.slice(-10_000));

  const events = headings.flatMap(({ 1: file = '', index }, at): ReportedEvent[] => {
    const next = headings[at + 1];
    const section = text.slice(index, next?.index);
    const [own = ''] = next || !total ? [section] : section.split(SUMMARY);
    const state = { event: next || total ? 'ended' : 'started', file } as const;
    return [...resultsIn(own.replace(/^::.*\n/gm, ''), file), state];
  });
  // Some settings hide the tests that pass.
  const passes = events.filter((each) => each.event === 'result' && each.outcome === 'passed');
  return total && passes.length >= Number(total[1]) ? [...events, { event: 'finished' }] : events;
}

function resultsIn(section: string, file: string): ReportedEvent[] {
  const results: ReportedEvent[] = [];
  const lines = section.replace(UNHANDLED, '').split('\n');
  let start = 0;
  for (const [at, line] of lines.entries()) {
    const [, word, title = ''] = RESULT.exec(line) ?? [];
    if (!word) continue;
    // The error comes before its test's line, and the note on a timeout after it.
    const note = /^\s+\^ /.test(lines[at + 1] ?? '') ? 1 : 0;
    const output = [...lines.slice(start, at), ...lines.slice(at + 1, at + 1 + note)].join('\n');
    start = at + 1 + note;
    const names = title.split(' > ');
    const isHook = word === 'fail' && names.at(-1) === '(unnamed)';
    results.push({
      event: 'result',
      file,
      names: isHook ? names.slice(0, -1) : names,
      outcome: OUTCOMES[word as keyof typeof OUTCOMES],
      failure: failureIn(output, isHook ? 'setup' : undefined),
    });
  }
  const kind = results.length > 0 ? 'exception' : 'collection';
  const unhandled = [...section.matchAll(UNHANDLED)].map(([, output = '']): ReportedEvent => {
    return {
      event: 'result',
      file,
      names: [],
      outcome: 'failed',
      failure: failureIn(output, kind),
    };
  });
  return [...results, ...unhandled];
}

function failureIn(output: string, kind: FailureDetails['kind']): FailureDetails {
  if (TIMED_OUT.test(output)) return { kind: 'hang', message: 'The test timed out', output };
  const error = ERROR_LINE.exec(output);
  const message = error?.[0].replace(/^error/, 'Error') ?? '';
  return { kind, message, output, trace: output.slice(error?.index) };
}
