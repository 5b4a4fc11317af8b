import { groupBy } from '../../../core/group-by.js';
import type { TestResult } from '../../../core/ports/tests.js';
import { causeOf, idsWith, LOAD_FAILURES } from '../../../prove/test-outcomes.js';
import type { ProjectStart } from './start-project.js';

/** What went wrong in a project's start, which other settings may fix. */
export interface StartFailure {
  /** The output of the install, or of one test for each of the commonest causes. Untrusted. */
  readonly errors: readonly string[];
  /** The ids of those tests. */
  readonly examples: readonly string[];
  /** The share of the suite that failed, which is 1 if it did not run. */
  readonly share: number;
}

const MAX_CAUSES = 4;
/** A file that does not load is one result, which stands for about this many tests. */
const TESTS_PER_FILE = 10;

export function findStartFailure({ installation, tested }: ProjectStart): StartFailure | undefined {
  if (installation.kind === 'failed') {
    return { errors: [installation.reason], examples: [], share: 1 };
  }
  if (!tested) return undefined;

  const { suite } = tested;
  const passed = idsWith(suite, 'passed').length;
  const failed = suite.results.filter(({ failure }) => failure);
  if (failed.length === 0) {
    const errors = [[suite.failure?.message, suite.failure?.output ?? suite.output].join('\n')];
    return suite.ending === 'broken' && passed === 0
      ? { errors, examples: [], share: 1 }
      : undefined;
  }

  const examples = [...groupBy(failed, ({ failure }) => causeOf(failure)).values()]
    .toSorted((a, b) => countTests(b) - countTests(a))
    .slice(0, MAX_CAUSES)
    .flatMap((group) => group.slice(0, 1));
  return {
    errors: examples.map(({ failure }) => `${failure?.message}\n${failure?.output}`),
    examples: examples.map(({ id }) => id),
    share: countTests(failed) / (countTests(failed) + passed),
  };
}

export function failedSetupSteps({ installation }: ProjectStart): readonly string[] {
  return (installation.kind === 'ready' && installation.setupFailures) || [];
}

/** Below zero if the project was not even installed. */
export function countPassed({ tested }: ProjectStart): number {
  return tested ? idsWith(tested.suite, 'passed').length : -1;
}

function countTests(results: readonly TestResult[]): number {
  const isFile = ({ failure }: TestResult) => failure && LOAD_FAILURES.has(failure.kind);
  return results.length + (TESTS_PER_FILE - 1) * results.filter(isFile).length;
}
