import type { Report } from './core/report.js';
import type { CodeOptions, MergeOptions, PublishOptions, RepairOptions, RunOptions } from './entry/options.js';
import type { Format } from './report/formats.js';
export type { ConfigOverrides as Settings } from './config/schema.js';
export { CodeCraftError } from './core/errors.js';
export type { Category, Evidence, Finding, Severity } from './core/finding.js';
export type { Issue } from './core/issue.js';
export type { LogEvent } from './core/log.js';
export type { PullRequest } from './core/pull-request.js';
export type { Repair } from './core/repair.js';
export type { BehaviourChange, ComparisonSummary, Fix, Report, Status } from './core/report.js';
export { exitCode } from './core/verdict.js';
export type { CodeOptions, Format, MergeOptions, PublishOptions, RepairOptions, RunOptions };
/** Scanners and reviewers. Runs none of the project's code. */
export declare function review(options?: RunOptions): Promise<Report>;
/** Reviews a piece of code on its own. The current folder and its settings play no part. */
export declare function reviewCode(code: string | Uint8Array, options: CodeOptions): Promise<Report>;
/** The project's suite, the base against the head, and generated tests for the changed lines that it misses. */
export declare function test(options?: RunOptions): Promise<Report>;
/** Whatever it takes to find bugs, prove them and verify their fixes. */
export declare function fix(options?: RunOptions): Promise<Report>;
/** Everything. */
export declare function analyze(options?: RunOptions): Promise<Report>;
/** Finds the bug in an issue, reproduces it, and verifies a patch. With no model, the likely places. */
export declare function repair(options: RepairOptions): Promise<Report>;
/**
 * Joins the shards' reports, or takes one stored report, and verifies their fixes again. Give
 * reports, or the files, folders and globs that hold their JSON. The result can be published.
 */
export declare function merge(reports: readonly (string | Report)[], options?: MergeOptions): Promise<Report>;
/**
 * Posts a pull request's report and pushes its verified fixes, or opens a repair's draft pull
 * request. Returns what became of them.
 */
export declare function publish(report: Report, options?: PublishOptions): Promise<Report>;
export declare function render(report: Report, format?: Format, options?: {
    readonly color?: boolean;
    readonly width?: number;
}): Promise<string>;
/** The `codecraft` command, with this process's streams and environment. Returns its exit code. */
export declare function runCli(args: readonly string[]): Promise<number>;
