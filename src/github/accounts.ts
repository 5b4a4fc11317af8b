import { z } from 'zod';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import { type Calls, untilConfirmed } from './calls.js';
import { hasProblem } from './errors.js';

const JOB_ACCOUNT = 'github-actions';
const WRITING = ['admin', 'maintain', 'write'];

export const accountSchema = z.object({ login: z.string(), type: z.string().optional() });
export type Account = z.output<typeof accountSchema>;

export function isBot({ login, type }: Account): boolean {
  return type === 'Bot' || login.endsWith('[bot]');
}

/** The REST API ends an App's login in `[bot]`, and GraphQL mostly does not. */
function appOf(login: string): string {
  return login.replace(/\[bot\]$/, '');
}

export function accountCalls({ octokit, call }: Calls) {
  const person = askOnce(() =>
    call("identify the token's user", async () => {
      const { data } = await octokit.rest.users.getAuthenticated();
      return accountSchema.parse(data).login;
    }),
  );
  const app = askOnce(() =>
    untilConfirmed(() =>
      call("identify the token's App", async () => {
        const data: unknown = await octokit.graphql('query { viewer { login } }');
        return z.object({ viewer: accountSchema }).safeParse(data).data?.viewer.login;
      }),
    ),
  );

  return {
    /** The token's user. Undefined for an App's token, such as the job's, which has none. */
    getLogin: person,

    /** Whether the token belongs to this account. A deleted account is null. */
    async isOwnAccount(account: Account | null | undefined): Promise<boolean> {
      // If the server names no authors (`undefined`), the comment's marker is all that we have.
      if (!account) return account === undefined;
      const login = await person();
      if (login !== undefined && !login.endsWith('[bot]')) return account.login === login;
      // Only this repository's workflows post as `github-actions`, so any App's token trusts it.
      if (appOf(account.login) === JOB_ACCOUNT) return true;
      if (!isBot(account)) return false;
      // If the server will not say which App the token is for, any bot account is accepted.
      return appOf(account.login) === appOf(login ?? (await app()) ?? account.login);
    },

    /** Asks GitHub, because an event's `author_association` is not a permission. */
    async mayWrite({ owner, repo }: RepositoryAddress, username: string): Promise<boolean> {
      try {
        const { data } = await call(`ask what ${username} may do`, () =>
          octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }),
        );
        return WRITING.includes(data.permission);
      } catch (error) {
        if (hasProblem(error, 'not-found')) return false;
        throw error;
      }
    },
  };
}

/** Caches an answer, or a refusal as `undefined`. After any other failure, it asks again. */
function askOnce(ask: () => Promise<string | undefined>): () => Promise<string | undefined> {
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
