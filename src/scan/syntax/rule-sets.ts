import { GO_RULE_SET } from './go/rules.js';
import { JAVA_RULE_SET } from './java/rules.js';
import { JS_RULE_SET } from './javascript/rules.js';
import { PYTHON_RULE_SET } from './python/rules.js';
import type { SyntaxRule, SyntaxRuleSet } from './rule.js';

export type NamedSyntaxRule = SyntaxRule & { name: string; nodeTypes: readonly string[] };

export const RULE_SETS: readonly SyntaxRuleSet[] = [
  PYTHON_RULE_SET,
  JS_RULE_SET,
  GO_RULE_SET,
  JAVA_RULE_SET,
];

/** The syntax rules for one language, each with its full name, such as `js/sql-injection`. */
export function syntaxRulesFor(language: string): NamedSyntaxRule[] {
  return RULE_SETS.filter(({ languages }) => languages.includes(language)).flatMap(
    ({ prefix, callType, rules }) =>
      rules.map((rule) => ({ nodeTypes: [callType], ...rule, name: `${prefix}/${rule.id}` })),
  );
}
