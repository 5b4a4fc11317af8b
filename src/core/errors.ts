export interface ErrorDetails {
  readonly code: string;
  /** `usage` errors are fixed by changing a flag, an input or a file. Others are `failure`. */
  readonly kind?: 'usage' | 'failure';
  readonly message: string;
  readonly remedy: string;
  readonly cause?: unknown;
}

/** An error that a user can act on. It is shown as its message and remedy, with no stack trace. */
export class CodeCraftError extends Error {
  override readonly name: string = 'CodeCraftError';
  readonly code: string;
  readonly kind: 'usage' | 'failure';
  readonly remedy: string;

  constructor({ code, kind = 'failure', message, remedy, cause }: ErrorDetails) {
    super(message, { cause });
    this.code = code;
    this.kind = kind;
    this.remedy = remedy;
  }
}

export function usageError(details: Omit<ErrorDetails, 'kind'>): CodeCraftError {
  return new CodeCraftError({ ...details, kind: 'usage' });
}

export const DISK_FULL_REMEDY =
  'The disk is full. Make room, or set TMPDIR to another, and run again.';

export function isDiskFull(message: string): boolean {
  return /\bE(NOSPC|DQUOT)\b|no space left on device|disk quota exceeded/i.test(message);
}

/** The message for a user, with its remedy if there is one, for anything that was thrown. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (isDiskFull(message)) return `${message} ${DISK_FULL_REMEDY}`;
  return error instanceof CodeCraftError ? `${message} ${error.remedy}`.trim() : message;
}
