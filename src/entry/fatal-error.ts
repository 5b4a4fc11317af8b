import { CodeCraftError, explain } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { EXIT_CODES } from '../core/records/verdict.js';
import { createRunContext } from '../pipeline/setup/run-context.js';

/** Returns the redacted message and stack trace, and the exit code, of a run with no report. */
export function describeFatalError(error: unknown, env: Environment) {
  const { redact } = createRunContext({ env }).redactor;
  const isUsage = error instanceof CodeCraftError && error.kind === 'usage';
  return {
    message: redact(explain(error)),
    stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
    exitCode: isUsage ? EXIT_CODES.usage : EXIT_CODES.incomplete,
  };
}
