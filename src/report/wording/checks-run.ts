import { isMissingTestRun, type Report, totalLines } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';

export function noTestsReason(report: Report): string | false {
  if (report.status === 'skipped' || countTestsRun(report) > 0) return false;
  return report.tests.failed > 0 ? 'no test passed' : 'no test ran';
}

/** With no score, the only failures are files that did not load and tests that cannot run here. */
export function countTestsRun({ tests, score }: Report): number {
  return tests.ran && score !== null ? tests.passed + tests.failed : 0;
}

/** Also true when no model was called because earlier runs had already reviewed every file. */
export function usedModel({ usage, progress }: Report): boolean {
  return usage.models.length > 0 || Boolean(usage.reused || progress?.hasReviewers);
}

/** One or two sentences that say what was checked and what was not. */
export function describeChecks(report: Report): string {
  const { command, status, files, tests, comparison, skipped } = report;
  if (status === 'skipped') return '';
  const lines = totalLines(files);
  const reads = command !== 'test';
  const hasModel = usedModel(report);
  const testsRun = countTestsRun(report);
  const stopped = tests.noLongerRun?.length ?? 0;
  const changes = report.behaviourChanges.length;
  const differences = changes > 0 ? ` (${count(changes, 'behaviour change')} to look at)` : '';
  const inputs = comparison?.inputs ?? 0;
  const hasTestGaps = skipped.some(isMissingTestRun);

  const checked = [
    reads &&
      files.length > 0 &&
      `${count(lines, 'line')} in ${count(files.length, 'file')} scanned`,
    testsRun > 0 && `${count(testsRun, 'test')} run`,
    inputs > 0 && `${count(inputs, 'input')} compared with the base${differences}`,
  ];
  const unchecked = [
    !reads && 'no scanner ran',
    noTestsReason(report),
    testsRun > 0 && hasTestGaps && 'some tests could not be run or checked',
    stopped > 0 &&
      `${count(stopped, 'test')} of the base no longer ${stopped > 1 ? 'run' : 'runs'}`,
    reads && !hasModel && 'no model read the change',
  ];
  return [sentence('Checked', checked), sentence('Not checked', unchecked)].join(' ').trim();
}

function sentence(label: string, parts: readonly (string | false)[]): string {
  const text = parts.filter(Boolean).join(', ');
  return text && `${label}: ${text}.`;
}
