import type { Category, Severity } from '../core/records/finding.js';

export interface RuleDescription {
  /** For a rule that grades its matches, the highest severity that it reports. */
  readonly severity: Severity;
  readonly category: Category;
  readonly title: string;
  /** What goes wrong and what to do, in a sentence or two. */
  readonly harm: string;
  /** Set for something that tests do on purpose, so that it is not reported in them. */
  readonly skipInTests?: boolean;
}

/** Code samples, which `rule-examples.test.ts` runs for every rule. */
export interface RuleExamples {
  /** Samples that must each be reported once, at the rule's `severity`. */
  readonly flags: readonly string[];
  /** Samples that must each be reported once, below the rule's `severity`. */
  readonly downgrades?: readonly string[];
  /** Similar but harmless samples, which must not be reported. */
  readonly allows: readonly string[];
}

// The usual pairs of severity and category. A rule spreads one into its description.
export const CERTAIN_BUG = { severity: 'high', category: 'logic' } as const;
export const LIKELY_BUG = { severity: 'medium', category: 'logic' } as const;
export const SEVERE_RISK = { severity: 'high', category: 'security' } as const;
export const SECURITY_RISK = { severity: 'medium', category: 'security' } as const;
export const MAJOR_SLOWDOWN = { severity: 'medium', category: 'performance' } as const;
export const MINOR_SLOWDOWN = { severity: 'low', category: 'performance' } as const;
