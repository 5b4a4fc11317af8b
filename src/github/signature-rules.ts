import { z } from 'zod';
import { explain } from '../core/errors.js';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import { type GitHubApi, PAGE_SIZE, retryUntilConfirmed } from './api.js';
import { hasProblem } from './errors.js';

// `refUpdateRule` needs no admin rights, but is null for an admin whom the rule does not bind.
// `branchProtectionRule` is the reverse: only an admin may read it.
const PROTECTION_QUERY = `query ($owner: String!, $repo: String!, $base: String!, $head: String!) {
  repository(owner: $owner, name: $repo) {
    base: ref(qualifiedName: $base) { ...protection }
    head: ref(qualifiedName: $head) { ...protection }
  }
}
fragment protection on Ref {
  refUpdateRule { requiresSignatures }
  branchProtectionRule { requiresCommitSignatures }
}`;

const refSchema = z
  .object({
    refUpdateRule: z.object({ requiresSignatures: z.boolean() }).nullish(),
    branchProtectionRule: z.object({ requiresCommitSignatures: z.boolean() }).nullish(),
  })
  .nullish();

const protectionSchema = z
  .object({ repository: z.object({ base: refSchema, head: refSchema }).nullish() })
  .nullish();

/** A reply whose only errors are for the field that admins alone may read. */
const nonAdminReply = z.object({
  data: protectionSchema,
  errors: z.array(
    z.object({ path: z.array(z.unknown()).refine((it) => it.includes('branchProtectionRule')) }),
  ),
});

/** GitHub's 403 for a private repository whose plan has no rulesets. */
const NOT_IN_PLAN = /Upgrade to GitHub/i;

export interface BranchPair {
  readonly base: string;
  /** The head branch need not exist yet. */
  readonly head: string;
}

export function signatureRuleCalls({ octokit, call, list }: GitHubApi) {
  async function checkRulesets(
    { owner, repo }: RepositoryAddress,
    branch: string,
  ): Promise<boolean> {
    const query = { owner, repo, branch, per_page: PAGE_SIZE };
    const pages = octokit.paginate.iterator(octokit.rest.repos.getBranchRules, query);
    const rules = await list(`the rules of ${branch}`, pages, z.object({ type: z.string() }));
    return rules.some(({ type }) => type === 'required_signatures');
  }

  async function checkProtection({ owner, repo }: RepositoryAddress, { base, head }: BranchPair) {
    const variables = { owner, repo, base: `refs/heads/${base}`, head: `refs/heads/${head}` };
    const reply = await retryUntilConfirmed(() =>
      call("read the branches' protection", async () =>
        protectionSchema.parse(
          await octokit.graphql(PROTECTION_QUERY, variables).catch(partialData),
        ),
      ),
    );
    return Object.values(reply?.repository ?? {}).some(
      (ref) =>
        ref?.refUpdateRule?.requiresSignatures ||
        ref?.branchProtectionRule?.requiresCommitSignatures,
    );
  }

  return {
    /** Whether a ruleset or classic protection on either branch requires it. Throws if unknown. */
    async requiresSignatures(address: RepositoryAddress, branches: BranchPair): Promise<boolean> {
      const answers = await Promise.allSettled([
        checkRulesets(address, branches.base),
        checkRulesets(address, branches.head),
        checkProtection(address, branches),
      ]);
      if (answers.some((answer) => answer.status === 'fulfilled' && answer.value)) return true;
      for (const answer of answers) {
        if (answer.status === 'rejected' && !isUnsupported(answer.reason)) throw answer.reason;
      }
      return false;
    },
  };
}

function partialData(error: unknown): unknown {
  const reply = nonAdminReply.safeParse(error);
  if (!reply.success) throw error;
  return reply.data.data;
}

/** A server or a plan that lacks this kind of rule cannot enforce one. */
function isUnsupported(error: unknown): boolean {
  return hasProblem(error, 'not-found', 'rejected') || NOT_IN_PLAN.test(explain(error));
}
