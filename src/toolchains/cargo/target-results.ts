import type { TestFailure, TestResult } from '../../core/ports/tests.js';
import { describeFailure } from '../results/describe-failure.js';
import { failedFile } from '../results/test-run.js';
import { describeTestFailure } from './describe-panic.js';
import { locateTests } from './locate-tests.js';
import type { LibtestRun } from './parse-output.js';
import type { CargoRun } from './run-cargo.js';
import type { CargoTarget } from './targets.js';

/** A target whose process has ended, and what it printed. */
export interface EndedTarget {
  readonly run: CargoRun;
  readonly target: CargoTarget;
  readonly section: LibtestRun;
  readonly hasHung: boolean;
}

const EXIT_CAUSE = /(fatal runtime error: .*)|\((signal: .*|exit (?:status|code): \d+)\)$/m;

/** The results of a target that reported all its tests, or that has a harness of its own. */
export async function finishedResults(ended: EndedTarget): Promise<TestResult[]> {
  const { target, section, hasHung } = ended;
  const results = await partialResults(ended);
  if (hasHung || (section.hasFailed && !results.some(({ failure }) => failure))) {
    return [...results, failedFile(target.root, describeStop(ended))];
  }
  if (section.hasStarted || section.isDoc) return results;
  return [{ id: target.root, path: target.root, outcome: 'passed' }];
}

/** The reported results, and a failure for the `culprit`. `names` are all of the run's tests. */
export async function partialResults(
  ended: EndedTarget,
  names: readonly string[] = [...ended.section.tests.keys()],
  culprit?: string,
): Promise<TestResult[]> {
  const { run, target, section } = ended;
  return [...(await locateTests(run, target, names))].flatMap(([name, location]): TestResult[] => {
    if (name === culprit) return [{ ...location, outcome: 'failed', failure: describeStop(ended) }];
    const { outcome, output = '' } = section.tests.get(name) ?? {};
    if (outcome !== 'failed') return outcome ? [{ ...location, outcome }] : [];
    return [{ ...location, outcome, failure: describeTestFailure(run, target, output) }];
  });
}

function describeStop({ run, section, hasHung }: EndedTarget): TestFailure {
  const where = run.locationsFrom(run.folder);
  if (hasHung) {
    const message = 'Still running at its time limit';
    return describeFailure({ kind: 'hang', message, output: '' }, where);
  }
  const [, fatal, status = 'it exited in this test'] = EXIT_CAUSE.exec(section.output) ?? [];
  const output = section.output.replace(/^( +Running .*|test .* \.\.\. (ok|ignored.*))\n/gm, '');
  const message = `The process ended: ${fatal ?? status}`;
  return describeFailure({ kind: 'crash', message, output }, where);
}
