import type { Severity } from '../records/finding.js';

export const MAX_NAME_LENGTH = 60;

/** Offsets into a text. `end` is not included. */
export interface TextSpan {
  readonly start: number;
  readonly end: number;
}

export interface Secret extends TextSpan {
  /** Such as `secret/github-token`. */
  readonly rule: string;
  /** Such as `GitHub token`. */
  readonly kind: string;
  /** `info` means too uncertain to report, so the value is only redacted. */
  readonly severity: Severity;
  /** The text of the span. It must be passed to nothing but the redactor. */
  readonly value: string;
}

/** A value in a position that may hold a credential. */
export interface SecretCandidate extends TextSpan {
  /** The variable, key or option that the value is given to, in snake case. */
  readonly name: string;
  readonly value: string;
  /**
   * `certain`: only a credential goes there. `field`: a key of an object, which may hold a label
   * or an error message. `possible`: other things go there too, so plain words do not count.
   */
  readonly position: 'certain' | 'field' | 'possible';
}

/** Converts to snake case: `dbPassword` and `DB-PASSWORD` become `db_password`. */
export function normalizeName(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[-. ]/g, '_')
    .toLowerCase();
}

/** The text before `offset` on its line, up to `maxLength` characters. */
export function lineBefore(text: string, offset: number, maxLength: number): string {
  const before = text.slice(Math.max(0, offset - maxLength), offset);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** The name that ends at `offset`, made of the characters that `letter` matches. */
export function nameBefore(text: string, offset: number, letter: RegExp): string {
  let start = offset;
  while (offset - start < MAX_NAME_LENGTH && letter.test(text.charAt(start - 1))) start -= 1;
  return text.slice(start, offset);
}
