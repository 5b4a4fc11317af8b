import type { SyntaxRuleSet } from '../rule.js';
import { GO_FILES } from '../rule-languages.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CRYPTO_RULES } from './crypto.js';
import { INJECTION_RULES } from './injections.js';
import { LOGIC_RULES } from './logic-errors.js';
import { LOOP_VARIABLE_RULES } from './loop-variables.js';
import { PERFORMANCE_RULES } from './performance.js';

export const GO_RULE_SET: SyntaxRuleSet = {
  ...GO_FILES,
  rules: [
    ...INJECTION_RULES,
    ...CRYPTO_RULES,
    ...COMPARISON_RULES,
    ...LOOP_VARIABLE_RULES,
    ...LOGIC_RULES,
    ...PERFORMANCE_RULES,
  ],
  exampleFile,
};

/** Wraps an example that has only statements in an HTTP handler. */
function exampleFile(example: string) {
  const code = /^(?:func|type|import) /.test(example)
    ? example
    : `func handle(w http.ResponseWriter, r *http.Request) {\n${example}\n}`;
  return { name: 'example.go', text: `package example\n\n${code}\n` };
}
