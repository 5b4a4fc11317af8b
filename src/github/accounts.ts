import { z } from 'zod';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import { type GitHubApi, retryUntilConfirmed } from './api.js';
import { hasProblem } from './errors.js';

const ACTIONS_LOGIN = 'github-actions';
const WRITE_PERMISSIONS = ['admin', 'maintain', 'write'];

export const accountSchema = z.object({ login: z.string(), type: z.string().optional() });
export type GitHubAccount = z.output<typeof accountSchema>;

export function isBot({ login, type }: GitHubAccount): boolean {
  return type === 'Bot' || login.endsWith('[bot]');
}

/** The REST API ends an App's login in `[bot]`, and GraphQL mostly does not. */
function appName(login: string): string {
  return login.replace(/\[bot\]$/, '');
}

export function accountCalls({ octokit, call }: GitHubApi) {
  const getUserLogin = memoizeLogin(() =>
    call("identify the token's user", async () => {
      const { data } = await octokit.rest.users.getAuthenticated();
      return accountSchema.parse(data).login;
    }),
  );
  const getAppLogin = memoizeLogin(() =>
    retryUntilConfirmed(() =>
      call("identify the token's App", async () => {
        const data: unknown = await octokit.graphql('query { viewer { login } }');
        return z.object({ viewer: accountSchema }).safeParse(data).data?.viewer.login;
      }),
    ),
  );

  return {
    /** The token's user. Undefined for an App's token, such as the job's, which has none. */
    getLogin: getUserLogin,

    /** Whether the token belongs to this account. A deleted account is null. */
    async isOwnAccount(account: GitHubAccount | null | undefined): Promise<boolean> {
      // If the server names no authors (`undefined`), the comment's marker is all that we have.
      if (!account) return account === undefined;
      const login = await getUserLogin();
      if (login !== undefined && !login.endsWith('[bot]')) return account.login === login;
      // Only this repository's workflows post as `github-actions`, so any App's token trusts it.
      if (appName(account.login) === ACTIONS_LOGIN) return true;
      if (!isBot(account)) return false;
      // If the server will not say which App the token is for, any bot account is accepted.
      return appName(account.login) === appName(login ?? (await getAppLogin()) ?? account.login);
    },

    /** Asks GitHub, because an event's `author_association` is not a permission. */
    async mayWrite({ owner, repo }: RepositoryAddress, username: string): Promise<boolean> {
      try {
        const { data } = await call(`check the permissions of ${username}`, () =>
          octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }),
        );
        return WRITE_PERMISSIONS.includes(data.permission);
      } catch (error) {
        if (hasProblem(error, 'not-found')) return false;
        throw error;
      }
    },
  };
}

/** Caches an answer, or a refusal as `undefined`. After any other failure, it asks again. */
function memoizeLogin(ask: () => Promise<string | undefined>): () => Promise<string | undefined> {
  let answer: Promise<string | undefined> | undefined;
  return () => {
    answer ??= ask().catch((error: unknown) => {
      if (hasProblem(error, 'forbidden', 'not-found', 'rejected')) return undefined;
      answer = undefined;
      throw error;
    });
    return answer;
  };
}
