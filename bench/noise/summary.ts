import { isPython, isTestFile } from '../../src/core/paths/file-roles.js';
import { countBySeverity, type Finding, isAtLeast } from '../../src/core/records/finding.js';
import type { Row } from '../support/table.js';
import { type ChangedLines, countLines } from './changed-lines.js';
import type { Labels } from './labels.js';
import type { PeerLevels } from './peers.js';

export interface Measurement {
  readonly name: string;
  readonly changed: ChangedLines;
  readonly findings: readonly Finding[];
}

export interface Comparison extends Measurement, PeerLevels {}

export function isSerious({ severity }: Finding): boolean {
  return isAtLeast(severity, 'medium');
}

/** Findings count wherever they are, though only lines of source code count against them. */
export function noiseRow(name: string, measurements: readonly Measurement[]): Row {
  const findings = measurements.flatMap((measurement) => measurement.findings);
  const serious = findings.filter(isSerious);
  const lines = sumLines(measurements, () => true);
  const productLines = sumLines(measurements, (path) => !isTestFile(path));
  const productFindings = serious.filter(({ path }) => !isTestFile(path));
  return {
    Package: name,
    'Changed lines': lines,
    ...countBySeverity(findings),
    'Medium+ per 2,000': rate(serious.length, lines),
    'Lines outside tests': productLines,
    'Medium+ per 2,000 of those': rate(productFindings.length, productLines),
  };
}

export function peerRow(name: string, comparisons: readonly Comparison[]): Row {
  const ours = comparisons.flatMap(({ findings, changed }) =>
    findings.filter(({ path }) => isPython(path) && changed.has(path)),
  );
  const bandit = comparisons.flatMap((comparison) => comparison.bandit);
  const pylint = comparisons.flatMap((comparison) => comparison.pylint);
  return {
    Package: name,
    'Python lines': sumLines(comparisons, isPython),
    CodeCraft: ours.length,
    'CodeCraft medium+': ours.filter(isSerious).length,
    bandit: bandit.length,
    'bandit medium+': bandit.filter((level) => ['MEDIUM', 'HIGH'].includes(level)).length,
    pylint: pylint.length,
    'pylint errors, warnings': pylint.filter((type) => ['error', 'warning'].includes(type)).length,
  };
}

export function describePrecision(measurements: readonly Measurement[], labels: Labels): string {
  const verdicts = measurements.flatMap(({ name, findings }) =>
    findings.filter(isSerious).map(({ id }) => labels[name]?.[id]?.right),
  );
  const labelled = verdicts.filter((verdict) => verdict !== undefined).length;
  const right = verdicts.filter((verdict) => verdict === true).length;
  const share = labelled === 0 ? 'unknown' : `${((100 * right) / labelled).toFixed(0)}%`;
  const counts = `${right} right of ${labelled} model-labelled, ${verdicts.length - labelled} unlabelled`;
  return `Precision at medium or above: ${share} (${counts}).`;
}

function sumLines(measurements: readonly Measurement[], counts: (path: string) => boolean): number {
  return measurements.reduce((sum, { changed }) => sum + countLines(changed, counts), 0);
}

function rate(findings: number, lines: number): string {
  return lines === 0 ? '-' : ((2000 * findings) / lines).toFixed(2);
}
