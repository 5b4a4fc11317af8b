import { CodeCraftError, DISK_FULL_REMEDY, isDiskFull } from '../core/errors.js';
import type { CommandResult } from '../core/ports/sandbox.js';
import { describeEnding, relevantErrorLines, withoutRoot } from './command-output.js';
import type { WorkspaceLayout } from './layout.js';

export const UNLOCKED_WARNING =
  'The locked versions could not be installed, so the tests run with others.';

const ACCESS_DENIED =
  /\b40[13]\b.*(Unauthorized|Forbidden)|authentication credentials|\bE40[13]\b/i;
const NO_CREDENTIALS_REMEDY =
  'The sandbox gets no credentials: use a mirror that needs none or, for Python, set `wheelhouse`.';
const UNREACHABLE =
  /Could not resolve host|failure in name resolution|dns error|\b(ENOTFOUND|EAI_AGAIN)\b|UnknownHostException|no such host/i;
const UNREACHABLE_REMEDY =
  'This machine cannot reach a host that the install needs. Check its proxy and mirror settings.';

/** `step` is what was being done, such as `Installing the project`. */
export function installError(
  step: string,
  result: CommandResult,
  layout: WorkspaceLayout,
  remedy = '`codecraft doctor` shows how it is installed. To install it in another way, set `setup-command`.',
): CodeCraftError {
  if (result.ending === 'timed-out') {
    return new CodeCraftError({
      code: 'install-timed-out',
      message: `${step} ran out of time.`,
      remedy: 'Raise `max-minutes`, or set `setup-command` to a lighter install.',
    });
  }
  const lines = relevantErrorLines(withoutRoot(result.output, layout.root));
  return new CodeCraftError({
    code: 'install-failed',
    message: `${step} failed (${describeEnding(result)}).\n${lines}`.trim(),
    remedy: remedyFor(result.output) ?? remedy,
  });
}

function remedyFor(output: string): string | undefined {
  if (isDiskFull(output)) return DISK_FULL_REMEDY;
  if (ACCESS_DENIED.test(output)) return NO_CREDENTIALS_REMEDY;
  return UNREACHABLE.test(output) ? UNREACHABLE_REMEDY : undefined;
}
