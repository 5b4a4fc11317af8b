import type { Client, Tool as OfferedTool } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { explain } from '../core/errors.js';
import type { ModelTool } from '../core/ports/model.js';
import { hideSecretsIn, type Redactor, redactAll } from '../core/secrets/redact.js';
import { truncate } from '../core/text/format.js';
import { splitLines } from '../core/text/lines.js';

const MAX_DESCRIPTION_LENGTH = 500;
const MAX_NAME_LENGTH = 64;
const MAX_RESULT_LENGTH = 6000;
const MAX_READ_LENGTH = 1_000_000;

export interface McpCallOptions {
  readonly redactor: Redactor;
  readonly request: { readonly timeout: number; readonly signal?: AbortSignal };
}

/** Wraps an MCP server's tool for an agent. */
export function toModelTool(
  server: string,
  tool: OfferedTool,
  client: Client,
  options: McpCallOptions,
): ModelTool {
  const { redactor, request } = options;
  const { $schema, ...inputSchema } = tool.inputSchema;
  return {
    name: `${server}_${tool.name}`.replace(/[^\w-]/g, '_').slice(-MAX_NAME_LENGTH),
    description: truncate(tool.description ?? tool.name, MAX_DESCRIPTION_LENGTH).replace(
      /\s+/g,
      ' ',
    ),
    inputSchema,
    async run(given) {
      const input = z.record(z.string(), z.unknown()).safeParse(redactAll(given, redactor)).data;
      if (!input) return 'Give a JSON object as the input.';
      try {
        const result = await client.callTool({ name: tool.name, arguments: input }, request);
        const texts = result.content.flatMap((part) => {
          if (part.type === 'text') return part.text;
          return part.type === 'resource' && 'text' in part.resource ? part.resource.text : [];
        });
        const text = texts.join('\n') || JSON.stringify(result.structuredContent ?? 'Nothing.');
        return quoteResult(result.isError ? `The tool failed: ${text}` : text, redactor);
      } catch (error) {
        return quoteResult(`The tool failed: ${explain(error)}`, redactor);
      }
    },
  };
}

/** The text is redacted before it is cut, since half of a secret would not be recognised. */
function quoteResult(whole: string, redactor: Redactor): string {
  const text = whole.slice(0, MAX_READ_LENGTH);
  hideSecretsIn({ text, path: '' }, redactor);
  const lines = splitLines(truncate(redactor.redact(text), MAX_RESULT_LENGTH));
  return lines.map((line) => `> ${line}`).join('\n');
}
