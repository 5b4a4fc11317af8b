import type { RuleSet } from '../rule.js';

export const JAVA: RuleSet = {
  prefix: 'java',
  languages: ['java'],
  rules: [],
  exampleFile: (example) => ({ name: 'Example.java', text: `${example}\n` }),
};
