import { digestOf } from '../../core/digest.js';
import { entriesOfKind } from '../../core/records/memory.js';
import { VERSION } from '../../core/version.js';
import { isGuide } from '../../review/prompt/maintainer-guidance.js';
import type { Job } from '../job.js';

/** Hashes everything that could make the models judge the same code differently. */
export function policyDigest({ config, subject, previous }: Job): string {
  const rules = entriesOfKind(previous?.memory ?? [], 'rule').map(({ id }) => id);
  const policy = JSON.stringify([VERSION, config, subject.pullRequest?.baseRef, rules]);
  return digestOf(policy, 16);
}

/** Returns the paths whose current content the models have not reviewed, or null for all. */
export function pathsToReview(job: Job): ReadonlySet<string> | null {
  const { state, changedSince, isRequested } = job.previous ?? {};
  if (isRequested || !state?.unread || !changedSince) return null;
  if (state.policy !== policyDigest(job) || changedSince.some(isGuide)) return null;
  return new Set([...changedSince, ...state.unread]);
}
