// The library's public API. Each function loads its code on first use, to keep importing fast.

import type {
  BuildOptions,
  CheckpointOptions,
  CodeOptions,
  RehearseOptions,
  RepairOptions,
  ScriptOptions,
} from './commands/options.js';
import type { Checkpoint, Differences, Restoration, Saving } from './core/records/checkpoint.js';
import type { Command, Report } from './core/records/report.js';
import { withProcessEnv } from './entry/process-env.js';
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

const loadCheckpoints = () => import('./commands/checkpoints/checkpoints.js');

/** Runs the scanners and reviewers. Runs none of the project's code. */
export function review(options: RunOptions = {}): Promise<Report> {
  return runReviewCommand('review', options);
}

/** Reviews a piece of code on its own. The current folder and its settings play no part. */
export async function reviewCode(code: string | Uint8Array, options: CodeOptions): Promise<Report> {
  const { reviewSnippet } = await import('./commands/snippet/review-snippet.js');
  return reviewSnippet(code, withProcessEnv(options));
}

/** Runs the suite, compares the base with the head, and writes tests for uncovered changes. */
export function test(options: RunOptions = {}): Promise<Report> {
  return runReviewCommand('test', options);
}

/** Finds bugs, proves them, and verifies their fixes. */
export function fix(options: RunOptions = {}): Promise<Report> {
  return runReviewCommand('fix', options);
}

/** Does all that `review`, `test` and `fix` do. */
export function analyze(options: RunOptions = {}): Promise<Report> {
  return runReviewCommand('analyze', options);
}

/** Reproduces an issue's bug and verifies a patch. With no model, only lists likely places. */
export async function repair(options: RepairOptions): Promise<Report> {
  const { runRepair } = await import('./commands/repair/repair-command.js');
  return runRepair(withProcessEnv(options));
}

/** Lists the files that `build` would write. */
export async function plan(prompt: string, options: BuildOptions = {}): Promise<Report> {
  const { planOrBuild } = await import('./commands/build/build-command.js');
  return planOrBuild('plan', prompt, withProcessEnv(options));
}

/** Builds a tested new project or a verified feature. With no model, writes a starter project. */
export async function build(prompt: string, options: BuildOptions = {}): Promise<Report> {
  const { planOrBuild } = await import('./commands/build/build-command.js');
  return planOrBuild('build', prompt, withProcessEnv(options));
}

/** Runs a Python or JavaScript file in the sandbox, within limits. */
export async function run(file: string, options: ScriptOptions = {}): Promise<Report> {
  const { runOrDebug } = await import('./commands/debug/script-command.js');
  return runOrDebug('run', file, withProcessEnv(options));
}

/** Runs a script and, if it fails, repairs it: first with built-in rules, then with a model. */
export async function debug(file: string, options: ScriptOptions = {}): Promise<Report> {
  const { runOrDebug } = await import('./commands/debug/script-command.js');
  return runOrDebug('debug', file, withProcessEnv(options));
}

/** Lints, builds, tests, packages, installs and starts a package. It deploys nothing. */
export async function rehearse(options: RehearseOptions = {}): Promise<Report> {
  const { runRehearsal } = await import('./commands/rehearse/rehearse-command.js');
  return runRehearsal(withProcessEnv(options));
}

/** Saves files as they are now, unless the latest checkpoint holds the same. */
export async function checkpoint(
  options: CheckpointOptions & { readonly label?: string } = {},
): Promise<Saving> {
  return (await loadCheckpoints()).createCheckpoint(withProcessEnv(options));
}

/** Lists the checkpoints, newest first. */
export async function history(options: CheckpointOptions = {}): Promise<Checkpoint[]> {
  return (await loadCheckpoints()).listCheckpoints(withProcessEnv(options));
}

/** Compares a checkpoint, by default the latest, with the work tree or with checkpoint `to`. */
export async function diff(
  options: CheckpointOptions & { readonly id?: number; readonly to?: number } = {},
): Promise<Differences> {
  return (await loadCheckpoints()).diffCheckpoint(withProcessEnv(options));
}

/** Puts back a checkpoint's files, by default the latest's, after saving what they replace. */
export async function restore(
  options: CheckpointOptions & { readonly id?: number } = {},
): Promise<Restoration> {
  return (await loadCheckpoints()).restoreFiles(withProcessEnv(options));
}

/**
 * Joins the shards' reports, or takes one stored report, and verifies their fixes again. Give
 * reports, or the files, folders and globs that hold their JSON. The result can be published.
 */
export async function merge(
  reports: readonly (string | Report)[],
  options: MergeOptions = {},
): Promise<Report> {
  const { mergeStoredReports } = await import('./pipeline/shards/merge-reports.js');
  return mergeStoredReports(reports, withProcessEnv(options));
}

/**
 * Posts a pull request's report and pushes its verified fixes, or opens the draft pull request of a
 * repair or a feature. Returns the report with what was posted and pushed.
 */
export async function publish(report: Report, options: PublishOptions = {}): Promise<Report> {
  const { assertNotShard } = await import('./pipeline/shards/shard-option.js');
  assertNotShard(report);
  const { publishToGitHub } = await import('./pipeline/publish-to-github.js');
  return publishToGitHub(report, withProcessEnv(options));
}

export async function render(
  report: Report,
  format: Format = 'text',
  options: { readonly color?: boolean; readonly width?: number } = {},
): Promise<string> {
  const renderer = await import('./report/render.js');
  return renderer.render(report, format, options);
}

/** Runs the `codecraft` command in this process, and returns its exit code. */
export async function runCli(args: readonly string[]): Promise<number> {
  const { main } = await import('./entry/cli/program.js');
  return main(args);
}

async function runReviewCommand(command: Command, options: RunOptions): Promise<Report> {
  const { runReview } = await import('./pipeline/run-review.js');
  return runReview(command, withProcessEnv(options));
}
