import type { RuffRule } from '../rule.js';
import { CODE_SMELL_RULES } from './code-smells.js';
import { CRASH_RULES } from './crashes.js';
import { DOCUMENTATION_RULES } from './documentation.js';
import { INJECTION_RULES } from './injections.js';
import { LOGIC_RULES } from './logic-errors.js';
import { PERFORMANCE_RULES } from './performance.js';
import { SECURITY_RULES } from './security.js';
import { SHARED_STATE_RULES } from './shared-state.js';

/**
 * The Ruff rules that we run. Style rules are left out, and so is any rule that mostly flags
 * correct code. `high` fails the check, so it is used only for near-certain problems.
 */
export const RUFF_RULES: readonly RuffRule[] = [
  ...CRASH_RULES,
  ...LOGIC_RULES,
  ...SHARED_STATE_RULES,
  ...INJECTION_RULES,
  ...SECURITY_RULES,
  ...PERFORMANCE_RULES,
  ...CODE_SMELL_RULES,
  ...DOCUMENTATION_RULES,
];
