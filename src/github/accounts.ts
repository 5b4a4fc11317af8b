import { z } from 'zod';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import { type Calls, untilConfirmed } from './calls.js';
import { hasProblem } from './errors.js';

const JOB_ACCOUNT = 'github-actions';
const WRITING = ['admin', 'maintain', 'write'];

export const accountSchema = z.object({ login: z.string(), type: z.string().optional() });
export type Account = z.output<typeof accountSchema>;

export interface AccountCalls {
  /** The token's user. Nothing for an App's token, such as the job's, which has none. */
  getLogin(): Promise<string | undefined>;
  /** Whether the token is this account's. A deleted account is null. */
  isOwnAccount(account: Account | null | undefined): Promise<boolean>;
  /** An event's `author_association` is no permission, so this asks. */
  mayWrite(address: RepositoryAddress, login: string): Promise<boolean>;
}

export function isBot({ login, type }: Account): boolean {
  return type === 'Bot' || login.endsWith('[bot]');
}

/** REST ends an App's name in `[bot]`, and GraphQL mostly does not. */
function appOf(login: string): string {
  return login.replace(/\[bot\]$/, '');
}

export function accountCalls({ octokit, call }: Calls): AccountCalls {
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
    getLogin: person,

    async isOwnAccount(account) {
      // A server that names no authors leaves only the marker to go by.
      if (!account) return account === undefined;
      const login = await person();
      if (login !== undefined && !login.endsWith('[bot]')) return account.login === login;
      // Only this repository's own workflows write as this one, so it serves any App's token too.
      if (appOf(account.login) === JOB_ACCOUNT) return true;
      if (!isBot(account)) return false;
      // A server that will not say which App this is leaves only that it is one.
      return appOf(account.login) === appOf(login ?? (await app()) ?? account.login);
    },

    async mayWrite({ owner, repo }, username) {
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

/** A refusal is an answer, and is kept. After any other failure, the next caller asks again. */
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
