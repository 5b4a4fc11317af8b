import type { SyntaxRuleSet } from '../rule.js';
import { JS_FILES } from '../rule-languages.js';
import { EXECUTION_RULES } from './code-execution.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CONDITION_RULES } from './conditions.js';
import { CRYPTO_RULES } from './crypto.js';
import { HTML_RULES } from './html-injection.js';
import { AWAIT_RULES } from './missing-await.js';
import { QUADRATIC_RULES } from './quadratic-loops.js';
import { SHARED_STATE_RULES } from './shared-state.js';
import { IO_RULES } from './slow-io.js';
import { SORTING_RULES } from './sorting.js';
import { SQL_RULES } from './sql-injection.js';

export const JS_RULE_SET: SyntaxRuleSet = {
  ...JS_FILES,
  rules: [
    ...SQL_RULES,
    ...EXECUTION_RULES,
    ...HTML_RULES,
    ...CRYPTO_RULES,

    ...COMPARISON_RULES,
    ...CONDITION_RULES,
    ...SORTING_RULES,
    ...SHARED_STATE_RULES,
    ...AWAIT_RULES,

    ...IO_RULES,

    ...QUADRATIC_RULES,
  ],
  exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};
