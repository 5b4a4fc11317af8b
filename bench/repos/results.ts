import { listSome } from '../../src/core/text/format.js';
import { formatMeasures, type Measure } from '../support/measure.js';
import { describeProof } from '../support/proofs.js';
import { formatTable, type Row } from '../support/table.js';
import type { ScorableRepository } from './manifest.js';
import type { RepositoryScore } from './score.js';

/** A row for each repository, whatever needs reading, and the measures against their targets. */
export function formatResults(
  scores: readonly RepositoryScore[],
  measures: readonly Measure[],
): string {
  const notes = scores.flatMap(notesOn).join('');
  const parts = [formatTable(scores.map(repositoryRow)), notes, formatMeasures(measures)];
  return parts.filter(Boolean).join('\n');
}

function repositoryRow(score: RepositoryScore): Row {
  const { repository, report } = score;
  return {
    Repository: `${repository.name}${repository.keptAside ? ' (kept aside)' : ''}`,
    Status: report?.status ?? 'no report',
    'Passed / failed / skipped': report?.tests.ran ? formatCounts(report.tests) : 'not run',
    Reference: formatCounts(repository.reference),
    Runs: score.suiteRuns ? 'yes' : 'NO',
    'Install s': score.installSeconds?.toFixed(1) ?? '',
    'Warm s': score.warmInstallSeconds?.toFixed(1) ?? '',
    'Suite s': score.suiteSeconds?.toFixed(1) ?? '',
    'Own s': score.ownSuiteSeconds?.toFixed(1) ?? '',
    Ratio: score.suiteRatio?.toFixed(2) ?? '',
  };
}

function formatCounts({ passed, failed, skipped }: ScorableRepository['reference']): string {
  return `${passed} / ${failed} / ${skipped}`;
}

function notesOn({ repository, gaps, isFalseClean, proofs, leftOut }: RepositoryScore): string[] {
  const notes = [
    ...(isFalseClean
      ? ['false "clean". Too few tests passed, and the run is not incomplete.']
      : []),
    ...gaps.map((gap) => `incomplete. ${gap.replaceAll('\n', '\n  ')}`),
    ...proofs.map((proof) => `proven. ${describeProof(proof)}`),
    ...(leftOut.length > 0 ? [`the clone lacks ${listSome(leftOut)}.`] : []),
  ];
  return notes.map((note) => `- ${repository.name}: ${note}\n`);
}
