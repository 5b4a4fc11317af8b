import { z } from 'zod';
import { type Patch, patchWrites } from '../core/records/patch.js';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import { type GitHubApi, retryUntilConfirmed } from './api.js';
import { hasProblem } from './errors.js';

const CREATE_COMMIT_MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid signature { isValid } } }
}`;

const TIP_QUERY = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) { target { oid ... on Commit { signature { isValid } } } }
  }
}`;

const commitSchema = z
  .object({
    // The commit id is validated because it is passed to git as an argument.
    oid: z.string().regex(/^[0-9a-f]{40,64}$/),
    signature: z.object({ isValid: z.boolean() }).nullish(),
  })
  .transform(({ oid, signature }) => ({ sha: oid, isSigned: signature?.isValid === true }));

const createdSchema = z.object({ createCommitOnBranch: z.object({ commit: commitSchema }) });
const tipSchema = z.object({
  repository: z.object({ ref: z.object({ target: commitSchema }).nullable() }),
});

export type RemoteCommit = z.output<typeof commitSchema>;

export interface BranchAddress extends RepositoryAddress {
  readonly branch: string;
}

export interface NewCommit {
  readonly parent: string;
  readonly message: string;
  readonly patch: Patch;
}

/** Only for a branch that nobody else writes to: after a lost reply, its tip is taken as ours. */
export function commitCalls({ octokit, call }: GitHubApi) {
  function readTip({ owner, repo, branch }: BranchAddress): Promise<RemoteCommit | undefined> {
    return call(`read the branch ${branch}`, async () => {
      const data = await octokit.graphql(TIP_QUERY, { owner, repo, ref: `refs/heads/${branch}` });
      return tipSchema.parse(data).repository.ref?.target;
    });
  }

  return {
    createBranch(address: BranchAddress, sha: string): Promise<void> {
      const { owner, repo, branch } = address;
      return retryUntilConfirmed(async (isRepeat) => {
        if (isRepeat && (await readTip(address))) return;
        await call(`create the branch ${branch}`, () =>
          octokit.rest.git.createRef({ owner, repo, ref: `refs/heads/${branch}`, sha }),
        );
      });
    },

    /** GitHub makes the commit, and signs it if it can. Fails unless the tip is `parent`. */
    createCommit(address: BranchAddress, commit: NewCommit): Promise<RemoteCommit> {
      const input = commitInput(address, commit);
      return retryUntilConfirmed(async (isRepeat) => {
        try {
          return await call('create the commit', async () => {
            const data = await octokit.graphql(CREATE_COMMIT_MUTATION, { input });
            return createdSchema.parse(data).createCommitOnBranch.commit;
          });
        } catch (error) {
          // If the first request did arrive, the expected head makes GitHub reject the second.
          const tip = isRepeat && hasProblem(error, 'rejected') && (await readTip(address));
          if (tip && tip.sha !== commit.parent) return tip;
          throw error;
        }
      });
    },
  };
}

function commitInput({ owner, repo, branch }: BranchAddress, commit: NewCommit) {
  const [headline, ...body] = commit.message.split('\n');
  const additions = patchWrites(commit.patch).map(({ path, state }) => ({
    path,
    contents: Buffer.from(state.bytes).toString('base64'),
  }));
  return {
    branch: { repositoryNameWithOwner: `${owner}/${repo}`, branchName: branch },
    expectedHeadOid: commit.parent,
    message: { headline, body: body.join('\n').trim() },
    fileChanges: { additions },
  };
}
