import type { Severity } from '../finding.js';

/** Offsets into a text. `end` is not included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Secret extends Span {
  /** Such as `secret/github-token`. */
  readonly rule: string;
  /** Such as `GitHub token`. */
  readonly kind: string;
  readonly severity: Severity;
  /** The text of the span. It must reach nothing but the redactor. */
  readonly value: string;
}
