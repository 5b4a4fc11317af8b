import { z } from 'zod';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import type { Conclusion } from '../core/records/verdict.js';
import { type GitHubApi, PAGE_SIZE, retryUntilConfirmed } from './api.js';

const checkRunSchema = z.object({
  id: z.number(),
  external_id: z.string().nullish(),
  conclusion: z.string().nullish(),
});

const annotationSchema = z.object({ title: z.string().nullish(), message: z.string().nullish() });

export interface CheckRun {
  readonly name: string;
  /** Distinguishes our check from a job with the same name. */
  readonly externalId: string;
  readonly commit: string;
  readonly conclusion: Conclusion;
  readonly title: string;
  readonly summary: string;
  readonly detailsUrl?: string;
}

export function checkCalls({ octokit: { rest, paginate }, call, list }: GitHubApi) {
  function listRuns({ owner, repo }: RepositoryAddress, commit: string, name: string) {
    const query = { owner, repo, ref: commit, check_name: name, per_page: PAGE_SIZE };
    const pages = paginate.iterator(rest.checks.listForRef, { ...query, filter: 'all' });
    return list('the checks', pages, checkRunSchema);
  }

  return {
    /** Creates the check on its commit, or updates the one that an earlier run posted there. */
    postCheck(address: RepositoryAddress, check: CheckRun): Promise<void> {
      const { commit, name, externalId } = check;
      const fields = { owner: address.owner, repo: address.repo, ...toCheckFields(check) };
      return retryUntilConfirmed(async () => {
        const runs = await listRuns(address, commit, name);
        const id = runs.find((run) => run.external_id === externalId)?.id;
        if (id === undefined) {
          await call('create the check', () => rest.checks.create({ ...fields, head_sha: commit }));
        } else {
          await call('update the check', () => rest.checks.update({ ...fields, check_run_id: id }));
        }
      });
    },

    /** The annotations of the latest job of this name on the commit that passed or failed. */
    async listJobAnnotations(address: RepositoryAddress, commit: string, name: string) {
      const [last] = (await listRuns(address, commit, name))
        .filter(({ conclusion }) => conclusion === 'success' || conclusion === 'failure')
        .toSorted((a, b) => b.id - a.id);
      if (!last) return [];
      const { owner, repo } = address;
      const query = { owner, repo, check_run_id: last.id, per_page: PAGE_SIZE };
      const pages = paginate.iterator(rest.checks.listAnnotations, query);
      return list("the job's annotations", pages, annotationSchema);
    },
  };
}

function toCheckFields({ name, externalId, conclusion, title, summary, detailsUrl }: CheckRun) {
  return {
    name,
    external_id: externalId,
    details_url: detailsUrl,
    status: 'completed' as const,
    conclusion,
    output: { title, summary },
  };
}
