import type { RuffRule } from '../rule.js';
import { CRASHES } from './crashes.js';
import { DOCUMENTATION } from './documentation.js';
import { INJECTIONS } from './injections.js';
import { MISTAKES } from './mistakes.js';
import { PERFORMANCE } from './performance.js';
import { SHARED_STATE } from './shared-state.js';
import { TIDINESS } from './tidiness.js';
import { WEAKNESSES } from './weaknesses.js';

/**
 * The rules of Ruff that are run. Style is left out, and so is any rule that mostly flags sound
 * code. `high` fails the check, so it is kept for what is nearly certain.
 */
export const RUFF_RULES: readonly RuffRule[] = [
  ...CRASHES,
  ...MISTAKES,
  ...SHARED_STATE,
  ...INJECTIONS,
  ...WEAKNESSES,
  ...PERFORMANCE,
  ...TIDINESS,
  ...DOCUMENTATION,
];
