import { DOCUMENTATION } from './documentation/rules.js';
import { GO } from './go/rules.js';
import { JAVA } from './java/rules.js';
import { JAVASCRIPT } from './javascript/rules.js';
import { PYTHON } from './python/rules.js';
import { QUALITY } from './quality/rules.js';
import type { RuleSet } from './rule.js';

export const RULE_SETS: readonly RuleSet[] = [
  PYTHON,
  JAVASCRIPT,
  GO,
  JAVA,
  ...QUALITY,
  ...DOCUMENTATION,
];
