import { z } from 'zod';
import type { RepositoryAddress } from '../core/pull-request.js';
import type { Conclusion } from '../core/verdict.js';
import { type Calls, PAGE_SIZE } from './calls.js';

const checkRunSchema = z.object({ id: z.number(), external_id: z.string().nullish() });

export interface Check {
  readonly name: string;
  /** Tells our check from a job of the same name. */
  readonly externalId: string;
  readonly commit: string;
  readonly conclusion: Conclusion;
  readonly title: string;
  readonly summary: string;
  readonly detailsUrl?: string;
}

export interface CheckCalls {
  /** The id of an earlier run of this check on its commit. */
  findCheck(address: RepositoryAddress, check: Check): Promise<number | undefined>;
  createCheck(address: RepositoryAddress, check: Check): Promise<void>;
  updateCheck(address: RepositoryAddress, id: number, check: Check): Promise<void>;
}

export function checkCalls({ octokit: { rest, paginate }, call, list }: Calls): CheckCalls {
  return {
    async findCheck({ owner, repo }, { commit, name, externalId }) {
      const query = { owner, repo, ref: commit, check_name: name, per_page: PAGE_SIZE };
      const pages = paginate.iterator(rest.checks.listForRef, { ...query, filter: 'all' });
      const runs = await list('the checks', pages, checkRunSchema);
      return runs.find((run) => run.external_id === externalId)?.id;
    },

    async createCheck({ owner, repo }, check) {
      await call('create the check', () =>
        rest.checks.create({ owner, repo, head_sha: check.commit, ...completed(check) }),
      );
    },

    async updateCheck({ owner, repo }, id, check) {
      await call('update the check', () =>
        rest.checks.update({ owner, repo, check_run_id: id, ...completed(check) }),
      );
    },
  };
}

function completed({ name, externalId, conclusion, title, summary, detailsUrl }: Check) {
  return {
    name,
    external_id: externalId,
    details_url: detailsUrl,
    status: 'completed' as const,
    conclusion,
    output: { title, summary },
  };
}
