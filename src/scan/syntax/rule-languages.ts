import type { SyntaxRuleSet } from './rule.js';

export type RuleLanguage = Omit<SyntaxRuleSet, 'rules'>;

function defineLanguage(
  prefix: string,
  callType: string,
  name: string,
  languages = [prefix],
): RuleLanguage {
  return { prefix, languages, callType, exampleFile: (code) => ({ name, text: `${code}\n` }) };
}

const JS_LANGUAGES = ['javascript', 'typescript', 'tsx'];

export const PYTHON_FILES = defineLanguage('python', 'call', 'example.py');
export const JS_FILES = defineLanguage('js', 'call_expression', 'example.ts', JS_LANGUAGES);
export const GO_FILES = defineLanguage('go', 'call_expression', 'example.go');
export const JAVA_FILES = defineLanguage('java', 'method_invocation', 'Example.java');
