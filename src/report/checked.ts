import { isTestGap, type Report, totalLines } from '../core/report.js';
import { count } from '../core/words.js';

/** Whether the command runs tests, and none of them ran. */
export function ranNoTests({ command, status, tests }: Report): boolean {
  return command !== 'review' && status !== 'skipped' && tests.passed + tests.failed === 0;
}

/** On a later push, the models may have read everything already. */
export function usedModel({ usage, progress }: Report): boolean {
  return usage.models.length > 0 || Boolean(usage.reused || progress?.hasReviewers);
}

/** What the verdict rests on and what it does not, in one or two sentences. */
export function describeChecks(report: Report): string {
  const { command, status, files, tests, comparison, skipped } = report;
  if (status === 'skipped') return '';
  const lines = totalLines(files);
  const reads = command !== 'test';
  const hasModel = usedModel(report);
  const testsRun = tests.passed + tests.failed;
  const stopped = tests.noLongerRun?.length ?? 0;
  const inputs = comparison?.inputs ?? 0;
  const hasTestGaps = skipped.some(isTestGap);

  const checked = [
    reads &&
      files.length > 0 &&
      `${count(lines, 'line')} in ${count(files.length, 'file')} scanned`,
    testsRun > 0 && `${count(testsRun, 'test')} run`,
    inputs > 0 && `${count(inputs, 'input')} compared with the base`,
  ];
  const unchecked = [
    !reads && 'no scanner ran',
    testsRun === 0 && 'no test ran',
    testsRun > 0 && hasTestGaps && 'some tests gave no verdict',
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
