import {
  type Remote,
  type RepositoryAddress,
  repositoryUrl,
} from '../core/records/pull-request.js';
import { apiUrlOf } from '../github/address.js';
import type { GitHub } from '../github/client.js';
import type { RunContext } from './surroundings.js';

/** Octokit is slow to load, and most local runs never need it. */
export async function connectToGitHub(
  { serverUrl }: Pick<RepositoryAddress, 'serverUrl'>,
  { env, log, githubToken, signal }: RunContext,
): Promise<GitHub> {
  const connection = { apiUrl: apiUrlOf(serverUrl, env), token: githubToken(), log, env, signal };
  const { connectGitHub } = await import('../github/client.js');
  return connectGitHub(connection);
}

export function gitRemoteOf(
  address: RepositoryAddress,
  token: string,
  signal?: AbortSignal,
): Remote {
  return { url: `${repositoryUrl(address)}.git`, token, signal };
}
