import type {
  ChangedFunction,
  ComparedFunction,
  FinishedComparison,
} from '../../core/records/comparison.js';
import type { ComparisonSummary } from '../../core/records/report.js';

export function summarize({ inputs, agreed, functions }: FinishedComparison): ComparisonSummary {
  const named = (isWanted: (each: ComparedFunction) => boolean): ChangedFunction[] =>
    functions
      .filter((each) => !each.isCompared && isWanted(each))
      .map((each) => ({ path: each.path, function: each.function }));
  return {
    inputs,
    agreed,
    functions: functions.filter(({ isEdited }) => isEdited).length,
    compared: comparedOf(functions),
    unreached: named((each) => each.isEdited && each.inputs === 0),
    inconclusive: named((each) => each.isEdited && each.inputs > 0),
    uncheckedDependents: named((each) => !each.isEdited),
  };
}

function comparedOf(functions: readonly ComparedFunction[]): ChangedFunction[] {
  return functions
    .filter(({ isCompared, isEdited }) => isCompared && isEdited)
    .map((each) => ({ path: each.path, function: each.function }));
}

/** The functions about which the search showed nothing. */
export function uncheckedFunctions(summary: ComparisonSummary): ChangedFunction[] {
  const { unreached, inconclusive = [], uncheckedDependents = [] } = summary;
  return [...unreached, ...inconclusive, ...uncheckedDependents];
}

/** Adds a search of the functions that the first left unchecked, so no input counts twice. */
export function withSecondSearch(
  first: ComparisonSummary,
  second: FinishedComparison,
): ComparisonSummary {
  const retried = (old: ChangedFunction) =>
    second.functions.find((it) => it.path === old.path && it.function === old.function);
  const isOpen = (old: ChangedFunction) => !retried(old)?.isCompared;
  const isEntered = (old: ChangedFunction) => Boolean(retried(old)?.inputs);
  const wasUnchecked = (it: ChangedFunction) =>
    !first.compared?.some((old) => it.path === old.path && it.function === old.function);
  const entered = [...(first.inconclusive ?? []), ...first.unreached.filter(isEntered)];
  return {
    inputs: first.inputs + second.inputs,
    agreed: first.agreed + second.agreed,
    functions: first.functions,
    compared: [...(first.compared ?? []), ...comparedOf(second.functions).filter(wasUnchecked)],
    unreached: first.unreached.filter((old) => !isEntered(old)),
    inconclusive: entered.filter(isOpen),
    uncheckedDependents: first.uncheckedDependents?.filter(isOpen),
  };
}

/** The summaries cover different functions, so adding them counts nothing twice. */
export function sumComparisons(
  summaries: readonly (ComparisonSummary | undefined)[],
): ComparisonSummary | undefined {
  const present = summaries.filter((summary) => summary !== undefined);
  if (present.length === 0) return undefined;
  return present.reduce((a, b) => ({
    inputs: a.inputs + b.inputs,
    agreed: a.agreed + b.agreed,
    functions: a.functions + b.functions,
    compared: [a, b].flatMap(({ compared = [] }) => compared),
    unreached: [...a.unreached, ...b.unreached],
    inconclusive: [a, b].flatMap(({ inconclusive = [] }) => inconclusive),
    uncheckedDependents: [a, b].flatMap(({ uncheckedDependents = [] }) => uncheckedDependents),
  }));
}
