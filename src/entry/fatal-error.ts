import { CodeCraftError, explain } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { EXIT_CODES } from '../core/records/verdict.js';
import { surroundingsOf } from './surroundings.js';

export interface FatalError {
  readonly message: string;
  /** The stack trace, for the debug log. */
  readonly stack: string;
  readonly exitCode: number;
}

/** Returns the redacted message and the exit code for a run that ends without a report. */
export function describeFatalError(error: unknown, env: Environment): FatalError {
  const { redact } = surroundingsOf({ env }).redactor;
  const isUsage = error instanceof CodeCraftError && error.kind === 'usage';
  return {
    message: redact(explain(error)),
    stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
    exitCode: isUsage ? EXIT_CODES.usage : EXIT_CODES.incomplete,
  };
}
