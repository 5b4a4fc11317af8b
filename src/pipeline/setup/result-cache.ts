import type { Config } from '../../config/schema.js';
import type { Logger } from '../../core/ports/log.js';
import { repositoryUrl } from '../../core/records/pull-request.js';
import { VERSION } from '../../core/version.js';
import { type Cache, openCache } from '../../store/reply-cache.js';
import type { OpenSubject } from './open-subject.js';

interface ResultCacheOptions {
  readonly config: Config;
  readonly hasModel: boolean;
  /** A person asked for this run, and so for a new search. */
  readonly isRequested: boolean;
  readonly log: Logger;
  readonly restore?: () => Promise<void>;
}

/** A change's own code can forge these results, so no other pull request or work tree gets them. */
export function openResultCache(
  folder: string,
  { subject: { pullRequest: pull }, workTree }: OpenSubject,
  { config, hasModel, isRequested, log, restore }: ResultCacheOptions,
): Cache {
  const cache = openCache(folder, log, restore);
  const owner = pull ? `${repositoryUrl(pull)}/pull/${pull.number}` : workTree;
  const scope = JSON.stringify([VERSION, owner, config, hasModel]);
  return {
    read: async (key) => (isRequested ? undefined : cache.read(scope + key)),
    write: (key, value) => cache.write(scope + key, value),
  };
}
