import type { Model, ModelReply, ModelRequest, ToolCall } from '../core/ports/model.js';
import { inSpan, type SpanAttributes } from './spans.js';

export interface ModelCall {
  readonly model: Model;
  readonly agent: string;
  /** Already redacted. */
  readonly request: Omit<ModelRequest, 'signal'>;
  readonly redact: (text: string) => string;
}

const FINISH_REASONS = { complete: 'stop', 'cut-off': 'length', refused: 'content_filter' };

/** Traces one request with OpenTelemetry's `gen_ai` attributes, which MLflow and Langfuse read. */
export function inModelSpan(
  call: ModelCall,
  complete: () => Promise<ModelReply>,
): Promise<ModelReply> {
  const [provider] = call.model.name.split('/');
  const idOf = (): string => call.model.name.split('/').slice(1).join('/');
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': provider === 'gemini' ? 'gcp.gemini' : provider,
    'gen_ai.agent.name': call.agent,
    'gen_ai.request.model': idOf(),
    'gen_ai.request.max_tokens': call.request.maxOutputTokens,
    'langfuse.observation.type': 'generation',
  };
  return inSpan(`chat ${idOf()}`.trim(), attributes, async (span) => {
    const reply = await complete();
    span.annotate({
      // A local server's model is known only once it has been asked.
      'gen_ai.request.model': idOf(),
      'gen_ai.usage.input_tokens': reply.inputTokens,
      'gen_ai.usage.cache_read.input_tokens': reply.cachedTokens,
      'gen_ai.usage.output_tokens': reply.outputTokens,
      'gen_ai.response.finish_reasons': [FINISH_REASONS[reply.stop]],
      ...(span.capturesContent && contentOf(call, reply)),
    });
    return reply;
  });
}

function contentOf({ request, redact }: ModelCall, reply: ModelReply): SpanAttributes {
  const textPart = (content: string) => ({ type: 'text', content });
  const callPart = ({ id, name, input }: ToolCall) => ({
    type: 'tool_call',
    id,
    name: redact(name),
    arguments: redact(input),
  });
  const turns = request.messages.flatMap((turn): object[] => {
    if (turn.role !== 'tools') return [{ role: turn.role, parts: [textPart(turn.content)] }];
    const responses = turn.results.map(({ call, content }) => ({
      type: 'tool_call_response',
      id: call.id,
      response: content,
    }));
    return [
      { role: 'assistant', parts: turn.results.map(({ call }) => callPart(call)) },
      { role: 'tool', parts: responses },
    ];
  });
  const input = JSON.stringify([{ role: 'system', parts: [textPart(request.system)] }, ...turns]);
  const answer = {
    role: 'assistant',
    parts: [textPart(redact(reply.text)), ...reply.calls.map(callPart)],
  };
  const output = JSON.stringify([{ ...answer, finish_reason: FINISH_REASONS[reply.stop] }]);
  return {
    'gen_ai.input.messages': input,
    'gen_ai.output.messages': output,
    'langfuse.observation.input': input,
    'langfuse.observation.output': output,
  };
}
