import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Report } from '../../src/core/records/report.js';
import { checkOutPin, fileNameOf } from '../support/clone.js';
import {
  analyzeCheckout,
  measureOrResume,
  type SaveOptions,
  type TrialPaths,
} from '../support/saved-trial.js';
import type { ScorableRepository } from './manifest.js';
import { timeOwnSuite } from './own-suite.js';

export interface TrialPlan {
  readonly repository: ScorableRepository;
  readonly clone: string;
  readonly ownSuite?: string;
}

export interface TrialOptions extends SaveOptions {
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

export async function runTrial(plan: TrialPlan, options: TrialOptions): Promise<RepositoryTrial> {
  const { repository } = plan;
  const measurements = await measureOrResume<Measurements>(fileNameOf(repository), options, {
    isReusable: (saved) => hasAllMeasurements(saved, plan, options),
    measure: (paths) => measure(plan, options, paths),
  });
  return { ...measurements, repository };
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
  { scratch, checkout, stem }: TrialPaths,
): Promise<Measurements> {
  const leftOut = await checkOutPin(clone, repository, checkout);
  const flags = warm ? ['--cache-dir', join(scratch, 'cache')] : [];
  const report = await analyzeCheckout(checkout, `${stem}.log`, flags);
  const first = { commit: repository.commit, leftOut, report };
  if (!report?.tests.ran) return first;

  const own = ownSuite ? await timeOwnSuite(ownSuite) : undefined;
  if (own) await writeFile(`${stem}.own.log`, own.output);
  if (own && own.seconds === undefined) console.error(`${ownSuite} failed; see ${stem}.own.log`);
  const warmReport = warm
    ? await analyzeCheckout(checkout, `${stem}.warm.log`, [...flags, '--compare=off'])
    : undefined;
  return { ...first, ownSuiteSeconds: own?.seconds, warmReport };
}
