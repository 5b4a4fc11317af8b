import type { LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';

/** A compiled pattern or query. */
export type RangeFinder = (file: SourceFile) => Promise<LineRange[]>;

/** Why a pattern or query cannot be compiled. `problem` completes "The pattern ...". */
export interface CompileProblem {
  readonly problem: string;
  readonly remedy: string;
}

const MAX_SECONDS = 5;

/** Starts the time limit for one rule on one file. */
export function startDeadline() {
  const end = performance.now() + MAX_SECONDS * 1000;
  const hasPassed = (): boolean => performance.now() > end;
  function throwIfPassed(): void {
    if (hasPassed()) throw new Error(`It took over ${MAX_SECONDS} seconds.`);
  }
  return { hasPassed, throwIfPassed };
}
