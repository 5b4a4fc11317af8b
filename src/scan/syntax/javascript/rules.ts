import { SCRIPT_FILES } from '../file-kinds.js';
import type { RuleSet } from '../rule.js';
import { MISSING_AWAIT_RULES } from './awaiting.js';
import { BLOCKING_CALL_RULES } from './blocking.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CONDITION_RULES } from './conditions.js';
import { CRYPTO_RULES } from './crypto.js';
import { EXECUTION_RULES } from './execution.js';
import { FLOATING_PROMISE_RULES } from './floating.js';
import { HTML_RULES } from './html.js';
import { QUADRATIC_RULES } from './quadratic.js';
import { SHARED_STATE_RULES } from './sharing.js';
import { SORTING_RULES } from './sorting.js';
import { SQL_RULES } from './sql.js';
import { TLS_RULES } from './tls.js';
import { IO_IN_LOOP_RULES } from './trips.js';

export const JAVASCRIPT: RuleSet = {
  ...SCRIPT_FILES,
  rules: [
    ...SQL_RULES,
    ...EXECUTION_RULES,
    ...HTML_RULES,
    ...CRYPTO_RULES,
    ...TLS_RULES,
    ...COMPARISON_RULES,
    ...CONDITION_RULES,
    ...SORTING_RULES,
    ...SHARED_STATE_RULES,
    ...MISSING_AWAIT_RULES,
    ...FLOATING_PROMISE_RULES,
    ...IO_IN_LOOP_RULES,
    ...BLOCKING_CALL_RULES,
    ...QUADRATIC_RULES,
  ],
  exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};
