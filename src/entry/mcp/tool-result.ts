import type { CallToolResult } from '@modelcontextprotocol/server';
import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { RepositoryAddress } from '../../core/records/pull-request.js';
import { serverUrlOf } from '../../github/address.js';
import { describeFatalError } from '../fatal-error.js';

/** The data twice, since some clients read only the text. A failure is the tool's, not the protocol's. */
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

/** The caller is a model, which a web page can talk into naming any host. Our token is for one. */
export function assertConfiguredServer({ serverUrl }: RepositoryAddress, env: Environment): void {
  const own = serverUrlOf(env);
  if (URL.canParse(own) && new URL(own).origin === serverUrl) return;
  throw usageError({
    code: 'other-server',
    message: `This server works only with ${own}, and not with ${serverUrl}.`,
    remedy: 'Its operator can set GITHUB_SERVER_URL.',
  });
}
