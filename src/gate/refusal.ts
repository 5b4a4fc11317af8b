import { explain } from '../core/errors.js';
import { catchOutOfTime, OutOfTime } from '../prove/tested-project.js';

/** Why a patch did not pass the gate. `rejected`: it is wrong. `unverified`: it may be right. */
export interface Refusal {
  readonly kind: 'rejected' | 'unverified';
  readonly reason: string;
  /** What the failing test printed. */
  readonly output?: string;
  /** Set for the reasons that callers treat specially. */
  readonly cause?: 'uncovered-lines' | 'out-of-time' | 'new-test-file';
}

export function rejected(reason: string, output?: string): Refusal {
  return { kind: 'rejected', reason, output };
}

export function unverified(reason: string, cause?: Refusal['cause']): Refusal {
  return { kind: 'unverified', reason, cause };
}

/** Whether another patch could do better. It cannot help an old failure or a spent budget. */
export function isWorthRetrying({ kind, cause }: Refusal): boolean {
  return kind === 'rejected' || cause === 'uncovered-lines';
}

export async function refuseIfOutOfTime<Result>(work: Promise<Result>): Promise<Result | Refusal> {
  const result = await catchOutOfTime(work);
  return result instanceof OutOfTime ? unverified(explain(result), 'out-of-time') : result;
}
