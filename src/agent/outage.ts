import pLimit, { type LimitFunction } from 'p-limit';
import type { ModelError } from '../core/ports/model.js';

/**
 * Consecutive server errors from one model. Each may count against a quota, so all of the model's
 * callers share their retries: only one request is sent in each round.
 */
export interface ModelOutage {
  /** Requests that were in flight together fail as one round. */
  readonly rounds: number;
  readonly lastFailedAt: number;
  readonly error: ModelError;
  readonly oneAtATime: LimitFunction;
}

/** After this many rounds, the calls that have been waiting give up. */
const ROUNDS_TO_GIVE_UP = 4;
/** Later calls may still try until this round, since one bad request may have been the cause. */
const ROUNDS_TO_DROP_MODEL = 6;

/** Counts a new round, unless the request was sent before the last failure was known. */
export function recordServerError(
  outage: ModelOutage | undefined,
  error: ModelError,
  sentAt: number,
): ModelOutage {
  if (outage && sentAt < outage.lastFailedAt) return outage;
  return {
    rounds: (outage?.rounds ?? 0) + 1,
    lastFailedAt: performance.now(),
    error,
    oneAtATime: outage?.oneAtATime ?? pLimit(1),
  };
}

/** The wait before the next round: 2, 4 and 8 times the session's back-off. */
export function nextRoundDelay({ rounds, error }: ModelOutage, backoffMs: number): number {
  const factor = 2 ** (rounds < ROUNDS_TO_GIVE_UP ? rounds : 1);
  return Math.max(error.waitMs ?? 0, backoffMs * factor);
}

/** Whether a call that began at `startedAt` is to fail without another request. */
export function shouldGiveUp({ rounds, lastFailedAt }: ModelOutage, startedAt: number): boolean {
  return (
    rounds >= ROUNDS_TO_DROP_MODEL || (rounds >= ROUNDS_TO_GIVE_UP && startedAt < lastFailedAt)
  );
}
