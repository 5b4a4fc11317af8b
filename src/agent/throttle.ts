import pLimit from 'p-limit';

/** Limits concurrent calls. A rate limit lowers the limit, and successes slowly raise it again. */
export type ConcurrencyLimiter = ReturnType<typeof createConcurrencyLimiter>;

/** Enough for five reviewers on three batches of files, and one call that need not wait for them. */
const MAX_CONCURRENCY = 16;
/** A rate limit means a small quota, so halving from the maximum would waste attempts. */
const CONCURRENCY_AFTER_RATE_LIMIT = 3;

export function createConcurrencyLimiter() {
  const limit = pLimit(MAX_CONCURRENCY);
  let window = MAX_CONCURRENCY;

  function resize(size: number) {
    window = Math.min(Math.max(size, 1), MAX_CONCURRENCY);
    limit.concurrency = Math.floor(window);
  }

  return {
    run: <Result>(call: () => Promise<Result>) => limit(call),
    slowDown: () => resize(Math.min(window / 2, CONCURRENCY_AFTER_RATE_LIMIT)),
    speedUp: () => resize(window + 1 / (window + 1)),
  };
}

/** Limits one model's requests a minute. Times are in milliseconds, all on the same clock. */
export type RequestPacer = ReturnType<typeof createPacer>;

export function createPacer(requestsAMinute = Infinity, minuteMs = 60_000) {
  let rate = requestsAMinute;
  let starts: number[] = [];
  return {
    /** How long until a request may start. */
    delayAt(now: number): number {
      const oldest = starts.at(-rate);
      return oldest === undefined ? 0 : Math.max(0, Math.ceil(oldest + minuteMs - now));
    },
    recordStart: (now: number) => void starts.push(now),
    /** Forgets past requests after a 429, whose delay covers them, and adopts any stated rate. */
    restart(stated: number | undefined): void {
      rate = stated ?? rate;
      starts = [];
    },
  };
}
