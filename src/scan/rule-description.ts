import type { Category, Severity } from '../core/records/finding.js';

/** What a reader is told about one kind of fault. */
export interface RuleDescription {
  /** For a rule that grades its matches, the worst that it gives. */
  readonly severity: Severity;
  readonly category: Category;
  readonly title: string;
  /** What goes wrong and what to do, in a sentence or two. */
  readonly harm: string;
  /** Set for something that tests do on purpose, so that it is not reported in them. */
  readonly skipInTests?: boolean;
}

/** One contract test runs these, for every rule of every scanner. */
export interface RuleExamples {
  /** Each is reported once, at `severity`. */
  readonly flags: readonly string[];
  /** Each is reported once, below `severity`. */
  readonly downgrades?: readonly string[];
  /** Harmless twins of those that it flags. */
  readonly allows: readonly string[];
}

export const CERTAIN_BUG = { severity: 'high', category: 'logic' } as const;
export const LIKELY_BUG = { severity: 'medium', category: 'logic' } as const;
