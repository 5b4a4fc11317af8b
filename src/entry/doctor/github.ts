import type { DoctorResult } from '../../commands/doctor/run-check.js';
import { apiUrlOf, serverUrlOf } from '../../github/address.js';
import type { RunContext } from '../surroundings.js';

export async function examineToken(
  { sources, offline }: { sources: Readonly<Record<string, string>>; offline?: boolean },
  { env, log, githubToken }: RunContext,
): Promise<DoctorResult> {
  const variable = ['GITHUB_TOKEN', 'GH_TOKEN'].find((name) => env[name]);
  if (!variable) {
    return { status: 'note', message: 'GITHUB_TOKEN is not set. Only a pull request needs it.' };
  }
  const token = githubToken();
  const origin = `${variable} from ${sources[variable] ?? 'the environment'}`;
  if (offline) return { status: 'note', message: `${origin}. Not tried, because of --offline.` };

  const serverUrl = serverUrlOf(env);
  if (!URL.canParse(serverUrl)) {
    const remedy = 'Give one like https://github.com, or unset it.';
    return { status: 'problem', message: 'GITHUB_SERVER_URL is not an address.', remedy };
  }
  const { connectGitHub } = await import('../../github/client.js');
  const apiUrl = apiUrlOf(serverUrl, env);
  const login = await connectGitHub({ apiUrl, token, log, env }).getLogin();
  const owner = login ? `It belongs to ${login}.` : "It has no user, as a job's or an App's token.";
  return { status: 'ok', message: `${origin}. ${owner}` };
}
