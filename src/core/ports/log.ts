import type { Stage } from '../records/report.js';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export type LogEvent =
  | { readonly type: 'message'; readonly level: Exclude<LogLevel, 'silent'>; readonly text: string }
  | { readonly type: 'stage-started'; readonly stage: Stage }
  | { readonly type: 'stage-finished'; readonly stage: Stage; readonly milliseconds: number };

/** Receives a run's progress, already redacted. The text is otherwise untrusted. */
export type LogSink = (event: LogEvent) => void;

export interface Logger {
  debug(text: string): void;
  info(text: string): void;
  warn(text: string): void;
}

export function createLogger(sink: LogSink, redact: (text: string) => string): Logger {
  return {
    debug: (text) => sink({ type: 'message', level: 'debug', text: redact(text) }),
    info: (text) => sink({ type: 'message', level: 'info', text: redact(text) }),
    warn: (text) => sink({ type: 'message', level: 'warn', text: redact(text) }),
  };
}
