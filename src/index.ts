// The library's public face. The work is loaded on first use, so that importing stays quick.

import type { Checkpoint, Differences, Restoration, Saving } from './core/records/checkpoint.js';
import type { Command, Report } from './core/records/report.js';
import type {
  BuildOptions,
  CheckpointOptions,
  CodeOptions,
  MergeOptions,
  PublishOptions,
  RehearseOptions,
  RepairOptions,
  RunOptions,
  ScriptOptions,
} from './pipeline/options.js';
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
export type {
  BehaviourChange,
  ComparisonSummary,
  Fix,
  Report,
  Status,
} from './core/records/report.js';
export type { Script } from './core/records/script.js';
export { exitCode } from './core/records/verdict.js';
export type {
  BuildOptions,
  Checkpoint,
  CheckpointOptions,
  CodeOptions,
  Differences,
  Format,
  MergeOptions,
  PublishOptions,
  RehearseOptions,
  RepairOptions,
  Restoration,
  RunOptions,
  Saving,
  ScriptOptions,
};

/** Scanners and reviewers. Runs none of the project's code. */
export function review(options: RunOptions = {}): Promise<Report> {
  return check('review', options);
}

/** Reviews a piece of code on its own. The current folder and its settings play no part. */
export async function reviewCode(code: string | Uint8Array, options: CodeOptions): Promise<Report> {
  const { reviewSnippet } = await import('./commands/snippet/review-snippet.js');
  return reviewSnippet(code, { ...options });
}

/** The project's suite, the base against the head, and generated tests for the changed lines that it misses. */
export function test(options: RunOptions = {}): Promise<Report> {
  return check('test', options);
}

/** Whatever it takes to find bugs, prove them and verify their fixes. */
export function fix(options: RunOptions = {}): Promise<Report> {
  return check('fix', options);
}

/** Everything. */
export function analyze(options: RunOptions = {}): Promise<Report> {
  return check('analyze', options);
}

/** Finds the bug in an issue, reproduces it, and verifies a patch. With no model, the likely places. */
export async function repair(options: RepairOptions): Promise<Report> {
  const { runRepair } = await import('./commands/repair/repair-command.js');
  return runRepair({ ...options });
}

/** The files that `build` would write. */
export async function plan(prompt: string, options: BuildOptions = {}): Promise<Report> {
  return (await import('./commands/build/build-command.js')).planOrBuild('plan', prompt, {
    ...options,
  });
}

/** A new project that passes its rehearsal, or a verified feature. With no model, a starter. */
export async function build(prompt: string, options: BuildOptions = {}): Promise<Report> {
  return (await import('./commands/build/build-command.js')).planOrBuild('build', prompt, {
    ...options,
  });
}

/** Runs a Python or JavaScript file in the sandbox, within limits. */
export async function run(file: string, options: ScriptOptions = {}): Promise<Report> {
  return (await import('./commands/debug/script-command.js')).runOrDebug('run', file, options);
}

/** Runs it and, if it fails, repairs it: by rule first, and then by a model. */
export async function debug(file: string, options: ScriptOptions = {}): Promise<Report> {
  return (await import('./commands/debug/script-command.js')).runOrDebug('debug', file, options);
}

/** Lints, builds, tests, packages, installs and starts a package. It deploys nothing. */
export async function rehearse(options: RehearseOptions = {}): Promise<Report> {
  return (await import('./commands/rehearse/rehearse-command.js')).runRehearsal(options);
}

/** Saves files as they are now, unless the latest checkpoint holds the same. */
export async function checkpoint(
  options: CheckpointOptions & { readonly label?: string } = {},
): Promise<Saving> {
  return (await import('./commands/checkpoints/checkpoints.js')).checkpoint(options);
}

/** The checkpoints, newest first. */
export async function history(options: CheckpointOptions = {}): Promise<Checkpoint[]> {
  return (await import('./commands/checkpoints/checkpoints.js')).history(options);
}

/** What has changed since a checkpoint, by default the latest, or from it `to` another. */
export async function diff(
  options: CheckpointOptions & { readonly id?: number; readonly to?: number } = {},
): Promise<Differences> {
  return (await import('./commands/checkpoints/checkpoints.js')).diff(options);
}

/** Puts back a checkpoint's files, by default the latest's, after saving what they replace. */
export async function restore(
  options: CheckpointOptions & { readonly id?: number } = {},
): Promise<Restoration> {
  return (await import('./commands/checkpoints/checkpoints.js')).restore(options);
}

/**
 * Joins the shards' reports, or takes one stored report, and verifies their fixes again. Give
 * reports, or the files, folders and globs that hold their JSON. The result can be published.
 */
export async function merge(
  reports: readonly (string | Report)[],
  options: MergeOptions = {},
): Promise<Report> {
  const { mergeStoredReports } = await import('./pipeline/shards/merge-stored-reports.js');
  return mergeStoredReports(reports, options);
}

/**
 * Posts a pull request's report and pushes its verified fixes, or opens the draft pull request of a
 * repair or a feature. Returns what became of them.
 */
export async function publish(report: Report, options: PublishOptions = {}): Promise<Report> {
  const { assertNotShard } = await import('./pipeline/shards/shard-option.js');
  assertNotShard(report);
  const { publishToGitHub } = await import('./pipeline/publish-to-github.js');
  return publishToGitHub(report, options);
}

export async function render(
  report: Report,
  format: Format = 'text',
  options: { readonly color?: boolean; readonly width?: number } = {},
): Promise<string> {
  const renderer = await import('./report/render.js');
  return renderer.render(report, format, options);
}

/** The `codecraft` command, with this process's streams and environment. Returns its exit code. */
export async function runCli(args: readonly string[]): Promise<number> {
  const { main } = await import('./entry/cli/program.js');
  return main(args);
}

async function check(command: Command, options: RunOptions): Promise<Report> {
  const { runReview } = await import('./pipeline/run-review.js');
  return runReview(command, options);
}
