import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report, ReportCommand } from '../../src/core/records/report.js';
import { runCommand } from './analyze.js';

export interface SaveOptions {
  readonly out: string;
  readonly resume?: boolean;
}

export interface TrialPaths {
  /** A folder that is removed after the trial. */
  readonly scratch: string;
  /** Where to check out, inside `scratch`. */
  readonly checkout: string;
  /** The path of the trial's saved files, without an extension. */
  readonly stem: string;
}

interface TrialSteps<Saved> {
  isReusable(saved: Saved): boolean;
  measure(paths: TrialPaths): Promise<Saved>;
}

/** Saves the measurements in `out`, as `name.json`. With `resume`, takes those that are there. */
export async function measureOrResume<Saved>(
  name: string,
  { out, resume }: SaveOptions,
  { isReusable, measure }: TrialSteps<Saved>,
): Promise<Saved> {
  const stem = join(out, name);
  const file = `${stem}.json`;
  if (resume && existsSync(file)) {
    const saved: Saved = JSON.parse(await readFile(file, 'utf8'));
    if (isReusable(saved)) return saved;
  }

  console.error(`Running ${name}`);
  await rm(file, { force: true });
  const scratch = await mkdtemp(join(tmpdir(), 'codecraft-bench-'));
  try {
    // The sandbox's user has to reach the tools in the cache folder.
    await chmod(scratch, 0o755);
    const measurements = await measure({ scratch, checkout: join(scratch, 'checkout'), stem });
    // Renamed into place, so that an interrupted run leaves nothing that looks finished.
    await writeFile(`${file}.draft`, JSON.stringify(measurements, null, 2));
    await rename(`${file}.draft`, file);
    return measurements;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Runs the command against `main` with no model unless `flags` names one. There is no report if it printed none. */
export async function analyzeCheckout(
  checkout: string,
  log: string,
  flags: readonly string[] = [],
  command: ReportCommand = 'analyze',
): Promise<Report | undefined> {
  const { report, stderr } = await runCommand(command, checkout, [
    '--base',
    'main',
    '--model',
    'none',
    ...flags,
  ]);
  await writeFile(log, stderr);
  return report;
}
