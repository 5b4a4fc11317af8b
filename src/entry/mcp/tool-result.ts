import type { CallToolResult } from '@modelcontextprotocol/server';
import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { RepositoryAddress } from '../../core/records/pull-request.js';
import { serverUrlOf } from '../../github/urls.js';
import { describeFatalError } from '../fatal-error.js';

/** Returns the data as text too, for clients that read only that. Errors become tool errors. */
export async function toToolResult(
  env: Environment,
  work: () => Promise<object>,
): Promise<CallToolResult> {
  try {
    const text = JSON.stringify(await work());
    return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text) };
  } catch (error) {
    return {
      content: [{ type: 'text', text: describeFatalError(error, env).message }],
      isError: true,
    };
  }
}

/** Keeps our token from other hosts, which prompt injection could make the calling model name. */
export function assertConfiguredServer({ serverUrl }: RepositoryAddress, env: Environment): void {
  const own = serverUrlOf(env);
  if (URL.canParse(own) && new URL(own).origin === serverUrl) return;
  throw usageError({
    code: 'other-server',
    message: `This server works only with ${own}, and not with ${serverUrl}.`,
    remedy: 'Its operator can set GITHUB_SERVER_URL.',
  });
}
