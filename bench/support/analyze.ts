import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import type { Report, ReportCommand } from '../../src/core/records/report.js';

const BUILT_BIN = fileURLToPath(new URL('../../dist/entry/bin.js', import.meta.url));
export const BIN = resolve(process.env.CODECRAFT_BIN ?? BUILT_BIN);

export interface Analysis {
  readonly exitCode?: number;
  readonly stderr: string;
  /** Missing if the command printed no JSON. */
  readonly report?: Report;
}

export function analyze(repository: string, flags: readonly string[]): Promise<Analysis> {
  return runCommand('analyze', repository, flags);
}

/** Runs the scanners alone, against `main`. */
export async function review(repository: string): Promise<Report> {
  const flags = ['--base', 'main', '--model', 'none'];
  const { report, stderr } = await runCommand('review', repository, flags);
  if (!report) throw new Error(`review gave no report on ${repository}:\n${stderr}`);
  // A scanner that did not run would pass for a quiet one.
  for (const { path, stage, reason } of report.skipped.filter(({ incomplete }) => incomplete)) {
    console.error(`Incomplete, ${path ?? stage}: ${reason}`);
    process.exitCode = 1;
  }
  return report;
}

/** Runs the built command line, or the one that `CODECRAFT_BIN` names, as a user would. */
export async function runCommand(
  command: ReportCommand,
  repository: string,
  flags: readonly string[],
): Promise<Analysis> {
  const { exitCode, stdout, stderr } = await execa(
    process.execPath,
    [BIN, command, '--format', 'json', ...flags],
    { cwd: repository, stdin: 'ignore', reject: false },
  );
  return { exitCode, stderr, report: parseReport(stdout) };
}

function parseReport(json: string): Report | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
