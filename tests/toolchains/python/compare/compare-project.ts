import { createBudget } from '../../../../src/agent/budget.js';
import type { Comparison, ComparisonRequest } from '../../../../src/core/records/comparison.js';
import { confirmDifferences } from '../../../../src/prove/compare/confirm-differences.js';
import { openTestedProject } from '../../../../src/prove/tested-project.js';
import { changeOf } from '../../../support/change.js';
import type { Files } from '../../../support/directory.js';
import { install, timeoutMs } from '../../project.js';

/** Longer than a test may take, so that the clock never ends a search. */
const AMPLE_MS = 3_600_000;

/** A line that holds `«old|new»` differs between the base and the head. */
function side(files: Record<string, string>, which: '$1' | '$2'): Files {
  const entries = Object.entries(files);
  return Object.fromEntries(
    entries.map(([path, text]) => [path, text.trimStart().replace(/«(.*?)\|(.*?)»/gs, which)]),
  );
}

/** Installs the head and runs its suite, ready to be compared any number of times. */
export async function prepareComparison(files: Record<string, string>, headOnly: Files = {}) {
  const change = await changeOf(side(files, '$1'), { ...side(files, '$2'), ...headOnly });
  const installation = await install({}, { head: change.head });
  if (installation.kind !== 'ready' || !installation.compare) throw new Error('Not installed.');
  const { runner, compare } = installation;
  const budget = createBudget({ tokens: 1, milliseconds: AMPLE_MS });
  const project = await openTestedProject({ change, runner, budget, testTimeoutMs: timeoutMs });

  /** Tries `maxInputs` mutated inputs for each function. Users give no such limit. */
  async function run(maxInputs: number | undefined, request: Partial<ComparisonRequest> = {}) {
    const baseOverlay = await project.baseOverlay();
    const { code, suite } = project;
    const result = await compare({
      baseOverlay,
      files: code,
      suite,
      budgetMs: AMPLE_MS,
      maxInputs,
      ...request,
    });
    if (result.kind !== 'compared') throw new Error(result.reason);
    return result;
  }

  /** The functions whose generated test holds under plain pytest, on both sides. */
  async function confirmed({ differences }: Extract<Comparison, { kind: 'compared' }>) {
    const held = await confirmDifferences(project, differences);
    return [...new Set(held.map(({ difference }) => difference.function))].sort();
  }

  return { run, confirmed };
}
