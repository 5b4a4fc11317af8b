import type { Stage } from '../records/report.js';
export declare const LOG_LEVELS: readonly ['debug', 'info', 'warn', 'error', 'silent'];
export type LogLevel = (typeof LOG_LEVELS)[number];
export type LogEvent = {
    readonly type: 'message';
    readonly level: Exclude<LogLevel, 'silent'>;
    readonly text: string;
} | {
    readonly type: 'stage-started';
    readonly stage: Stage;
} | {
    readonly type: 'stage-finished';
    readonly stage: Stage;
    readonly milliseconds: number;
};
/** Receives a run's progress, already redacted. The text is otherwise untrusted. */
export type LogSink = (event: LogEvent) => void;
export interface Logger {
    debug(text: string): void;
    info(text: string): void;
    warn(text: string): void;
}
export declare function createLogger(sink: LogSink, redact: (text: string) => string): Logger;
