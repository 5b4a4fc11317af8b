import type { BuildOptions, CheckpointOptions, CodeOptions, RehearseOptions, RepairOptions, ScriptOptions } from './commands/options.js';
import type { Checkpoint, Differences, Restoration, Saving } from './core/records/checkpoint.js';
import type { Report } from './core/records/report.js';
import type { MergeOptions, PublishOptions, RunOptions } from './pipeline/options.js';
import type { Format } from './report/formats.js';
export type { ConfigOverrides as Settings } from './config/schema.js';
export { CodeCraftError } from './core/errors.js';
export type { LogEvent } from './core/ports/log.js';
export type { Build, Plan } from './core/records/build.js';
export type { Category, Evidence, Finding, Severity } from './core/records/finding.js';
export type { Issue } from './core/records/issue.js';
export type { PullRequest } from './core/records/pull-request.js';
export type { Rehearsal } from './core/records/rehearsal.js';
export type { Repair } from './core/records/repair.js';
export type { BehaviourChange, ComparisonSummary, Fix, Report, Status, } from './core/records/report.js';
export type { Script } from './core/records/script.js';
export { exitCode } from './core/records/verdict.js';
export type { BuildOptions, Checkpoint, CheckpointOptions, CodeOptions, Differences, Format, MergeOptions, PublishOptions, RehearseOptions, RepairOptions, Restoration, RunOptions, Saving, ScriptOptions, };
/** Runs the scanners and reviewers. Runs none of the project's code. */
export declare function review(options?: RunOptions): Promise<Report>;
/** Reviews a piece of code on its own. The current folder and its settings play no part. */
export declare function reviewCode(code: string | Uint8Array, options: CodeOptions): Promise<Report>;
/** Runs the suite, compares the base with the head, and writes tests for uncovered changes. */
export declare function test(options?: RunOptions): Promise<Report>;
/** Finds bugs, proves them, and verifies their fixes. */
export declare function fix(options?: RunOptions): Promise<Report>;
/** Does all that `review`, `test` and `fix` do. */
export declare function analyze(options?: RunOptions): Promise<Report>;
/** Reproduces an issue's bug and verifies a patch. With no model, only lists likely places. */
export declare function repair(options: RepairOptions): Promise<Report>;
/** Lists the files that `build` would write. */
export declare function plan(prompt: string, options?: BuildOptions): Promise<Report>;
/** Builds a tested new project or a verified feature. With no model, writes a starter project. */
export declare function build(prompt: string, options?: BuildOptions): Promise<Report>;
/** Runs a Python or JavaScript file in the sandbox, within limits. */
export declare function run(file: string, options?: ScriptOptions): Promise<Report>;
/** Runs a script and, if it fails, repairs it: first with built-in rules, then with a model. */
export declare function debug(file: string, options?: ScriptOptions): Promise<Report>;
/** Lints, builds, tests, packages, installs and starts a package. It deploys nothing. */
export declare function rehearse(options?: RehearseOptions): Promise<Report>;
/** Saves files as they are now, unless the latest checkpoint holds the same. */
export declare function checkpoint(options?: CheckpointOptions & {
    readonly label?: string;
}): Promise<Saving>;
/** Lists the checkpoints, newest first. */
export declare function history(options?: CheckpointOptions): Promise<Checkpoint[]>;
/** Compares a checkpoint, by default the latest, with the work tree or with checkpoint `to`. */
export declare function diff(options?: CheckpointOptions & {
    readonly id?: number;
    readonly to?: number;
}): Promise<Differences>;
/** Puts back a checkpoint's files, by default the latest's, after saving what they replace. */
export declare function restore(options?: CheckpointOptions & {
    readonly id?: number;
}): Promise<Restoration>;
/**
 * Joins the shards' reports, or takes one stored report, and verifies their fixes again. Give
 * reports, or the files, folders and globs that hold their JSON. The result can be published.
 */
export declare function merge(reports: readonly (string | Report)[], options?: MergeOptions): Promise<Report>;
/**
 * Posts a pull request's report and pushes its verified fixes, or opens the draft pull request of a
 * repair or a feature. Returns the report with what was posted and pushed.
 */
export declare function publish(report: Report, options?: PublishOptions): Promise<Report>;
export declare function render(report: Report, format?: Format, options?: {
    readonly color?: boolean;
    readonly width?: number;
}): Promise<string>;
/** Runs the `codecraft` command in this process, and returns its exit code. */
export declare function runCli(args: readonly string[]): Promise<number>;
