import type { Client, Tool as OfferedTool } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { explain } from '../core/errors.js';
import type { ModelTool } from '../core/ports/model.js';
import { hideSecretsIn, type Redactor } from '../core/secrets/redact.js';
import { truncate } from '../core/text/format.js';
import { splitLines } from '../core/text/lines.js';

const MAX_DESCRIPTION_LENGTH = 500;
const MAX_SCHEMA_LENGTH = 1500;
const MAX_RESULT_LENGTH = 6000;
const MAX_READ_LENGTH = 1_000_000;

export interface McpCallOptions {
  readonly redactor: Redactor;
  readonly request: { readonly timeout: number; readonly signal?: AbortSignal };
}

/** Wraps an MCP server's tool as an agent's lookup, which takes one string. */
export function toLookupTool(
  server: string,
  tool: OfferedTool,
  client: Client,
  options: McpCallOptions,
): ModelTool {
  const { redactor, request } = options;
  const purpose = truncate(tool.description ?? '', MAX_DESCRIPTION_LENGTH).replace(/\s+/g, ' ');
  const schema = truncate(JSON.stringify(tool.inputSchema), MAX_SCHEMA_LENGTH);
  return {
    name: `${server}.${tool.name}`,
    description: `${purpose} Its argument is a JSON object that fits ${schema}`,
    async run(argument) {
      const input = parseToolInput(tool, redactor.redact(argument));
      if (!input) return 'Give a JSON object as the argument.';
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

/** Models often send plain text in place of JSON, which is accepted if the tool takes one value. */
function parseToolInput({ inputSchema }: OfferedTool, argument: string) {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(argument));
  } catch {
    const [only, ...others] = inputSchema.required ?? Object.keys(inputSchema.properties ?? {});
    return only !== undefined && others.length === 0 ? { [only]: argument } : undefined;
  }
}

/** The text is redacted before it is cut, since half of a secret would not be recognised. */
function quoteResult(whole: string, redactor: Redactor): string {
  const text = whole.slice(0, MAX_READ_LENGTH);
  hideSecretsIn({ text, path: '' }, redactor);
  const lines = splitLines(truncate(redactor.redact(text), MAX_RESULT_LENGTH));
  return lines.map((line) => `> ${line}`).join('\n');
}
