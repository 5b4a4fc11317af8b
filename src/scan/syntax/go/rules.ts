import type { RuleSet } from '../rule.js';

export const GO: RuleSet = {
  prefix: 'go',
  languages: ['go'],
  rules: [],
  exampleFile: (example) => ({ name: 'example.go', text: `${example}\n` }),
};
