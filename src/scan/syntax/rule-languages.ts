import type { SyntaxRuleSet } from './rule.js';

/** The files that a set of rules reads, for sets whose examples are whole files. */
export type RuleLanguage = Omit<SyntaxRuleSet, 'rules'>;

function ruleLanguage(prefix: string, languages: readonly string[], name: string): RuleLanguage {
  return { prefix, languages, exampleFile: (example) => ({ name, text: `${example}\n` }) };
}

export const PYTHON_FILES = ruleLanguage('python', ['python'], 'example.py');
export const JS_FILES = ruleLanguage('js', ['javascript', 'typescript', 'tsx'], 'example.ts');
export const GO_FILES = ruleLanguage('go', ['go'], 'example.go');
export const JAVA_FILES = ruleLanguage('java', ['java'], 'Example.java');
