import { digestOf } from '../../../core/digest.js';
import type { JobOptions } from '../../../pipeline/setup/job-options.js';
import { hasCacheService } from './cache-service.js';

export interface CachePolicy {
  /** Names the pull request and the job whose entries these are. */
  readonly scope: string;
  /** Signs the entries. It is empty in a job that has no API key. */
  readonly secret: string;
  /** Programs that run outside the sandbox are restored only if no one else could sign them. */
  readonly keepsPrograms: boolean;
  readonly maySave: boolean;
}

interface CacheEvent {
  readonly eventName: string;
  readonly job?: string;
  readonly payload: { readonly pull_request?: { readonly number: number } };
}

// GitHub gives what these events save only to their own pull request. Comments, issues and
// `pull_request_target` would write the default branch's cache, which every pull request reads.
const SAVING_EVENT = 'pull_request';
const RESTORING_EVENTS = [SAVING_EVENT, 'pull_request_review_comment'];

/** How this job may use the runner's cache service. Undefined if it may not. */
export function cachePolicyFor(
  { eventName, job, payload }: CacheEvent,
  { env, cacheDir, shard }: Pick<JobOptions, 'env' | 'cacheDir' | 'shard'>,
): CachePolicy | undefined {
  const number = payload.pull_request?.number;
  const hasOwnFolder = Boolean(cacheDir || env.CODECRAFT_CACHE_DIR);
  // Only GNU tar has the option that makes a download safe.
  if (process.platform !== 'linux' || hasOwnFolder || !hasCacheService(env)) return undefined;
  if (!RESTORING_EVENTS.includes(eventName) || !Number.isInteger(number)) return undefined;

  const providerKeys = [env.GEMINI_API_KEY, env.GROQ_API_KEY, env.ANTHROPIC_API_KEY];
  // The key of a user's own server may be a placeholder that anyone can read in the workflow.
  const hasPrivateKey = providerKeys.some(Boolean) || (env.OPENAI_API_KEY && !env.OPENAI_BASE_URL);
  return {
    scope: `${number}-${digestOf(JSON.stringify([job, shard, process.arch]), 8)}`,
    secret: [...providerKeys, env.OPENAI_API_KEY].join(''),
    keepsPrograms: Boolean(hasPrivateKey),
    maySave: eventName === SAVING_EVENT && env.ACTIONS_CACHE_MODE !== 'read',
  };
}
