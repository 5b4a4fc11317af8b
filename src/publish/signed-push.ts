import { explain } from '../core/errors.js';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import type { PushOutcome, PushRefusal } from '../git/remote/push-outcome.js';
import type { CommitContent, Signer } from '../git/remote/signed-commits.js';
import type { GitHub } from '../github/client.js';
import type { BranchAddress } from '../github/commits.js';
import { hasProblem } from '../github/errors.js';
import type { BranchPair } from '../github/signature-rules.js';
import type { PublishContext } from './publish-context.js';

/** Matches the messages with which rulesets and classic protection decline an unsigned commit. */
const NEEDS_SIGNATURES = /\b(?:verified|valid) signatures?\b|\bsigned commits\b/i;

/**
 * Calls `push` with a signer if either branch requires signatures. The base branch matters because
 * its rule allows an unsigned commit on the pull request, but then blocks the merge.
 */
export async function pushSignedIfRequired(
  repository: RepositoryAddress,
  branches: BranchPair,
  context: PublishContext,
  push: (signer?: Signer) => Promise<PushOutcome>,
): Promise<PushOutcome> {
  let isRequired: boolean;
  try {
    isRequired = await context.github.requiresSignatures(repository, branches);
  } catch (error) {
    const reason = `It is not known whether signed commits are required, and an unsigned one could block the merge. ${explain(error)}`;
    return { kind: 'withheld', reason, isFailure: !hasProblem(error, 'forbidden') };
  }

  const attempt = (signer?: Signer): Promise<PushOutcome> =>
    push(signer).catch((error) => ({ kind: 'refused', reason: explain(error), forbidden: false }));
  if (!isRequired) {
    const outcome = await attempt();
    // A signature rule that the token cannot read still declines the push, so retry with a signer.
    if (outcome.kind !== 'refused' || !NEEDS_SIGNATURES.test(outcome.reason)) return outcome;
  }
  return attempt(signerFor(repository, context));
}

function signerFor(repository: RepositoryAddress, context: PublishContext): Signer {
  const { github, pushClient, log } = context;
  return {
    async sign(branch, parent, commits) {
      const address = { ...repository, branch };
      try {
        // The job's token goes first, because it starts no workflow on the temporary branch.
        const client = await createBranch(address, parent, github, pushClient);
        return await createCommits(client, address, parent, commits);
      } catch (error) {
        return signingRefusal(error);
      }
    },
    onBranchLeft: (branch) =>
      log.warn(`The temporary branch ${branch} could not be deleted. Delete it by hand.`),
  };
}

/** Creates the branch, and returns the first of the two clients that was allowed to. */
async function createBranch(
  address: BranchAddress,
  sha: string,
  client: GitHub,
  fallback?: GitHub,
): Promise<GitHub> {
  try {
    await client.createBranch(address, sha);
    return client;
  } catch (error) {
    if (!fallback || !hasProblem(error, 'forbidden')) throw error;
    return createBranch(address, sha, fallback);
  }
}

async function createCommits(
  client: GitHub,
  address: BranchAddress,
  parent: string,
  commits: readonly CommitContent[],
): Promise<PushOutcome> {
  const shas: string[] = [];
  for (const commit of commits) {
    const made = await client.createCommit(address, { ...commit, parent: shas.at(-1) ?? parent });
    if (!made.isSigned) {
      const reason = 'Signed commits are required, and this server did not sign ours.';
      return { kind: 'withheld', reason, isFailure: false };
    }
    shas.push(made.sha);
  }
  return { kind: 'pushed', shas };
}

function signingRefusal(error: unknown): PushRefusal {
  const needs = hasProblem(error, 'forbidden') ? ' Signing needs `contents: write`.' : '';
  return {
    kind: 'withheld',
    reason: `Signed commits are required, and GitHub did not make one.${needs} ${explain(error)}`,
    isFailure: !hasProblem(error, 'forbidden', 'rejected', 'not-found'),
  };
}
