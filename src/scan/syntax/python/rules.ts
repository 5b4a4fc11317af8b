import { PYTHON_FLOW } from '../../../syntax/control-flow.js';
import { PYTHON_DOCUMENTATION_RULES } from '../documentation/rules.js';
import { functionSizeRules, longClassRule } from '../quality-rules.js';
import type { SyntaxRuleSet } from '../rule.js';
import { COMPARISON_RULES } from './comparisons.js';
import { COROUTINE_RULES } from './coroutines.js';
import { INJECTION_RULES } from './injections.js';
import { MUTATION_RULES } from './mutation.js';
import { QUADRATIC_RULES } from './quadratic-loops.js';
import { SECURITY_RULES } from './security.js';
import { IO_RULES } from './slow-io.js';

/** Only the problems, and the ways to write them, that Ruff has no stable rule for. */
export const PYTHON_RULE_SET: SyntaxRuleSet = {
  prefix: 'python',
  languages: ['python'],
  callType: 'call',
  rules: [
    ...INJECTION_RULES,
    ...SECURITY_RULES,
    ...COMPARISON_RULES,
    ...MUTATION_RULES,
    ...COROUTINE_RULES,
    ...IO_RULES,
    ...QUADRATIC_RULES,
    ...functionSizeRules({
      flow: PYTHON_FLOW,
      inFunction: (body) => `def run():\n${indented(body)}`,
      inIf: (body) => `if ready:\n${indented(body)}`,
    }),
    longClassRule(
      PYTHON_FLOW,
      ['class_definition'],
      (fields) => `class Shop:\n${'    size = 1\n'.repeat(fields)}`,
    ),
    ...PYTHON_DOCUMENTATION_RULES,
  ],
  exampleFile: (example) => ({ name: 'example.py', text: `${example}\n` }),
};

function indented(body: string): string {
  return body.replace(/^(?=.)/gm, '    ');
}
