import type { RuleSet } from '../rule.js';

export const PYTHON: RuleSet = {
  prefix: 'python',
  languages: ['python'],
  rules: [],
  exampleFile: (example) => ({ name: 'example.py', text: `${example}\n` }),
};
