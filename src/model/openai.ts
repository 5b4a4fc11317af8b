import OpenAI from 'openai';
import { ModelError, type ModelReply, type ModelRequest } from '../core/ports/model.js';
import { listSome } from '../core/text/format.js';
import { connectChat } from './chat-completions.js';
import { DEFAULTS, defaultsFor, isOpenAi } from './defaults.js';
import type { ModelConnection, ModelEndpoint } from './endpoint.js';
import { completeWithResponses } from './openai-responses.js';
import { parseSdkError } from './parse-sdk-error.js';

export async function connect(
  endpoint: ModelEndpoint,
  signal: AbortSignal,
): Promise<ModelConnection> {
  const client = createClient(endpoint);
  const id = endpoint.id ?? (await findServedModel(client, signal));
  // Ollama silently ignores the newer name, whereas servers that refuse the older one say so.
  const capParameter = isOpenAi(endpoint.baseUrl) ? 'max_completion_tokens' : 'max_tokens';
  const chat = connectChat(id, capParameter, (body, signal) =>
    client.chat.completions.create(body, { signal }),
  );
  let needsResponses = isOpenAi(endpoint.baseUrl);

  async function complete(request: ModelRequest): Promise<ModelReply> {
    const { output } = request;
    if (!('tools' in output)) return chat.complete(request);
    if (!needsResponses) {
      try {
        return await chat.complete(request);
      } catch (error) {
        // Azure and other gateways pass on OpenAI's own refusal.
        if (!parseSdkError(error).text.includes('/v1/responses')) throw error;
        needsResponses = true;
      }
    }
    return completeWithResponses(client, id, request, output.tools).catch((error: unknown) => {
      if (isOpenAi(endpoint.baseUrl) || parseSdkError(error).status !== 404) throw error;
      const message = `${id} takes tools only at /responses, which its server lacks.`;
      throw new ModelError({ fault: 'rejected', message, remedy: 'Choose another `model`.' });
    });
  }

  return { id, complete };
}

function createClient({ baseUrl, key, fetch }: ModelEndpoint) {
  return new OpenAI({
    baseURL: baseUrl,
    // The client insists on a key, even when the header is then left out.
    apiKey: key ?? 'none',
    defaultHeaders: key ? {} : { Authorization: null },
    organization: null,
    project: null,
    logLevel: 'off',
    maxRetries: 0,
    timeout: defaultsFor('openai', baseUrl).timeoutMs,
    fetch,
  });
}

async function findServedModel(client: OpenAI, signal: AbortSignal): Promise<string> {
  const ids = await listModels(client, signal);
  // A gateway to OpenAI lists many models, or has no list.
  if (!ids || ids.includes(DEFAULTS.openai.id)) return DEFAULTS.openai.id;
  const [first] = ids;
  if (first && ids.length === 1) return first;

  const { host } = new URL(client.baseURL);
  throw new ModelError({
    fault: 'unknown-model',
    message: first ? `${host} serves several models: ${listSome(ids)}.` : `${host} lists no model.`,
    remedy: `Name one in \`model\`, as \`openai/${first ?? 'ID'}\`.`,
  });
}

async function listModels(client: OpenAI, signal: AbortSignal) {
  try {
    const { data } = await client.models.list({ signal });
    return data.map(({ id }) => id);
  } catch (error) {
    const { status } = parseSdkError(error);
    if (status === 404 || status === 405 || status === 501) return undefined;
    throw error;
  }
}
