import type { ModelReply, ModelRequest } from '../core/ports/model.js';
import { parseSdkError } from './parse-sdk-error.js';

/** For providers that do not say when they reject a schema. The prompt has a copy of it. */
export function withSchemaFallback(
  send: (request: ModelRequest, sendsSchema: boolean) => Promise<ModelReply>,
): (request: ModelRequest) => Promise<ModelReply> {
  let acceptsSchema = true;

  async function sendForSchema(request: ModelRequest): Promise<ModelReply> {
    if (acceptsSchema) {
      try {
        return await send(request, true);
      } catch (error) {
        if (!isUnexplainedRejection(error)) throw error;
      }
    }
    try {
      const reply = await send(request, false);
      acceptsSchema = false;
      return { ...reply, wasSchemaRefused: true };
    } catch (error) {
      // A second rejection shows that the schema was not the cause.
      if (!isUnexplainedRejection(error)) acceptsSchema = false;
      throw error;
    }
  }

  return (request) => ('tools' in request.output ? send(request, false) : sendForSchema(request));
}

function isUnexplainedRejection(error: unknown): boolean {
  const { fault, outputCap } = parseSdkError(error);
  return fault === 'rejected' && !outputCap;
}
