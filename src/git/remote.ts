import type { Environment } from '../core/environment.js';
import type { Remote } from '../core/pull-request.js';
import { createGit, type Git } from './run.js';

/** Makes `directory` an empty bare repository that can reach the remote. The token is never stored. */
export async function connectRemote(
  directory: string,
  { url, token }: Remote,
  env: Environment,
): Promise<Git> {
  const header = `http.${url}.extraHeader`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  const authorization = [
    // An empty value forgets any header that the machine's settings would add.
    [header, ''],
    [header, `Authorization: Basic ${credentials}`],
    ['credential.helper', ''],
  ] as const;

  await createGit({ cwd: directory, env }).text(['init', '--bare', '--template=']);
  return createGit({
    cwd: directory,
    env,
    variables: { GIT_DIR: directory },
    settings: [
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '60'],
      ...(token ? authorization : []),
    ],
  });
}

/** Git's complaint, without its hints and prefixes. */
export function remoteComplaint(stderr: string): string {
  const lines = stderr
    .split('\n')
    .filter((line) => !line.startsWith('hint:'))
    .map((line) => line.replace(/^(remote|fatal|error): ?/, '').trim());
  return lines.filter((line) => line !== '').join(' ');
}
