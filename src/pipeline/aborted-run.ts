import { explain } from '../core/errors.js';
import { AbortedRunError } from '../core/ports/sandbox.js';
import type { Skipped, Stage } from '../core/records/report.js';

/** Ends only this stage if the disk fills or a service fails, so the report keeps earlier results. */
export async function catchAbortedRun<Result>(
  stage: Stage,
  work: Promise<Result>,
  fallback: (skipped: Skipped[]) => Result,
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof AbortedRunError)) throw error;
    return fallback([{ stage, reason: explain(error), incomplete: true }]);
  }
}
