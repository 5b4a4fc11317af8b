import type { z } from 'zod';
import { CodeCraftError, explain } from '../core/errors.js';
import { memoize } from '../core/memoize.js';
import type { ModelTool, ToolCall, ToolResult } from '../core/ports/model.js';
import { inSpan } from '../telemetry/spans.js';
import { jsonSchemaOf } from './json-schema.js';
import { parseJson, validate } from './parse-reply.js';

interface ToolOptions<Input> {
  readonly name: string;
  readonly description: string;
  /** Make optional keys `.nullish()`, since a strict schema has a model fill in every key. */
  readonly input: z.ZodType<Input>;
  run(input: Input): Promise<string>;
}

export function defineTool<Input>({
  name,
  description,
  input,
  run,
}: ToolOptions<Input>): ModelTool {
  return {
    name,
    description,
    inputSchema: jsonSchemaOf(input),
    async run(value) {
      const parsed = validate(value, input);
      return 'problem' in parsed ? unusableInput(parsed.problem) : run(parsed.reply);
    },
  };
}

export function runToolCalls(
  calls: readonly ToolCall[],
  tools: readonly ModelTool[],
): Promise<ToolResult[]> {
  return Promise.all(
    calls.map(async (call) => ({ call, content: await runToolCall(call, tools) })),
  );
}

/** For agents that share a tool, and often make the same calls. */
export function withReusedResults(tool: ModelTool): ModelTool {
  return { ...tool, run: memoize(tool.run) };
}

/** Identifies a call by what it asks for. */
export function describeCall({ name, input }: Pick<ToolCall, 'name' | 'input'>): string {
  return `${name} ${input}`;
}

async function runToolCall(
  { name, input }: ToolCall,
  tools: readonly ModelTool[],
): Promise<string> {
  const tool = tools.find((each) => each.name === name);
  if (!tool) return `There is no such tool. Use ${tools.map((each) => each.name).join(', ')}.`;
  const parsed = parseJson(input || '{}');
  if ('problem' in parsed) return unusableInput(parsed.problem);

  const attributes = { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': name };
  try {
    return await inSpan(`execute_tool ${name}`, attributes, () => tool.run(parsed.reply));
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return `The tool failed. ${explain(error)}`;
  }
}

function unusableInput(problem: string): string {
  return `That input cannot be used. ${problem}`;
}
