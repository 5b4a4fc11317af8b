// The library's public face. The work is loaded on first use, so that importing stays quick.
import type { Command, Report } from './core/report.js';
import type {
  CodeOptions,
  MergeOptions,
  PublishOptions,
  RepairOptions,
  RunOptions,
} from './entry/options.js';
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
export function review(options: RunOptions = {}): Promise<Report> {
  return run('review', options);
}

/** Reviews a piece of code on its own. The current folder and its settings play no part. */
export async function reviewCode(code: string | Uint8Array, options: CodeOptions): Promise<Report> {
  const { reviewAlone } = await import('./entry/code.js');
  return reviewAlone(code, { ...options });
}

/** The project's suite, the base against the head, and generated tests for the changed lines that it misses. */
export function test(options: RunOptions = {}): Promise<Report> {
  return run('test', options);
}

/** Whatever it takes to find bugs, prove them and verify their fixes. */
export function fix(options: RunOptions = {}): Promise<Report> {
  return run('fix', options);
}

/** Everything. */
export function analyze(options: RunOptions = {}): Promise<Report> {
  return run('analyze', options);
}

/** Finds the bug in an issue, reproduces it, and verifies a patch. With no model, the likely places. */
export async function repair(options: RepairOptions): Promise<Report> {
  const { runRepair } = await import('./entry/repair.js');
  return runRepair({ ...options });
}

/**
 * Joins the shards' reports, or takes one stored report, and verifies their fixes again. Give
 * reports, or the files, folders and globs that hold their JSON. The result can be published.
 */
export async function merge(
  reports: readonly (string | Report)[],
  options: MergeOptions = {},
): Promise<Report> {
  const { mergeStored } = await import('./entry/merge.js');
  return mergeStored(reports, options);
}

/**
 * Posts a pull request's report and pushes its verified fixes, or opens a repair's draft pull
 * request. Returns what became of them.
 */
export async function publish(report: Report, options: PublishOptions = {}): Promise<Report> {
  const { refuseShard } = await import('./entry/shard.js');
  refuseShard(report);
  const { publishToGitHub } = await import('./entry/publish.js');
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

async function run(command: Command, options: RunOptions): Promise<Report> {
  const { runCommand } = await import('./entry/run.js');
  return runCommand(command, options);
}
