/** Holds one model to a number of requests a minute. Times are in milliseconds, on any one clock. */
export interface Pacer {
  /** How long until a request may start. */
  delayAt(now: number): number;
  recordStart(now: number): void;
  /** After a 429, whose own delay covers the requests so far. It may have stated the true rate. */
  restart(requestsAMinute: number | undefined): void;
}

export function createPacer(requestsAMinute = Infinity, minuteMs = 60_000): Pacer {
  let rate = requestsAMinute;
  let starts: number[] = [];
  return {
    delayAt(now) {
      const oldest = starts.at(-rate);
      return oldest === undefined ? 0 : Math.max(0, Math.ceil(oldest + minuteMs - now));
    },
    recordStart: (now) => starts.push(now),
    restart(stated) {
      rate = stated ?? rate;
      starts = [];
    },
  };
}
