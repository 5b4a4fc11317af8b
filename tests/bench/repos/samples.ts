import type { ScorableRepository } from '../../../bench/repos/manifest.js';
import type { RepositoryTrial } from '../../../bench/repos/trial.js';
import type { Report } from '../../../src/core/records/report.js';
import { sampleReport } from '../../support/report.js';

export const SHOP: ScorableRepository = {
  name: 'acme/shop',
  commit: 'c'.repeat(40),
  base: 'b'.repeat(40),
  language: 'python',
  kind: 'application',
  database: false,
  monorepo: false,
  keptAside: false,
  reference: { passed: 200, failed: 3, skipped: 7 },
  note: 'A shop.',
};

/** A run that took 30 s to install and 12 s to test. With no passing test, the suite did not run. */
export function reportWith(passed: number, overrides: Partial<Report> = {}): Report {
  const tests = { ...sampleReport().tests, ran: passed > 0, passed };
  const timings = { total: 50_000, install: 30_000, suite: 12_000 };
  return sampleReport({ tests, timings, ...overrides });
}

export function sampleTrial(overrides: Partial<RepositoryTrial> = {}): RepositoryTrial {
  return {
    repository: SHOP,
    commit: SHOP.commit,
    leftOut: [],
    report: reportWith(200),
    ...overrides,
  };
}
