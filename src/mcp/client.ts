import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { explain } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { ModelTool } from '../core/ports/model.js';
import type { McpServer } from '../core/records/mcp.js';
import type { Redactor } from '../core/secrets/redact.js';
import { VERSION } from '../core/version.js';
import { createFetch } from '../http/fetch.js';
import { type McpCallOptions, toModelTool } from './to-model-tool.js';

const TIMEOUT_MS = 30_000;

export interface McpConnections {
  readonly tools: readonly ModelTool[];
  /** Why a server or a tool is unavailable. The explorer agent carries on without it. */
  readonly problems: readonly string[];
  close(): Promise<void>;
}

interface McpOptions {
  /** Read only for its proxy variables. */
  readonly env: Environment;
  readonly redactor: Redactor;
  readonly signal?: AbortSignal;
}

export async function connectMcp(
  servers: readonly McpServer[],
  { env, redactor, signal }: McpOptions,
): Promise<McpConnections> {
  const callOptions = { redactor, request: { timeout: TIMEOUT_MS, signal } };
  const connections = await Promise.all(servers.map((server) => connect(server, callOptions, env)));
  return {
    tools: connections.flatMap(({ tools }) => tools),
    problems: connections.flatMap(({ problems }) => problems),
    async close() {
      await Promise.allSettled(connections.map(({ close }) => close()));
    },
  };
}

async function connect(
  server: McpServer,
  callOptions: McpCallOptions,
  env: Environment,
): Promise<McpConnections> {
  const client = new Client({ name: 'codecraft', version: VERSION });
  const close = (): Promise<void> => client.close();
  try {
    await client.connect(createTransport(server, env), callOptions.request);
    const { tools: offered } = await client.listTools(undefined, callOptions.request);
    const allowed = offered.filter(({ name }) => server.tools.includes(name));
    const missing = server.tools.filter((wanted) => !allowed.some(({ name }) => name === wanted));
    return {
      tools: allowed.map((tool) => toModelTool(server.name, tool, client, callOptions)),
      problems: missing.map((name) => `The MCP server \`${server.name}\` has no tool \`${name}\`.`),
      close,
    };
  } catch (error) {
    const problem = `The MCP server \`${server.name}\` could not be used: ${explain(error)}`;
    return { tools: [], problems: [problem], close };
  }
}

/** A local server gets `PATH`, `HOME` and the like, and only the secrets that its config names. */
function createTransport(server: McpServer, ownEnv: Environment) {
  if ('url' in server) {
    const options = {
      requestInit: { headers: server.headers },
      fetch: createFetch(server.url, ownEnv),
    };
    return new StreamableHTTPClientTransport(new URL(server.url), options);
  }
  const { command, args, env } = server;
  // The server's stderr is discarded, because it has not been redacted.
  return new StdioClientTransport({ command, args: [...args], env, stderr: 'ignore' });
}
