import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Report } from '../../src/core/records/report.js';
import { analyze } from '../support/analyze.js';
import { checkOutPin } from './clone.js';
import { fileNameOf, type ScorableRepository } from './manifest.js';
import { timeOwnSuite } from './own-suite.js';

export interface TrialPlan {
  readonly repository: ScorableRepository;
  readonly clone: string;
  readonly ownSuite?: string;
}

export interface TrialOptions {
  readonly out: string;
  readonly resume?: boolean;
  readonly warm?: boolean;
}

export interface Measurements {
  readonly commit: string;
  /** Missing if the command printed none. */
  readonly report?: Report;
  /** The report of a second run, with the cache that the first run filled. */
  readonly warmReport?: Report;
  readonly ownSuiteSeconds?: number;
  /** Files of the commit that the clone lacks. */
  readonly leftOut: readonly string[];
}

export interface RepositoryTrial extends Measurements {
  readonly repository: ScorableRepository;
}

const FLAGS = ['--base', 'main', '--model', 'none'];

/** Saves the measurements and logs in `out`. With `resume`, takes those that are there. */
export async function runTrial(plan: TrialPlan, options: TrialOptions): Promise<RepositoryTrial> {
  const { repository } = plan;
  const stem = join(options.out, fileNameOf(repository));
  const file = `${stem}.json`;
  if (options.resume && existsSync(file)) {
    const saved: Measurements = JSON.parse(await readFile(file, 'utf8'));
    if (hasAllMeasurements(saved, plan, options)) return { ...saved, repository };
  }

  console.error(`Running ${repository.name}`);
  await rm(file, { force: true });
  const scratch = await mkdtemp(join(tmpdir(), 'codecraft-bench-'));
  try {
    // The sandbox's user has to reach the tools in the cache folder.
    await chmod(scratch, 0o755);
    const measurements = await measure(plan, options, { scratch, stem });
    // Renamed into place, so that an interrupted run leaves nothing that looks finished.
    await writeFile(`${file}.draft`, JSON.stringify(measurements, null, 2));
    await rename(`${file}.draft`, file);
    return { ...measurements, repository };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Times are compared only if they were taken together, so one that is missing means a new trial. */
export function hasAllMeasurements(
  saved: Measurements,
  { repository, ownSuite }: Omit<TrialPlan, 'clone'>,
  { warm }: Pick<TrialOptions, 'warm'>,
): boolean {
  if (saved.commit !== repository.commit || !saved.report) return false;
  if (!saved.report.tests.ran) return true;
  return !(warm && !saved.warmReport) && !(ownSuite && saved.ownSuiteSeconds === undefined);
}

async function measure(
  { repository, clone, ownSuite }: TrialPlan,
  { warm }: TrialOptions,
  { scratch, stem }: { readonly scratch: string; readonly stem: string },
): Promise<Measurements> {
  const checkout = join(scratch, 'checkout');
  const leftOut = await checkOutPin(clone, repository, checkout);
  const flags = warm ? [...FLAGS, '--cache-dir', join(scratch, 'cache')] : FLAGS;

  async function analyzeCheckout(log: string, ...more: string[]): Promise<Report | undefined> {
    const { report, stderr } = await analyze(checkout, [...flags, ...more]);
    await writeFile(log, stderr);
    return report;
  }

  const report = await analyzeCheckout(`${stem}.log`);
  const first = { commit: repository.commit, leftOut, report };
  if (!report?.tests.ran) return first;

  const own = ownSuite ? await timeOwnSuite(ownSuite) : undefined;
  if (own) await writeFile(`${stem}.own.log`, own.output);
  if (own && own.seconds === undefined) console.error(`${ownSuite} failed; see ${stem}.own.log`);
  const warmReport = warm ? await analyzeCheckout(`${stem}.warm.log`, '--compare=off') : undefined;
  return { ...first, ownSuiteSeconds: own?.seconds, warmReport };
}
