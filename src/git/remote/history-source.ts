import { memoize } from '../../core/memoize.js';
import type { Remote } from '../../core/records/pull-request.js';
import { createGit, type Git } from '../run.js';
import { firstRelease, type HistorySource } from '../snapshot/export-plan.js';
import { WHOLE_HISTORY } from './connection.js';

const DEEPEN_TIMEOUT_MS = 60_000;

/** Fetches more of what lies behind `commit`, which `git` holds as its branch `head`. */
export function openHistorySource(git: Git, { url }: Remote, commit: string): HistorySource {
  return {
    deepen: memoize(async () => {
      const { signal } = git.options;
      const timeout = AbortSignal.timeout(DEEPEN_TIMEOUT_MS);
      const limited = createGit({
        ...git.options,
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      // Git also fetches the tags that point into this history, and no others.
      const refspec = `+${commit}:refs/heads/head`;
      await limited
        .tryRun(['fetch', '--quiet', `--depth=${WHOLE_HISTORY}`, url, refspec])
        .catch(() => signal?.throwIfAborted());
    }),
    newestTag: memoize(async () => {
      const tags = await git.tryText(['ls-remote', '--tags', '--refs', '--sort=-v:refname', url]);
      return firstRelease(tags ?? '');
    }),
  };
}
