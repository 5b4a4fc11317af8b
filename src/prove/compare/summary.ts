import type { Comparison } from '../../core/comparison.js';
import type { ComparisonSummary } from '../../core/report.js';

type Compared = Extract<Comparison, { kind: 'compared' }>;

export function summarize({ inputs, agreed, functions }: Compared): ComparisonSummary {
  const unreached = functions
    .filter((each) => each.inputs === 0)
    .map((each) => ({ path: each.path, function: each.function }));
  return { inputs, agreed, functions: functions.length, unreached };
}

/** The second search was of the functions that the first never reached, so no input counts twice. */
export function withSecondSearch(first: ComparisonSummary, second: Compared): ComparisonSummary {
  const reached = second.functions.filter(({ inputs }) => inputs > 0);
  return {
    inputs: first.inputs + second.inputs,
    agreed: first.agreed + second.agreed,
    functions: first.functions,
    unreached: first.unreached.filter(
      (missed) => !reached.some((it) => it.path === missed.path && it.function === missed.function),
    ),
  };
}
