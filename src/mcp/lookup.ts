import type { Client, Tool as OfferedTool } from '@modelcontextprotocol/client';
import { z } from 'zod';
import { explain } from '../core/errors.js';
import type { Tool } from '../core/ports/model.js';
import { hideSecretsIn, type Redactor } from '../core/secrets/redact.js';
import { splitLines } from '../core/text/lines.js';
import { truncate } from '../core/text/words.js';

const MOST_DESCRIPTION_CHARACTERS = 500;
const MOST_SCHEMA_CHARACTERS = 1500;
const MOST_RESULT_CHARACTERS = 6000;
const MOST_READ_CHARACTERS = 1_000_000;

export interface Calling {
  readonly redactor: Redactor;
  readonly request: { readonly timeout: number; readonly signal?: AbortSignal };
}

/** Wraps an MCP server's tool as an agent's lookup, which takes one string. */
export function asLookup(
  server: string,
  tool: OfferedTool,
  client: Client,
  calling: Calling,
): Tool {
  const { redactor, request } = calling;
  const purpose = truncate(tool.description ?? '', MOST_DESCRIPTION_CHARACTERS).replace(
    /\s+/g,
    ' ',
  );
  const schema = truncate(JSON.stringify(tool.inputSchema), MOST_SCHEMA_CHARACTERS);
  return {
    name: `${server}.${tool.name}`,
    description: `${purpose} Its argument is a JSON object that fits ${schema}`,
    async run(argument) {
      const input = inputFor(tool, redactor.redact(argument));
      if (!input) return 'Give a JSON object as the argument.';
      try {
        const result = await client.callTool({ name: tool.name, arguments: input }, request);
        const texts = result.content.flatMap((part) => {
          if (part.type === 'text') return part.text;
          return part.type === 'resource' && 'text' in part.resource ? part.resource.text : [];
        });
        const text = texts.join('\n') || JSON.stringify(result.structuredContent ?? 'Nothing.');
        return asQuotation(result.isError ? `The tool failed: ${text}` : text, redactor);
      } catch (error) {
        return asQuotation(`The tool failed: ${explain(error)}`, redactor);
      }
    },
  };
}

/** Models often send plain text in place of JSON, which is accepted if the tool takes one value. */
function inputFor({ inputSchema }: OfferedTool, argument: string) {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(argument));
  } catch {
    const [only, ...others] = inputSchema.required ?? Object.keys(inputSchema.properties ?? {});
    return only !== undefined && others.length === 0 ? { [only]: argument } : undefined;
  }
}

/** The text is redacted before it is cut, since half of a secret would not be recognised. */
function asQuotation(whole: string, redactor: Redactor): string {
  const text = whole.slice(0, MOST_READ_CHARACTERS);
  hideSecretsIn({ text, path: '' }, redactor);
  const lines = splitLines(truncate(redactor.redact(text), MOST_RESULT_CHARACTERS));
  return lines.map((line) => `> ${line}`).join('\n');
}
