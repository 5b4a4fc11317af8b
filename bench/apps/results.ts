import { comparisonColumns, describeGaps, formatNotes } from '../support/comparison-measures.js';
import { formatMeasures, type Measure } from '../support/measure.js';
import { formatTable, type Row } from '../support/table.js';
import { caseNameOf } from './cases.js';
import type { CaseScore } from './score.js';

/** A row for each case, its proven findings, the cases left out, and the measures. */
export function formatResults(scores: readonly CaseScore[], measures: readonly Measure[]): string {
  const counted = scores.filter(({ breaksSuite }) => !breaksSuite);
  const leftOut = scores
    .filter(({ breaksSuite }) => breaksSuite)
    .map(notesOn)
    .join('');
  const parts = [
    formatTable(counted.map(caseRow)),
    counted.map(notesOn).join(''),
    leftOut && `Left out, because the project's own suite fails with them:\n${leftOut}`,
    formatMeasures(measures),
  ];
  return parts.filter(Boolean).join('\n');
}

function caseRow(score: CaseScore): Row {
  const { planted, report } = score;
  return {
    Case: caseNameOf(planted),
    Kind: planted.kind,
    Result: resultOf(score),
    ...comparisonColumns(report),
  };
}

function resultOf({ planted, proofs, isProven, isExposed }: CaseScore): string {
  if (planted.kind === 'harmless') return proofs.length > 0 ? 'PROVEN FINDING' : '';
  if (isProven) return 'proven';
  return isExposed ? 'exposed' : 'MISSED';
}

function notesOn({ planted, report, proofs }: CaseScore): string {
  const findings = proofs.map(
    ({ rule, path, line, title, message }) => `${rule} at ${path}:${line}. ${title}: ${message}`,
  );
  const rows = (report?.behaviourChanges ?? []).map(
    ({ call, before, after }) => `${call}: ${before}, and now ${after}`,
  );
  return formatNotes(caseNameOf(planted), [...describeGaps(report), ...findings, ...rows]);
}
