import picocolors from 'picocolors';
import type { Colors } from 'picocolors/types.js';
import { LOG_LEVELS, type LogEvent, type LogLevel, type LogSink } from '../../../core/ports/log.js';
import { logSafeJson, logSafeText } from '../../../report/log-safe-text.js';
import { formatDuration, STAGE_NAMES } from '../../../report/wording/time-and-tokens.js';
import { trackStages, withSignsOfLife } from '../../running-stages.js';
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
  const isShown = (each: LogLevel) => LOG_LEVELS.indexOf(each) >= LOG_LEVELS.indexOf(level);
  function writeLine(event: LogEvent): void {
    stream.write(`${format === 'json' ? toJson(event) : toText(event, colors)}\n`);
  }
  const hasSpinner = format === 'text' && stream.isTTY;
  const log = hasSpinner ? createSpinnerLog(stream, colors) : withSignsOfLife(writeLine);
  return {
    sink(event) {
      if (isShown(levelOf(event))) log.sink(event);
    },
    close: log.close,
  };
}

function createSpinnerLog(stream: NodeJS.WriteStream, colors: Colors): TerminalLog {
  const spinner = createSpinner(stream, colors.cyan);
  const stages = trackStages();
  let isClosed = false;

  function updateSpinner(event: LogEvent): void {
    stages.note(event);
    spinner.show(stages.describe() ? () => `Running: ${stages.describe()}` : undefined);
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
