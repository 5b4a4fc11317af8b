import { writeFile } from 'node:fs/promises';
import type { Finding } from '../../src/core/records/finding.js';
import type { Report } from '../../src/core/records/report.js';
import { analyze } from '../support/analyze.js';
import { type Row, tally } from '../support/table.js';
import type { PackageCase, Plant } from './cases.js';
import { plantFault } from './plant.js';

export interface Trial {
  readonly row: Row;
  readonly passed: boolean;
}

type Place = Pick<Finding, 'path' | 'line'>;

/** The release as it was published. Its suite must run, in the sandbox. */
export async function tryRelease(repository: string, subject: PackageCase): Promise<Trial> {
  const report = await analyzeBranch(repository, 'release');
  const { tests } = report;
  return {
    passed: tests.ran && tests.sandboxed && tests.passed > 0,
    row: {
      Package: `${subject.name} ${subject.older} to ${subject.newer}`,
      Layout: subject.layout,
      Lines: report.files.reduce((sum, file) => sum + file.linesReviewed, 0),
      'Passed / failed / skipped': `${tests.passed} / ${tests.failed} / ${tests.skipped}`,
      Sandboxed: tests.sandboxed ? 'yes' : 'no',
      Status: report.status,
      Findings: tally(report.findings.map((finding) => finding.severity)),
      Fixes: tally(report.fixes.map((fix) => fix.status)),
      Seconds: seconds(report),
    },
  };
}

/** The regression must be proven. Whether it is placed on its own line is only reported. */
export async function tryRegression(repository: string, name: string, plant: Plant) {
  const place = await plantFault(repository, 'regression', plant);
  const report = await analyzeBranch(repository, 'regression');
  const proven = report.findings.filter((finding) => finding.evidence.kind === 'proven');
  const row = plantedRow(name, place, report, proven, `${proven.length} proven`);
  return { passed: proven.length > 0, row } satisfies Trial;
}

/** The fault must be found on its line, and its fix verified. */
export async function tryFixable(repository: string, name: string, plant: Plant) {
  const place = await plantFault(repository, 'fixable', plant);
  const report = await analyzeBranch(repository, 'fixable');
  const found = report.findings.filter((finding) => covers(finding, place));
  const fixes = report.fixes.filter((fix) => found.some(({ id }) => id === fix.findingId));
  const statuses = fixes.map((fix) => fix.status);
  const row = plantedRow(name, place, report, found, `fixes: ${tally(statuses)}`);
  return { passed: statuses.includes('verified'), row } satisfies Trial;
}

function plantedRow(
  name: string,
  place: Place,
  report: Report,
  findings: readonly Finding[],
  outcome: string,
): Row {
  const elsewhere = findings.filter((finding) => !covers(finding, place));
  return {
    Package: name,
    'Planted at': `${place.path}:${place.line}`,
    'Failed tests': report.tests.failed,
    Outcome: outcome,
    'On that line': findings.length - elsewhere.length,
    Elsewhere: elsewhere.map(({ path, line }) => `${path}:${line}`).join(', ') || 'none',
    Seconds: seconds(report),
  };
}

/** Analyzes the branch that is checked out, and saves the report beside the repository. */
async function analyzeBranch(repository: string, branch: string): Promise<Report> {
  const { report, stderr } = await analyze(repository, ['--model', 'none']);
  if (!report) throw new Error(`analyze gave no report on ${repository}:\n${stderr}`);
  await writeFile(`${repository}-${branch}.json`, JSON.stringify(report, null, 2));
  return report;
}

function covers({ path, line, endLine }: Finding, place: Place): boolean {
  return path === place.path && line <= place.line && place.line <= endLine;
}

function seconds(report: Report): number {
  return Math.round(report.timings.total / 1000);
}
