import { JAVA_FILES } from '../file-kinds.js';
import type { RuleSet } from '../rule.js';
import { COMPARISONS } from './comparisons.js';
import { DESERIALIZATION } from './deserialization.js';
import { INJECTIONS } from './injections.js';
import { MISTAKES } from './mistakes.js';
import { REPEATED_WORK } from './repeated-work.js';
import { ROUND_TRIPS } from './round-trips.js';
import { WEAKNESSES } from './weaknesses.js';

export const JAVA: RuleSet = {
  ...JAVA_FILES,
  rules: [
    ...INJECTIONS,
    DESERIALIZATION,
    ...WEAKNESSES,
    ...COMPARISONS,
    ...MISTAKES,
    ...ROUND_TRIPS,
    ...REPEATED_WORK,
  ],
  exampleFile,
};

/** An example that declares no method becomes the body of one. */
function exampleFile(example: string) {
  const members = /[\w>\]] \w+\([^()]*\) \{/.test(example)
    ? example
    : `Object handle() {\n${example}\n}`;
  return { name: 'Example.java', text: `class Example {\n${members}\n}\n` };
}
