import { readFile } from 'node:fs/promises';
import { decodeTyped } from '../config/encoding.js';
import { parseMcpSettings } from '../config/mcp.js';
import { usageError } from '../core/errors.js';
import type { McpServer } from '../core/records/mcp.js';
import type { RunContext } from './surroundings.js';

/**
 * `given` is a path, or the JSON itself. The servers are programs that run beside our tokens, so no
 * file of the repository is read for them unless the operator names it.
 */
export async function readMcpServers(
  given: string | undefined,
  { env, redactor }: Pick<RunContext, 'env' | 'redactor'>,
): Promise<readonly McpServer[]> {
  const source = (given || env.CODECRAFT_MCP_CONFIG)?.trim();
  if (!source) return [];
  const { servers, secrets } = source.startsWith('{')
    ? parseMcpSettings(source, 'The MCP settings', env)
    : parseMcpSettings(await readText(source), source, env);
  for (const secret of secrets) redactor.add(secret);
  return servers;
}

async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    const message = `The MCP settings file ${path} cannot be read.`;
    throw usageError({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
  });
  return decodeTyped(bytes, path);
}
