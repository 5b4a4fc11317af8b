import { GO_FLOW } from '../../../syntax/control-flow.js';
import { GO_DOCUMENTATION_RULES } from '../documentation/rules.js';
import { functionSizeRules } from '../quality-rules.js';
import type { SyntaxRuleSet } from '../rule.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CRYPTO_RULES } from './crypto.js';
import { INJECTION_RULES } from './injections.js';
import { LOGIC_RULES } from './logic-errors.js';
import { LOOP_VARIABLE_RULES } from './loop-variables.js';
import { PERFORMANCE_RULES } from './performance.js';

export const GO_RULE_SET: SyntaxRuleSet = {
  prefix: 'go',
  languages: ['go'],
  callType: 'call_expression',
  rules: [
    ...INJECTION_RULES,
    ...CRYPTO_RULES,
    ...COMPARISON_RULES,
    ...LOOP_VARIABLE_RULES,
    ...LOGIC_RULES,
    ...PERFORMANCE_RULES,
    ...functionSizeRules({
      flow: GO_FLOW,
      inFunction: (body) => `package shop\nfunc run() {\n${body}}`,
    }),
    ...GO_DOCUMENTATION_RULES,
  ],
  exampleFile,
};

/** Wraps an example that has only statements in an HTTP handler. */
function exampleFile(example: string) {
  if (example.startsWith('package ')) return { name: 'example.go', text: `${example}\n` };
  const code = /^(?:func|type|import) /.test(example)
    ? example
    : `func handle(w http.ResponseWriter, r *http.Request) {\n${example}\n}`;
  return { name: 'example.go', text: `package example\n\n${code}\n` };
}
