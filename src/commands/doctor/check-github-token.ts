import { serverUrlOf } from '../../github/urls.js';
import type { RunContext } from '../../pipeline/setup/run-context.js';
import type { DoctorResult } from './run-check.js';

export async function checkGitHubToken(
  { offline }: { readonly offline?: boolean },
  { env, githubToken, describeVariable, connectToGitHub }: RunContext,
): Promise<DoctorResult> {
  const variable = ['GITHUB_TOKEN', 'GH_TOKEN'].find((name) => env[name]);
  if (!variable) {
    return { status: 'note', message: 'GITHUB_TOKEN is not set. Only a pull request needs it.' };
  }
  // A blank token throws here, even when offline.
  githubToken();
  const origin = describeVariable(variable);
  if (offline) return { status: 'note', message: `${origin}. Not tried, because of --offline.` };

  const serverUrl = serverUrlOf(env);
  if (!URL.canParse(serverUrl)) {
    const remedy = 'Give one like https://github.com, or unset it.';
    return { status: 'problem', message: 'GITHUB_SERVER_URL is not an address.', remedy };
  }
  const login = await (await connectToGitHub({ serverUrl })).getLogin();
  const owner = login
    ? `It belongs to ${login}.`
    : "It is a job's or an App's token, with no user.";
  return { status: 'ok', message: `${origin}. ${owner}` };
}
