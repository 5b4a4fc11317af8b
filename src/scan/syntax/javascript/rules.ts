import { SCRIPT_FILES } from '../file-kinds.js';
import type { RuleSet } from '../rule.js';
import { MISSING_AWAIT_RULES } from './awaiting.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CONDITION_RULES } from './conditions.js';
import { CRYPTO_RULES } from './crypto.js';
import { EXECUTION_RULES } from './execution.js';
import { HTML_RULES } from './html.js';
import { QUADRATIC_RULES } from './quadratic.js';
import { SHARED_STATE_RULES } from './sharing.js';
import { SORTING_RULES } from './sorting.js';
import { SQL_RULES } from './sql.js';
import { IO_IN_LOOP_RULES } from './trips.js';

export const JAVASCRIPT: RuleSet = {
  ...SCRIPT_FILES,
  rules: [
    ...SQL_RULES,
    ...EXECUTION_RULES,
    ...HTML_RULES,
    ...CRYPTO_RULES,

    ...COMPARISON_RULES,
    ...CONDITION_RULES,
    ...SORTING_RULES,
    ...SHARED_STATE_RULES,
    ...MISSING_AWAIT_RULES,

    ...IO_IN_LOOP_RULES,

    ...QUADRATIC_RULES,
  ],
  exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};
