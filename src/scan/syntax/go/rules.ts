import { GO_FILES } from '../file-kinds.js';
import type { RuleSet } from '../rule.js';
import { COMPARISONS } from './comparisons.js';
import { INJECTIONS } from './injections.js';
import { LOOP_VARIABLES } from './loop-variables.js';
import { MISTAKES } from './mistakes.js';
import { PERFORMANCE } from './performance.js';
import { WEAKNESSES } from './weaknesses.js';

export const GO: RuleSet = {
  ...GO_FILES,
  rules: [
    ...INJECTIONS,
    ...WEAKNESSES,
    ...COMPARISONS,
    ...LOOP_VARIABLES,
    ...MISTAKES,
    ...PERFORMANCE,
  ],
  exampleFile,
};

/** Bare statements become the body of an HTTP handler. */
function exampleFile(example: string) {
  const code = /^(?:func|type|import) /.test(example)
    ? example
    : `func handle(w http.ResponseWriter, r *http.Request) {\n${example}\n}`;
  return { name: 'example.go', text: `package example\n\n${code}\n` };
}
