import type { SyntaxRuleSet } from '../rule.js';
import { PYTHON_FILES } from '../rule-languages.js';
import { COMPARISON_RULES } from './comparisons.js';
import { COROUTINE_RULES } from './coroutines.js';
import { INJECTION_RULES } from './injections.js';
import { MUTATION_RULES } from './mutation.js';
import { QUADRATIC_RULES } from './quadratic-loops.js';
import { SECURITY_RULES } from './security.js';
import { IO_RULES } from './slow-io.js';

/** Only the problems, and the ways to write them, that Ruff has no stable rule for. */
export const PYTHON_RULE_SET: SyntaxRuleSet = {
  ...PYTHON_FILES,
  rules: [
    ...INJECTION_RULES,
    ...SECURITY_RULES,
    ...COMPARISON_RULES,
    ...MUTATION_RULES,
    ...COROUTINE_RULES,
    ...IO_RULES,
    ...QUADRATIC_RULES,
  ],
};
