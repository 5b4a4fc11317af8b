import { z } from 'zod';
import { explain, usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { McpServer } from '../core/records/mcp.js';

const VARIABLE = /\$\{(\w+)\}/g;
const FORMAT_REMEDY =
  'Write it as {"mcpServers": {"NAME": {"command": "PROGRAM", "args": [], "tools": ["TOOL"]}}}, or with a "url" in place of the command.';

const stringMap = z.record(z.string(), z.string()).default({});
const serverSchema = z
  .strictObject({
    // `type` is accepted because other MCP clients' files have it. `command` or `url` decides.
    type: z.enum(['stdio', 'http']).optional(),
    command: z.string().min(1).optional(),
    args: z.array(z.string()).default([]),
    env: stringMap,
    url: z.string().min(1).optional(),
    headers: stringMap,
    tools: z.array(z.string().min(1), 'name the tools that the explorer may use').min(1),
  })
  .refine(({ command, url }) => !command !== !url, 'give either `command` or `url`');

const fileSchema = z.object({ mcpServers: z.record(z.string().regex(/^[\w-]+$/), serverSchema) });

export interface McpSettings {
  readonly servers: readonly McpServer[];
  /** The values substituted from environment variables, which must be redacted. */
  readonly secrets: readonly string[];
}

/** Reads the operator's list of MCP servers. `${NAME}` stands for a variable of the environment. */
export function parseMcpSettings(text: string, name: string, env: Environment): McpSettings {
  const secrets: string[] = [];
  function expand(value: string): string {
    return value.replace(VARIABLE, (_, variable: string) => {
      const given = env[variable];
      if (!given)
        throw mcpError(name, `${variable} is not set`, 'Set it, or take it out of the file.');
      secrets.push(given);
      return given;
    });
  }
  const expandAll = (values: Record<string, string>) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value)]));

  const servers = Object.entries(parseServers(text, name)).map(([server, entry]): McpServer => {
    const { command, url = '', tools } = entry;
    const address = command
      ? {
          command: expand(command),
          args: entry.args.map(expand),
          env: expandAll(entry.env),
        }
      : { url: expand(url), headers: expandAll(entry.headers) };
    return { name: server, tools, ...address };
  });
  return { servers, secrets };
}

function parseServers(text: string, name: string): z.output<typeof fileSchema>['mcpServers'] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // Only the position is shown, because Node's message may quote a token from the file.
    const where = /position \d+/.exec(explain(error))?.[0];
    throw mcpError(name, `it is not JSON${where ? `, from ${where}` : ''}`, FORMAT_REMEDY);
  }
  const { data, error } = fileSchema.safeParse(json);
  if (data) return data.mcpServers;
  const [issue] = error.issues;
  const problem = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
  throw mcpError(name, problem, FORMAT_REMEDY);
}

function mcpError(name: string, problem: string, remedy: string): Error {
  return usageError({ code: 'bad-mcp-config', message: `${name}: ${problem}.`, remedy });
}
