import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { Finding } from '../core/records/finding.js';
import type { Job, JobWatcher } from './job.js';

const DEFAULT_DELAY_SECONDS = 15;
const MAX_DELAY_SECONDS = 24 * 60 * 60;
/** Each post takes up to four calls to GitHub. */
const MAX_POSTS = 3;

interface ProgressSchedule extends JobWatcher {
  /** Starts no further post, and waits for the one under way. */
  close(): Promise<void>;
}

/** How long a review runs before its first post, in milliseconds. Undefined if posts are off. */
export function readProgressDelay({ CODECRAFT_PROGRESS_SECONDS: given }: Environment) {
  if (given === 'off') return undefined;
  const seconds = Number(given || DEFAULT_DELAY_SECONDS);
  if (seconds >= 0) return Math.min(seconds, MAX_DELAY_SECONDS) * 1000;
  throw usageError({
    code: 'bad-progress-delay',
    message: `CODECRAFT_PROGRESS_SECONDS is "${given}", which is not a time.`,
    remedy: 'Give a number of seconds, or `off` to post only the result.',
  });
}

/** Calls `post` once the job has run for `delayMs`, and again for new findings while it succeeds. */
export function scheduleProgress(
  delayMs: number,
  post: (job: Job, findings: readonly Finding[]) => Promise<boolean>,
): ProgressSchedule {
  const findings = new Map<string, Finding>();
  const events = new EventEmitter();
  const closing = new AbortController();
  const { signal } = closing;
  let posting: Promise<void> | undefined;

  async function postRepeatedly(job: Job): Promise<void> {
    await sleep(delayMs, undefined, { signal });
    for (let posts = 0; posts < MAX_POSTS; posts += 1) {
      const posted = findings.size;
      if (!(await post(job, [...findings.values()]))) return;
      while (findings.size === posted) await once(events, 'found', { signal });
      // The run may be about to end, and its result would then replace the post at once.
      await sleep(delayMs / 3, undefined, { signal });
    }
  }

  return {
    start(job) {
      // Closing the schedule rejects whichever wait is under way.
      posting ??= postRepeatedly(job).catch(() => {});
    },
    addFindings(found) {
      for (const finding of found) findings.set(finding.id, finding);
      events.emit('found');
    },
    async close() {
      closing.abort();
      await posting;
    },
  };
}
