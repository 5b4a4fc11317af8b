import { PYTHON_FILES } from '../file-kinds.js';
import type { RuleSet } from '../rule.js';
import { COMPARISONS } from './comparisons.js';
import { COROUTINES } from './coroutines.js';
import { INJECTIONS } from './injections.js';
import { MUTATION } from './mutation.js';
import { QUADRATIC } from './quadratic.js';
import { ROUND_TRIPS } from './round-trips.js';
import { WEAKNESSES } from './weaknesses.js';

/** Only the faults, and the ways to write them, that Ruff has no stable rule for. */
export const PYTHON: RuleSet = {
  ...PYTHON_FILES,
  rules: [
    ...INJECTIONS,
    ...WEAKNESSES,
    ...COMPARISONS,
    ...MUTATION,
    ...COROUTINES,
    ...ROUND_TRIPS,
    ...QUADRATIC,
  ],
};
