import type { RuleSet } from '../rule.js';

export const JAVASCRIPT: RuleSet = {
  prefix: 'js',
  languages: ['javascript', 'typescript', 'tsx'],
  rules: [],
  exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};
