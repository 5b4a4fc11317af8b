import type { Row } from '../support/table.js';
import type { Labels } from './labels.js';
import { allProven, isExposed, isExposedByComparison, isProven, reportsAnything } from './score.js';
import type { Trial } from './trial.js';
import type { Variant } from './variants.js';

interface Measure {
  readonly variant: Variant;
  readonly name: string;
  readonly counts: (trial: Trial, labels: Labels) => boolean;
  /** The least share of the rows, or `none`. A measure without one is only reported. */
  readonly target?: number | 'none';
}

const MEASURES: readonly Measure[] = [
  { variant: 'hidden', name: 'exposed', counts: ({ score }) => isExposed(score), target: 0.85 },
  {
    variant: 'hidden',
    name: 'exposed by the comparison',
    counts: ({ score }) => isExposedByComparison(score),
  },
  {
    variant: 'hidden',
    name: 'exposed by a test that was left',
    counts: ({ score }) => score.bySuite.length > 0,
  },
  { variant: 'hidden', name: 'called a bug (proven)', counts: ({ score }) => isProven(score) },
  { variant: 'hidden', name: 'given a suggestion to undo', counts: offersUndo },
  {
    variant: 'kept',
    name: 'proven in the right function',
    counts: ({ score }) => isProven(score),
    target: 1,
  },
  { variant: 'kept', name: 'given a suggestion to undo', counts: offersUndo },
  { variant: 'fix', name: 'shown to differ', counts: ({ score }) => isExposed(score) },
  { variant: 'fix', name: 'proven to bring a real new crash', counts: hasRealCrash },
  { variant: 'fix', name: 'given any other proven finding', counts: isAccused, target: 'none' },
  ...(['same', 'reformatted'] as const).map(
    (variant): Measure => ({
      variant,
      name: 'given a difference or a proven finding',
      counts: ({ score }) => reportsAnything(score),
      target: 'none',
    }),
  ),
  // Otherwise a product that ran nothing would meet the targets above.
  ...(['fix', 'same', 'reformatted'] as const).map(
    (variant): Measure => ({
      variant,
      name: 'not fully checked',
      counts: ({ score }) => score.gap !== undefined,
      target: 'none',
    }),
  ),
];

/** A row for each measure of the variants that ran. Targets are for the rows that reproduce. */
export function summarize(trials: readonly Trial[], labels: Labels): Row[] {
  return MEASURES.flatMap(({ variant, name, counts, target }) => {
    const all = trials.filter((trial) => trial.variant === variant);
    if (all.length === 0) return [];
    const counted = all.filter((trial) => counts(trial, labels));
    const count = counted.filter(({ reproduces }) => reproduces).length;
    const total = all.filter(({ reproduces }) => reproduces).length;
    return {
      Variant: variant,
      Measure: name,
      'Rows that reproduce': share(count, total),
      'All rows': share(counted.length, all.length),
      ...judge(target, count, total),
    };
  });
}

function judge(target: Measure['target'], count: number, total: number) {
  if (target === undefined) return { Target: '', Met: '' };
  const isMet = total > 0 && (target === 'none' ? count === 0 : count / total >= target);
  return { Target: target === 'none' ? target : percent(target), Met: isMet ? 'yes' : 'no' };
}

function offersUndo({ score }: Trial): boolean {
  return score.undoSuggestions > 0;
}

function hasRealCrash({ bug, score }: Trial, labels: Labels): boolean {
  return allProven(score).some(({ id }) => labels[bug.id]?.[id]?.realCrash);
}

/** A finding counts as false until it is labelled. */
function isAccused({ bug, score }: Trial, labels: Labels): boolean {
  return allProven(score).some(({ id }) => !labels[bug.id]?.[id]?.realCrash);
}

function share(count: number, total: number): string {
  return total > 0 ? `${count} of ${total} (${percent(count / total)})` : 'no rows';
}

function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}
