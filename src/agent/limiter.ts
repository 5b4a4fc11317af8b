import pLimit from 'p-limit';

/** Bounds the calls in flight: cut by a rate limit, and regained slowly while calls succeed. */
export interface Limiter {
  run<Result>(call: () => Promise<Result>): Promise<Result>;
  slowDown(): void;
  speedUp(): void;
}

/** The five reviewers on three packs, and one call that does not have to wait for them. */
const MOST_CALLS = 16;
/** A rate limit shows a small quota, on which halving from the top would waste attempts. */
const AFTER_A_LIMIT = 3;

export function createLimiter(): Limiter {
  const limit = pLimit(MOST_CALLS);
  let window = MOST_CALLS;

  function resize(size: number) {
    window = Math.min(Math.max(size, 1), MOST_CALLS);
    limit.concurrency = Math.floor(window);
  }

  return {
    run: (call) => limit(call),
    slowDown: () => resize(Math.min(window / 2, AFTER_A_LIMIT)),
    speedUp: () => resize(window + 1 / (window + 1)),
  };
}
