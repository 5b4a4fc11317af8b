import type { SyntaxRuleSet } from '../rule.js';
import { JAVA_FILES } from '../rule-languages.js';
import { COMPARISON_RULES } from './comparisons.js';
import { CRYPTO_RULES } from './crypto.js';
import { DESERIALIZATION_RULE } from './deserialization.js';
import { INJECTION_RULES } from './injections.js';
import { LOGIC_RULES } from './logic-errors.js';
import { REPEATED_WORK_RULES } from './repeated-work.js';
import { IO_RULES } from './slow-io.js';

export const JAVA_RULE_SET: SyntaxRuleSet = {
  ...JAVA_FILES,
  rules: [
    ...INJECTION_RULES,
    DESERIALIZATION_RULE,
    ...CRYPTO_RULES,
    ...COMPARISON_RULES,
    ...LOGIC_RULES,
    ...IO_RULES,
    ...REPEATED_WORK_RULES,
  ],
  exampleFile,
};

/** Wraps an example in a class and, if it declares no method, in a method too. */
function exampleFile(example: string) {
  const members = /[\w>\]] \w+\([^()]*\) \{/.test(example)
    ? example
    : `Object handle() {\n${example}\n}`;
  return { name: 'Example.java', text: `class Example {\n${members}\n}\n` };
}
