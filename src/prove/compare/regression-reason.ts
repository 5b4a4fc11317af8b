import type { Difference } from '../../core/records/comparison.js';
import type { ConfirmedDifference } from './confirm-differences.js';

/** The reasons to call a difference a regression, with the most certain first. */
export const REASONS = [
  'access',
  'crash',
  'new-route',
  'hang',
  'docstring',
  'queries',
  'refactoring',
  'unintended',
] as const;
export type RegressionReason = (typeof REASONS)[number];

/** A difference that a rule or the judge calls a bug. */
export interface Regression extends ConfirmedDifference {
  readonly reason: RegressionReason;
  readonly judgeComment?: string;
}

/** Why a difference is a regression, by the rules that need no model. Most are intended. */
export function regressionReason(
  difference: Difference,
  isRefactoring: boolean,
): RegressionReason | undefined {
  const { kind, pins, isLegal, isPublic, isAsserted } = difference;
  // A test that passes on the head cannot prove a regression.
  if (pins !== 'base') return undefined;
  if (kind === 'docstring') return kind;
  if (!isLegal || !isPublic || isAsserted) return undefined;
  if (kind === 'message') return undefined;
  if (kind !== 'outcome') return kind;
  // A page's markup may well change in a refactoring.
  return isRefactoring && !difference.route ? 'refactoring' : undefined;
}
