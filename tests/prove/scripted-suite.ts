import { expect } from 'vitest';
import { createBudget } from '../../src/agent/budget.js';
import type { TestFailure, TestResult, TestRun } from '../../src/core/ports/tests.js';
import { EMPTY_RECIPE } from '../../src/core/records/recipe.js';
import { openBranch } from '../../src/git/open/branch.js';
import { examineSuite } from '../../src/prove/suite/examine-suite.js';
import { openTestedProject } from '../../src/prove/tested-project.js';
import { CLEAN_ENV } from '../support/analysis.js';
import type { Files } from '../support/directory.js';
import { createRepository } from '../support/repository.js';

export const PATH = 'tests/test_app.py';

export function passed(name: string, path = PATH): TestResult {
  return { id: `${path}::${name}`, path, outcome: 'passed' };
}

export function failed(name: string, failure: Partial<TestFailure> = {}, path = PATH): TestResult {
  const message = 'AssertionError';
  return {
    ...passed(name, path),
    outcome: 'failed',
    failure: { kind: 'assertion', message, output: '', frames: [], ...failure },
  };
}

/** Gives the results of one side's nth run, counting from 1. */
type Side = (run: number, isAlone: boolean) => TestResult[] | Partial<TestRun>;

interface Script {
  readonly head: Side;
  readonly base?: Side;
  readonly milliseconds?: number;
  readonly description?: string;
  readonly versions?: object[];
  readonly gaps?: string[];
  readonly isApproximate?: boolean;
  readonly baseFiles?: Files;
  readonly headFiles?: Files;
  readonly allowFailingTests?: boolean;
}

/** Uses a scripted runner, since a real one cannot be made to time out or flake in a chosen run. */
export async function examine({ head, base = () => [], ...script }: Script) {
  const { path } = await createRepository(
    { [PATH]: 'pass\n', ...script.baseFiles },
    script.headFiles ?? { 'logo.bin': '\0' },
  );
  const { change, dispose } = await openBranch({ directory: path, base: 'main', env: CLEAN_ENV });
  const order: string[] = [];
  const runner = {
    description: script.description ?? 'pytest 9 on Python 3.11.2',
    gaps: script.gaps,
    isApproximate: script.isApproximate,
    measuresCoverage: true,
    canCheck: () => true,
    styleOf: () => expect.unreachable('No test is written.'),
    newTestPath: () => PATH,
    async run({ overlay, select }) {
      const side = overlay?.length ? 'B' : 'H';
      order.push(side);
      const number = order.filter((each) => each === side).length;
      const given = (side === 'B' ? base : head)(number, select !== undefined);
      const run = Array.isArray(given) ? { results: given } : given;
      const isSelected = ({ id }) => select?.some((it) => id.startsWith(it)) ?? true;
      const results = (run.results ?? []).filter(isSelected);
      const milliseconds = script.milliseconds ?? 1;
      return { ending: 'finished', coverage: new Map(), output: '', milliseconds, ...run, results };
    },
  };
  const budget = createBudget({ tokens: 1, milliseconds: 3_600_000 });
  const recipe = { ...EMPTY_RECIPE, versions: script.versions ?? [] };
  const place = { name: '.', folder: '', owns: () => true, recipe };
  const project = await openTestedProject({ change, runner, budget, testTimeoutMs: 1000, place });
  // `allowFailingTests` is on by default, to show that it hides no other incomplete result.
  const { allowFailingTests = true } = script;
  const verdict = await examineSuite(project, { allowFailingTests }).finally(dispose);
  const reasons = verdict.skipped.filter((it) => it.incomplete).map(({ reason }) => reason);
  return { ...verdict, reasons, order: order.join('') };
}
