import { z } from 'zod';
import type { ModelTool } from '../core/ports/model.js';
import { inSpan } from '../telemetry/spans.js';

export interface Lookup {
  readonly tool: string;
  readonly argument: string;
}

export interface AnsweredLookup extends Lookup {
  readonly result: string;
}

const MAX_LOOKUPS_PER_ROUND = 4;

/**
 * Tools are asked for in the reply itself. Providers' own tool calls differ from one another,
 * cannot always be had beside a JSON schema, and are missing from many local servers.
 */
export function lookupsSchema(tools: readonly ModelTool[]) {
  const lookup = z.object({ tool: z.enum(tools.map(({ name }) => name)), argument: z.string() });
  return z.object({ lookups: z.array(lookup).default([]) });
}

export function describeTools(tools: readonly ModelTool[]): string {
  const list = tools.map(({ name, description }) => `- ${name}: ${description}`);
  return `If your answer depends on code that is not shown, do not guess: put up to ${MAX_LOOKUPS_PER_ROUND} requests in \`lookups\`, and you will be asked again with their results. Otherwise leave it empty.\n${list.join('\n')}`;
}

export function runLookups(
  lookups: readonly Lookup[],
  tools: readonly ModelTool[],
): Promise<AnsweredLookup[]> {
  const answers = lookups.slice(0, MAX_LOOKUPS_PER_ROUND).map(async ({ tool, argument }) => {
    const attributes = { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': tool };
    const result = await inSpan(`execute_tool ${tool}`, attributes, async () =>
      tools.find(({ name }) => name === tool)?.run(argument),
    );
    return { tool, argument, result: result ?? 'There is no such tool.' };
  });
  return Promise.all(answers);
}

export function describeResults(answers: readonly AnsweredLookup[], isLastRound: boolean): string {
  const results = answers.map(
    ({ tool, argument, result }) => `${tool} ${JSON.stringify(argument)}:\n${result}`,
  );
  const next = isLastRound
    ? 'There are no more lookups. Give your whole answer.'
    : 'Give your whole answer.';
  return [...results, next].join('\n\n');
}
