import type { Model, ModelReply, ModelRequest } from '../core/ports/model.js';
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
      'gen_ai.usage.output_tokens': reply.outputTokens,
      'gen_ai.response.finish_reasons': [FINISH_REASONS[reply.stop]],
      ...(span.capturesContent && contentOf(call, reply)),
    });
    return reply;
  });
}

function contentOf({ request, redact }: ModelCall, reply: ModelReply): SpanAttributes {
  const message = (role: string, content: string) => ({ role, parts: [{ type: 'text', content }] });
  const turns = request.messages.map(({ role, content }) => message(role, content));
  const input = JSON.stringify([message('system', request.system), ...turns]);
  const answer = message('assistant', redact(reply.text));
  const output = JSON.stringify([{ ...answer, finish_reason: FINISH_REASONS[reply.stop] }]);
  return {
    'gen_ai.input.messages': input,
    'gen_ai.output.messages': output,
    'langfuse.observation.input': input,
    'langfuse.observation.output': output,
  };
}
