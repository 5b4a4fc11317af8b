import type { Checkpoint, Differences, Restoration, Saving } from './core/checkpoint.js';
import type { Report } from './core/report.js';
import type { BuildOptions, CheckpointOptions, CodeOptions, MergeOptions, PublishOptions, RehearseOptions, RepairOptions, RunOptions, ScriptOptions } from './entry/options.js';
import type { Format } from './report/formats.js';
export type { ConfigOverrides as Settings } from './config/schema.js';
export type { Build, Plan } from './core/build.js';
export { CodeCraftError } from './core/errors.js';
export type { Category, Evidence, Finding, Severity } from './core/finding.js';
export type { Issue } from './core/issue.js';
export type { LogEvent } from './core/log.js';
export type { PullRequest } from './core/pull-request.js';
export type { Rehearsal } from './core/rehearsal.js';
export type { Repair } from './core/repair.js';
export type { BehaviourChange, ComparisonSummary, Fix, Report, Status } from './core/report.js';
export type { Script } from './core/script.js';
export { exitCode } from './core/verdict.js';
export type { BuildOptions, Checkpoint, CheckpointOptions, CodeOptions, Differences, Format, MergeOptions, PublishOptions, RehearseOptions, RepairOptions, Restoration, RunOptions, Saving, ScriptOptions, };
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
/** The files that `build` would write. */
export declare function plan(prompt: string, options?: BuildOptions): Promise<Report>;
/** A new project that passes its rehearsal, or a verified feature. With no model, a starter. */
export declare function build(prompt: string, options?: BuildOptions): Promise<Report>;
/** Runs a Python or JavaScript file in the sandbox, within limits. */
export declare function run(file: string, options?: ScriptOptions): Promise<Report>;
/** Runs it and, if it fails, repairs it: by rule first, and then by a model. */
export declare function debug(file: string, options?: ScriptOptions): Promise<Report>;
/** Lints, builds, tests, packages, installs and starts a package. It deploys nothing. */
export declare function rehearse(options?: RehearseOptions): Promise<Report>;
/** Saves files as they are now, unless the latest checkpoint holds the same. */
export declare function checkpoint(options?: CheckpointOptions & {
    readonly label?: string;
}): Promise<Saving>;
/** The checkpoints, newest first. */
export declare function history(options?: CheckpointOptions): Promise<Checkpoint[]>;
/** What has changed since a checkpoint, by default the latest, or from it `to` another. */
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
 * repair or a feature. Returns what became of them.
 */
export declare function publish(report: Report, options?: PublishOptions): Promise<Report>;
export declare function render(report: Report, format?: Format, options?: {
    readonly color?: boolean;
    readonly width?: number;
}): Promise<string>;
/** The `codecraft` command, with this process's streams and environment. Returns its exit code. */
export declare function runCli(args: readonly string[]): Promise<number>;
