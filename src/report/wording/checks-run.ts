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

/** One thing that the verdict rests on. */
interface BasisEntry {
  /** As a table's heading and cell. */
  readonly label: string;
  readonly value: string;
  /** As part of a sentence. */
  readonly phrase: string;
}

/** What was checked, in the order in which it counts. */
export function listBasis(report: Report): BasisEntry[] {
  const { command, files, tests, checks = [] } = report;
  const entry = (label: string, value: string, phrase: string) => ({ label, value, phrase });
  const size = `${count(totalLines(files), 'line')} in ${count(files.length, 'file')}`;
  const { covered = 0, missed = 0, unmeasured = 0 } = tests.changedLines ?? {};
  const coverage = share(covered, covered + missed + unmeasured);
  const { tried = 0, unnoticed = 0 } = tests.mutants ?? {};
  const mutants = share(tried - unnoticed, tried);
  const testsRun = countTestsRun(report);
  const entries = [
    command !== 'test' && files.length > 0 && entry('Scanned', size, `${size} scanned`),
    testsRun > 0 && entry('Tests', describeOutcomes(report), `${count(testsRun, 'test')} run`),
    testsRun > 0 &&
      covered + missed + unmeasured > 0 &&
      entry('Changed lines covered', coverage, `${coverage} changed lines covered`),
    tried > 0 && entry('Mutants noticed', mutants, `${mutants} mutants noticed`),
    describeComparison(report),
    checks.length > 0 && entry('Checks', checks.join(', '), checks.join(', ')),
  ];
  return entries.filter((each) => each !== false);
}

function share(part: number, whole: number): string {
  return `${part.toLocaleString('en-US')} of ${whole.toLocaleString('en-US')}`;
}

function describeOutcomes({ tests: { passed, failed, alreadyFailing } }: Report): string {
  const old = Math.min(failed, alreadyFailing.length);
  const counts = Object.entries({ passed, failed: failed - old, 'already failing': old });
  return counts
    .filter(([label, amount]) => amount > 0 || label === 'passed')
    .map(([label, amount]) => count(amount, label, label))
    .join(', ');
}

function describeComparison({ comparison, behaviourChanges }: Report): BasisEntry | false {
  if (!comparison || (comparison.inputs === 0 && !comparison.compared?.length)) return false;
  const { functions, unreached, inconclusive = [] } = comparison;
  const inputs = count(comparison.inputs, 'input');
  const compared = share(functions - unreached.length - inconclusive.length, functions);
  const { length } = behaviourChanges;
  const differences = length > 0 ? ` (${count(length, 'behaviour change')} to look at)` : '';
  // An earlier push's inputs are not counted again.
  if (comparison.inputs === 0) {
    const phrase = `${compared} functions compared with the base${differences}`;
    return { label: 'Functions compared', value: compared, phrase };
  }
  return {
    label: functions > 0 ? 'Functions compared' : 'Compared',
    value: functions > 0 ? `${compared}, on ${inputs}` : inputs,
    phrase: `${inputs} compared with the base${differences}`,
  };
}

/** What a reader could take to have been checked, and was not. */
export function listUnchecked(report: Report): string[] {
  const { command, tests, skipped, suppressions } = report;
  const reads = command !== 'test';
  const hasTests = countTestsRun(report) > 0;
  const stopped = tests.noLongerRun?.length ?? 0;
  const { missed = 0, unmeasured = 0 } = tests.changedLines ?? {};
  const { lines = 0, tried = 0 } = tests.mutants ?? {};
  const parts = [
    !reads && 'no scanner ran',
    noTestsReason(report),
    hasTests && skipped.some(isMissingTestRun) && 'some tests could not be run or checked',
    stopped > 0 &&
      `${count(stopped, 'test')} of the base no longer ${stopped > 1 ? 'run' : 'runs'}`,
    hasTests && missed > 0 && `no test runs ${count(missed, 'changed line')}`,
    hasTests &&
      unmeasured > 0 &&
      `${count(unmeasured, 'changed line has', 'changed lines have')} no coverage data`,
    lines > tried && `${count(lines - tried, 'mutant was', 'mutants were')} not tried`,
    suppressions.length > 0 &&
      `${count(suppressions.length, 'new comment silences', 'new comments silence')} a scanner`,
    reads && !usedModel(report) && 'no model read the change',
  ];
  return parts.filter((part) => part !== false);
}

/** One or two sentences that say what was checked and what was not. */
export function describeChecks(report: Report): string {
  if (report.status === 'skipped') return '';
  const checked = listBasis(report).map(({ phrase }) => phrase);
  const sentences = [sentence('Checked', checked), sentence('Not checked', listUnchecked(report))];
  return sentences.join(' ').trim();
}

function sentence(label: string, parts: readonly string[]): string {
  return parts.length > 0 ? `${label}: ${parts.join(', ')}.` : '';
}
