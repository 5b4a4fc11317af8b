import pLimit, { type LimitFunction } from 'p-limit';
import type { ModelError } from '../core/ports/model.js';

/**
 * A run of server errors from one model. Each may count against a quota, so its callers retry
 * together: one request a round, whoever's it is.
 */
export interface Outage {
  /** Requests that were in flight together fail as one round. */
  readonly rounds: number;
  readonly lastFailedAt: number;
  readonly error: ModelError;
  readonly oneAtATime: LimitFunction;
}

/** After this many, the calls that have been waiting give up. */
const ROUNDS_TO_GIVE_UP = 4;
/** Later calls get the rounds between, since one bad request may have been the cause. */
const ROUNDS_TO_DROP_MODEL = 6;

/** The same outage if the request was sent before the last failure was known. */
export function afterServerError(
  outage: Outage | undefined,
  error: ModelError,
  sentAt: number,
): Outage {
  if (outage && sentAt < outage.lastFailedAt) return outage;
  return {
    rounds: (outage?.rounds ?? 0) + 1,
    lastFailedAt: performance.now(),
    error,
    oneAtATime: outage?.oneAtATime ?? pLimit(1),
  };
}

/** The wait before the next round: 2, 4 and 8 times the session's back-off. */
export function delayAfter({ rounds, error }: Outage, backoffMs: number): number {
  const factor = 2 ** (rounds < ROUNDS_TO_GIVE_UP ? rounds : 1);
  return Math.max(error.waitMs ?? 0, backoffMs * factor);
}

/** Whether a call that began at `startedAt` is to fail without another request. */
export function endsCall({ rounds, lastFailedAt }: Outage, startedAt: number): boolean {
  return (
    rounds >= ROUNDS_TO_DROP_MODEL || (rounds >= ROUNDS_TO_GIVE_UP && startedAt < lastFailedAt)
  );
}
