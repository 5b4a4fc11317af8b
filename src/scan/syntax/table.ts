import { DOCUMENTATION } from './documentation/rules.js';
import { GO } from './go/rules.js';
import { JAVA } from './java/rules.js';
import { JAVASCRIPT } from './javascript/rules.js';
import { PYTHON } from './python/rules.js';
import { QUALITY } from './quality/rules.js';
import type { RuleSet, SyntaxRule } from './rule.js';

export type NamedSyntaxRule = SyntaxRule & { readonly name: string };

export const RULE_SETS: readonly RuleSet[] = [
  PYTHON,
  JAVASCRIPT,
  GO,
  JAVA,
  ...QUALITY,
  ...DOCUMENTATION,
];

/** The syntax rules for one language, each with its full name, such as `js/sql-injection`. */
export function syntaxRulesFor(language: string): NamedSyntaxRule[] {
  return RULE_SETS.filter(({ languages }) => languages.includes(language)).flatMap(
    ({ prefix, rules }) => rules.map((rule) => ({ ...rule, name: `${prefix}/${rule.id}` })),
  );
}
