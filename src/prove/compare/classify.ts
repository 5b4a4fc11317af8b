import type { Difference } from '../../core/records/comparison.js';

/** What says that a difference is wrong, with the surest first. */
export const GROUNDS = ['crash', 'hang', 'docstring', 'refactoring', 'unintended'] as const;
export type Ground = (typeof GROUNDS)[number];

/** Why a difference is a bug, as far as that takes no model. Most are meant, and have no ground. */
export function groundOf(difference: Difference, isRefactoring: boolean): Ground | undefined {
  const { kind, pins, isLegal, isPublic, isAsserted } = difference;
  // A proof must fail on the head.
  if (pins !== 'base') return undefined;
  if (kind === 'docstring') return kind;
  if (!isLegal || !isPublic || isAsserted) return undefined;
  if (kind === 'crash' || kind === 'hang') return kind;
  return isRefactoring && kind !== 'message' ? 'refactoring' : undefined;
}
