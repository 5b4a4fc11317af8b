import pLimit from 'p-limit';

/** Bounds the calls in flight: halved by a rate limit, and regained slowly while calls succeed. */
export interface Limiter {
  run<Result>(call: () => Promise<Result>): Promise<Result>;
  slowDown(): void;
  speedUp(): void;
}

/** The five reviewers, and one call that does not have to wait for them. */
const MOST_CALLS = 6;

export function createLimiter(): Limiter {
  const limit = pLimit(MOST_CALLS);
  let window = MOST_CALLS;

  function resize(size: number) {
    window = Math.min(Math.max(size, 1), MOST_CALLS);
    limit.concurrency = Math.floor(window);
  }

  return {
    run: (call) => limit(call),
    slowDown: () => resize(window / 2),
    speedUp: () => resize(window + 1 / (window + 1)),
  };
}
