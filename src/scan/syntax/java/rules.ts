import { JAVA_FLOW } from '../../../syntax/control-flow.js';
import { JAVA_DOCUMENTATION_RULES } from '../documentation/rules.js';
import { functionSizeRules, longClassRule } from '../quality-rules.js';
import type { SyntaxRuleSet } from '../rule.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CRYPTO_RULES } from './crypto.js';
import { DESERIALIZATION_RULE } from './deserialization.js';
import { INJECTION_RULES } from './injections.js';
import { LOGIC_RULES } from './logic-errors.js';
import { REPEATED_WORK_RULES } from './repeated-work.js';
import { IO_RULES } from './slow-io.js';

export const JAVA_RULE_SET: SyntaxRuleSet = {
  prefix: 'java',
  languages: ['java'],
  callType: 'method_invocation',
  rules: [
    ...INJECTION_RULES,
    DESERIALIZATION_RULE,
    ...CRYPTO_RULES,
    ...COMPARISON_RULES,
    ...LOGIC_RULES,
    ...IO_RULES,
    ...REPEATED_WORK_RULES,
    ...functionSizeRules({
      flow: JAVA_FLOW,
      inFunction: (body) => `class Shop {\nvoid run() {\n${body.replaceAll('()', '();')}}\n}`,
    }),
    longClassRule(
      JAVA_FLOW,
      ['class_declaration', 'record_declaration'],
      (fields) => `class Shop {\n${'int size;\n'.repeat(fields)}}`,
    ),
    ...JAVA_DOCUMENTATION_RULES,
  ],
  exampleFile,
};

/** Wraps an example in a class and, if it declares no method, in a method too. */
function exampleFile(example: string) {
  const isWholeFile = /^(?:public )?(?:class|interface) /.test(example);
  if (isWholeFile) return { name: 'Example.java', text: `${example}\n` };
  const members = /[\w>\]] \w+\([^()]*\) \{/.test(example)
    ? example
    : `Object handle() {\n${example}\n}`;
  return { name: 'Example.java', text: `class Example {\n${members}\n}\n` };
}
