import { type Finding, isAtLeast } from '../../src/core/records/finding.js';
import { lineNumbers } from '../../src/core/text/lines.js';
import type { Row } from '../support/table.js';
import type { Pair, PlantedFile } from './cases.js';

export interface Outcome {
  readonly pair: Pair;
  readonly caught: boolean;
  readonly inFault: readonly Finding[];
  readonly falseAlarms: readonly Finding[];
}

export function score(pair: Pair, findings: readonly Finding[]): Outcome {
  const inFault = findings.filter(({ path }) => path === pair.fault.path);
  const falseAlarms = findings
    .filter(({ path }) => path === pair.twin.path)
    .filter(
      ({ category, severity }) => category === pair.category || isAtLeast(severity, 'medium'),
    );
  return { pair, caught: inFault.some((finding) => catches(finding, pair)), inFault, falseAlarms };
}

function catches(finding: Finding, pair: Pair): boolean {
  if (finding.category !== pair.category || !isAtLeast(finding.severity, pair.severity)) {
    return false;
  }
  // A line that was removed again has no place in the head.
  if (pair.history === 'removed') return true;
  return lineNumbers(finding).some((line) => pair.markedLines.includes(line));
}

export function rowsBy(key: 'kind' | 'language', outcomes: readonly Outcome[]): Row[] {
  const groups = [...new Set(outcomes.map(({ pair }) => pair[key]))].sort();
  const rows = groups.map((group) => ({
    [key]: group,
    ...counts(outcomes.filter(({ pair }) => pair[key] === group)),
  }));
  return [...rows, { [key]: 'total', ...counts(outcomes) }];
}

function counts(outcomes: readonly Outcome[]): Row {
  function share(counted: readonly Outcome[]): string {
    return `${counted.length} (${((100 * counted.length) / outcomes.length).toFixed(1)}%)`;
  }
  return {
    pairs: outcomes.length,
    caught: share(outcomes.filter(({ caught }) => caught)),
    'twins flagged': share(outcomes.filter(({ falseAlarms }) => falseAlarms.length > 0)),
  };
}

/** The missed fault and the flagged twin of a pair, each with its code and findings. */
export function describeMisses({ pair, caught, inFault, falseAlarms }: Outcome): string[] {
  const subject = `${pair.language} ${pair.kind}`;
  const wanted = `${pair.category}, ${pair.severity} or above, line ${pair.markedLines.join(' or ')}`;
  return [
    ...(caught ? [] : [describe(`Missed ${subject} (${wanted})`, pair.fault, inFault)]),
    ...(falseAlarms.length > 0
      ? [describe(`Flagged twin of ${subject}`, pair.twin, falseAlarms)]
      : []),
  ];
}

const SHOWN_LINES = 25;

function describe(heading: string, file: PlantedFile, findings: readonly Finding[]): string {
  const found = findings.map(
    ({ line, severity, category, rule }) => `  found at ${line}: ${severity} ${category} ${rule}`,
  );
  const lines = file.text.trimEnd().split('\n').slice(0, SHOWN_LINES);
  const code = lines.map((text, index) => `${String(index + 1).padStart(4)} ${text}`);
  return [`${heading}: ${file.path}`, ...found, ...code, ''].join('\n');
}
