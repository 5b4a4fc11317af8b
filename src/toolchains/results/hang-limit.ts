import type { CommandResult } from '../../core/ports/sandbox.js';
import type { TestRequest } from '../../core/ports/tests.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import type { WorkspaceCommand } from '../../workspace/workspace.js';

const MAX_SLOWDOWN = 3;

export interface HangCheckedResult extends CommandResult {
  /** Set if it was killed for taking far longer than before, while the run still had time. */
  readonly hung: boolean;
}

/**
 * Detects hangs in a tool that has no time limit for one test. Once the whole suite has finished, a
 * later run that takes several times as long is killed, so that it cannot use up the time left.
 */
export function createHangLimiter() {
  let longestMs: number | undefined;

  return async (
    copy: WorkingCopy,
    step: WorkspaceCommand,
    request: TestRequest,
  ): Promise<HangCheckedResult> => {
    const { perTestTimeoutMs, select } = request;
    const limitMs = longestMs && perTestTimeoutMs && MAX_SLOWDOWN * longestMs + perTestTimeoutMs;
    const timeoutMs = limitMs && limitMs < copy.remainingMs() ? limitMs : undefined;
    const result = await copy.run({ ...step, timeoutMs });
    if (result.ending === 'exited' && !select) {
      longestMs = Math.max(longestMs ?? 0, result.milliseconds);
    }
    return { ...result, hung: result.ending === 'timed-out' && timeoutMs !== undefined };
  };
}
