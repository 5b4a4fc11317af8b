import { CodeCraftError, explain } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { EXIT_CODES } from '../core/records/verdict.js';
import { surroundingsOf } from './surroundings.js';

export interface Failure {
  readonly message: string;
  /** For the debug log. */
  readonly stack: string;
  readonly exitCode: number;
}

/** What to say, and how to exit, when a run ends with no report. */
export function failureOf(error: unknown, env: Environment): Failure {
  const { redact } = surroundingsOf({ env }).redactor;
  const isUsage = error instanceof CodeCraftError && error.kind === 'usage';
  return {
    message: redact(explain(error)),
    stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
    exitCode: isUsage ? EXIT_CODES.usage : EXIT_CODES.incomplete,
  };
}
