import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { LogEvent } from '../../../../src/core/ports/log.js';
import {
  createTerminalLog,
  type TerminalLogOptions,
} from '../../../../src/entry/cli/terminal/terminal-log.js';

const EVENTS: readonly LogEvent[] = [
  { type: 'stage-started', stage: 'scan' },
  { type: 'stage-started', stage: 'install' },
  { type: 'message', level: 'debug', text: 'Detail' },
  { type: 'message', level: 'warn', text: 'Careful\n::error::\u001b[2J ##[error]' },
  { type: 'stage-finished', stage: 'scan', milliseconds: 1234 },
];
const WARNING = ['warning: Careful', '  :\\:error::\\u001b[2J ##\\[error]'];

function play(options: Partial<TerminalLogOptions> = {}, terminal = {}) {
  const stream = Object.assign(new PassThrough(), terminal) as unknown as NodeJS.WriteStream;
  const log = createTerminalLog({
    stream,
    level: 'info',
    format: 'text',
    color: false,
    ...options,
  });
  onTestFinished(log.close);
  EVENTS.forEach(log.sink);

  let written = '';
  function output(): string {
    written += stream.read() ?? '';
    return written;
  }
  return { ...log, output, screen: () => output().split('\n').map(asSeen) };
}

/** After a carriage return, a terminal writes over what is there. */
function asSeen(line: string): string {
  return line
    .split('\r')
    .reduce((seen, text) => text + seen.slice(text.length))
    .trimEnd();
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => vi.useRealTimers());

describe('piped', () => {
  it('writes plain lines with control characters escaped', () => {
    expect(play().output().split('\n')).toEqual([
      'Started scanners',
      'Started install',
      ...WARNING,
      'Finished scanners in 1.2 s',
      '',
    ]);
  });

  it('says what is running, and for how long, after each quiet half minute', () => {
    vi.useRealTimers().useFakeTimers();
    const [{ sink, screen }, quiet] = [play(), play({ level: 'warn' })];

    vi.advanceTimersByTime(20_000);
    sink({ type: 'stage-started', stage: 'review' });
    vi.advanceTimersByTime(60_000);
    sink({ type: 'stage-finished', stage: 'review', milliseconds: 1 });
    sink({ type: 'stage-finished', stage: 'install', milliseconds: 1 });
    vi.advanceTimersByTime(60_000);

    expect(screen().filter((line) => line.startsWith('Still'))).toEqual([
      'Still running: install (50 s), reviewers (30 s)',
      'Still running: install (1 min 20 s), reviewers (1 min 0 s)',
    ]);
    expect(quiet.output()).not.toContain('Still');
  });

  it('drops messages below the log level', () => {
    expect(play({ level: 'debug' }).output()).toContain('debug: Detail');
    expect(play({ level: 'warn' }).screen()).toEqual([...WARNING, '']);
    expect(play({ level: 'silent' }).output()).toBe('');
  });
});

describe('on a terminal', () => {
  const terminal = { isTTY: true, columns: 80 };

  it('shows the running stages on a spinner line below the log', () => {
    const { sink, screen } = play({}, terminal);
    expect(screen()).toEqual([...WARNING, 'Finished scanners in 1.2 s', '⠋ Running: install']);

    sink({ type: 'stage-started', stage: 'review' });
    expect(screen().at(-1)).toBe('⠋ Running: install, reviewers');
  });

  it('animates the spinner until it is closed, and then erases it', () => {
    vi.useRealTimers().useFakeTimers();
    const { sink, close, screen } = play({}, terminal);
    vi.advanceTimersToNextTimer();
    expect(screen().at(-1)).toBe('⠙ Running: install');
    vi.advanceTimersByTime(12_000);
    expect(screen().at(-1)).toMatch(/ Running: install \(12 s\)$/);

    close();
    sink({ type: 'stage-started', stage: 'fix' });
    expect(screen().at(-1)).toBe('');
    expect(vi.getTimerCount()).toBe(0);
  });

  it('never lets the spinner line wrap', () => {
    expect(play({}, { isTTY: true, columns: 12 }).screen().at(-1)).toBe('⠋ Running:…');
  });

  it('neither holds the process open nor listens for signals', () => {
    const holds = () => [process.getActiveResourcesInfo(), process.eventNames()];
    const before = holds();

    play({}, terminal);

    expect(holds()).toEqual(before);
  });

  it('writes JSON lines on request', () => {
    const output = play({ format: 'json', level: 'debug', color: true }, terminal).output();

    const lines = output.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(EVENTS);
    expect(output).not.toContain('##[');
  });
});
