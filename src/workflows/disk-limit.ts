import { explain } from '../core/errors.js';
import type { Skipped, Stage } from '../core/report.js';
import { DiskLimitError } from '../core/sandbox.js';

/** Ends one stage when the sandbox runs out of disk, so that the report keeps what is known. */
export async function unlessOutOfDisk<Result>(
  stage: Stage,
  work: Promise<Result>,
  instead: (skipped: Skipped[]) => Result,
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof DiskLimitError)) throw error;
    return instead([{ stage, reason: explain(error), incomplete: true }]);
  }
}
