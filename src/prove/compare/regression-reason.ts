import type { Change } from '../../core/records/change.js';
import type { Difference } from '../../core/records/comparison.js';
import type { ConfirmedDifference } from './confirm-differences.js';
import { isRefactoring, isUpkeep } from './detect-refactoring.js';
import { isLoosenedCheck } from './loosened-checks.js';

/** The reasons to call a difference a regression, with the most certain first. */
export const REASONS = [
  'access',
  'crash',
  'new-route',
  'hang',
  'docstring',
  'loosened-check',
  'queries',
  'refactoring',
  'upkeep',
  'unintended',
] as const;
export type RegressionReason = (typeof REASONS)[number];

/** A difference that a rule or the judge calls a bug. */
export interface Regression extends ConfirmedDifference {
  readonly reason: RegressionReason;
  readonly judgeComment?: string;
  /** The reviewer's finding about the same fault, in the judge's view. */
  readonly claimId?: string;
  /** The ids of all the reviewers' findings that the judge saw. */
  readonly seenClaims?: readonly string[];
}

/** Why a difference is a regression, by the rules that need no model. Most are intended. */
export function regressionReason(
  difference: Difference,
  change: Pick<Change, 'titles'>,
): RegressionReason | undefined {
  const { kind, pins, isLegal, isPublic, isAsserted } = difference;
  // A test that passes on the head cannot prove a regression.
  if (pins !== 'base') return undefined;
  if (kind === 'docstring') return kind;
  if (!isLegal || !isPublic || isAsserted) return undefined;
  if (kind === 'message') return undefined;
  if (kind !== 'outcome') return kind;
  if (isLoosenedCheck(difference)) return 'loosened-check';
  // A page's markup may well change in a refactoring.
  if (difference.route) return undefined;
  if (countNonValues(difference.before) > countNonValues(difference.after)) return undefined;
  if (isRefactoring(change)) return 'refactoring';
  // A linter or a type checker may well lead to a fix, or to a new check of the input.
  const areValues = [difference.before, difference.after].every((it) => !it.startsWith('raises '));
  return areValues && isUpkeep(change) ? 'upkeep' : undefined;
}

/** Nobody relies on these results, so a change that replaces one is no regression. */
function countNonValues(result: string): number {
  return result.match(/\b(NaN|nan|Invalid Date)\b|\[object Object\]/g)?.length ?? 0;
}
