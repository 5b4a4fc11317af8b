import { SCRIPT_FLOW } from '../../../syntax/control-flow.js';
import { JS_DOCUMENTATION_RULES } from '../documentation/rules.js';
import { functionSizeRules, longClassRule } from '../quality-rules.js';
import type { SyntaxRuleSet } from '../rule.js';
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
  prefix: 'js',
  languages: ['javascript', 'typescript', 'tsx'],
  callType: 'call_expression',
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
    ...functionSizeRules({
      flow: SCRIPT_FLOW,
      inFunction: (body) => `const run = () => {\n${body}}`,
    }),
    longClassRule(
      SCRIPT_FLOW,
      ['class_declaration', 'abstract_class_declaration', 'class'],
      (fields) => `class Shop {\n${'size = 1;\n'.repeat(fields)}}`,
    ),
    ...JS_DOCUMENTATION_RULES,
  ],
  exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};
