import picocolors from 'picocolors';
import type { Colors } from 'picocolors/types.js';
import { LOG_LEVELS, type LogEvent, type LogLevel, type LogSink } from '../../../core/ports/log.js';
import type { Stage } from '../../../core/records/report.js';
import { logSafeJson, logSafeText } from '../../../report/log-safe-text.js';
import { formatDuration, STAGE_NAMES } from '../../../report/wording/time-and-tokens.js';
import { createSpinner } from './spinner.js';

export interface TerminalLogOptions {
  readonly stream: NodeJS.WriteStream;
  readonly level: LogLevel;
  readonly format: 'text' | 'json';
  readonly color: boolean;
}

export interface TerminalLog {
  readonly sink: LogSink;
  /** Clears the spinner. Call it before anything else writes to the terminal. */
  close(): void;
}

export function createTerminalLog(options: TerminalLogOptions): TerminalLog {
  const { stream, level, format, color } = options;
  const colors = picocolors.createColors(color);
  const spinnerLog =
    format === 'text' && stream.isTTY ? createSpinnerLog(stream, colors) : undefined;
  return {
    sink(event) {
      if (LOG_LEVELS.indexOf(levelOf(event)) < LOG_LEVELS.indexOf(level)) return;
      if (spinnerLog) spinnerLog.sink(event);
      else stream.write(`${format === 'json' ? toJson(event) : toText(event, colors)}\n`);
    },
    close: () => spinnerLog?.close(),
  };
}

function createSpinnerLog(stream: NodeJS.WriteStream, colors: Colors): TerminalLog {
  const spinner = createSpinner(stream, colors.cyan);
  // This is a list rather than a set, because a stage may be running more than once.
  const running: Stage[] = [];
  let isClosed = false;

  function updateSpinner(event: LogEvent): void {
    if (event.type === 'stage-started') running.push(event.stage);
    if (event.type === 'stage-finished' && running.includes(event.stage)) {
      running.splice(running.indexOf(event.stage), 1);
    }
    const names = [...new Set(running)].map((stage) => STAGE_NAMES[stage]);
    spinner.show(names.length > 0 ? `Running: ${names.join(', ')}` : undefined);
  }

  return {
    sink(event) {
      if (!isClosed && event.type !== 'message') updateSpinner(event);
      if (event.type !== 'stage-started') spinner.printAbove(toText(event, colors));
    },
    close() {
      isClosed = true;
      spinner.show(undefined);
    },
  };
}

function levelOf(event: LogEvent): LogLevel {
  return event.type === 'message' ? event.level : 'info';
}

function toJson(event: LogEvent): string {
  return logSafeJson({ time: new Date().toISOString(), level: levelOf(event), ...event });
}

function toText(event: LogEvent, { dim, red, yellow }: Colors): string {
  if (event.type === 'stage-started') return dim(`Started ${STAGE_NAMES[event.stage]}`);
  if (event.type === 'stage-finished') {
    // There is no check mark, because a stage that failed also finishes.
    return dim(`Finished ${STAGE_NAMES[event.stage]} in ${formatDuration(event.milliseconds)}`);
  }
  const label = {
    debug: dim('debug: '),
    info: '',
    warn: yellow('warning: '),
    error: red('error: '),
  };
  // Continuation lines are indented, so that untrusted text cannot fake a log line.
  return label[event.level] + logSafeText(event.text).trimEnd().replaceAll('\n', '\n  ');
}
