import { describe, expect, it } from 'vitest';
import { explain } from '../../src/core/errors.js';
import { httpError, type ReceivedRequest, startModelServer } from '../support/model-server.js';
import { askModel, faultOf, firstModel } from './ask-model.js';

const NO_FORMAT = httpError(400, 'This response_format type is unavailable now');

describe('an OpenAI-compatible server that refuses some options', () => {
  async function askTwice(answer: (request: ReceivedRequest) => object) {
    const server = await startModelServer({ '*': answer });
    const model = firstModel(server.env());
    await askModel(model);
    await askModel(model);
    return server.requests;
  }

  it('gets JSON mode once it has refused a schema', async () => {
    const requests = await askTwice(({ format }) => (format === 'json_schema' ? NO_FORMAT : {}));
    const formats = requests.map(({ format }) => format);
    expect(formats).toEqual(['json_schema', 'json_object', 'json_object']);
  });

  it('gets no response format and `max_completion_tokens`, if it needs both', async () => {
    const requests = await askTwice(({ format, body }) => {
      if (body.max_tokens) return httpError(400, "Unsupported parameter: 'max_tokens'.");
      return format === 'text' ? {} : NO_FORMAT;
    });
    expect(requests).toHaveLength(5);
    expect(requests[4]).toMatchObject({ format: 'text', body: { max_completion_tokens: 1124 } });
  });

  it('fails the request when it refuses every combination', async () => {
    const complaint = httpError(400, 'max_tokens and max_completion_tokens are unknown');
    const server = await startModelServer({ '*': complaint });
    expect((await faultOf(firstModel(server.env()))).fault).toBe('rejected');
    expect(server.requests).toHaveLength(4);
  });
});

it('sends no list length limits to Gemini through a gateway', async () => {
  const server = await startModelServer({ '*': {} });
  const schema = { type: 'object', properties: { all: { type: 'array', maxItems: 20 } } };
  const model = firstModel(server.env(), 'openai/google/gemini-3.8-flash');
  await askModel(model, { output: { name: 'logic', schema } });
  expect(JSON.stringify(server.requests[0]?.schema)).toContain('{"all":{"type":"array"}}');
});

describe('a base URL with no model id', () => {
  it('uses the only model of a server that needs no key', async () => {
    const server = await startModelServer({ '*': {} }, { listed: ['qwen.gguf'], keyless: true });
    const model = firstModel(server.env());
    await askModel(model);
    expect(model.name).toBe('openai/qwen.gguf');
    expect(server.requests).toMatchObject([{ model: 'qwen.gguf' }]);
  });

  it.each([
    [['a', 'b'], 'serves several models: a, b. Name one in `model`, as `openai/a`.'],
    [[], 'lists no model. Name one in `model`, as `openai/ID`.'],
  ])('asks for an id when the server lists %j', async (listed, sentence) => {
    const server = await startModelServer({}, { listed });
    expect(explain(await faultOf(firstModel(server.env())))).toContain(sentence);
  });

  it('says so when the server wants a key', async () => {
    const server = await startModelServer({});
    const error = await faultOf(firstModel({ OPENAI_BASE_URL: `${server.url}/v1` }));
    expect(explain(error)).toMatch(/asks for a key\. Set OPENAI_API_KEY\.$/);
  });

  it('suggests checking the base URL when it lacks its path', async () => {
    const server = await startModelServer({});
    const error = await faultOf(firstModel({ OPENAI_BASE_URL: server.url }));
    expect(error.remedy).toContain('OPENAI_BASE_URL');
  });
});

it('refuses a key that cannot be sent, without showing it', async () => {
  const server = await startModelServer({});
  const error = await faultOf(firstModel({ ...server.env(), OPENAI_API_KEY: 'one\ntwo' }));
  expect(error.fault).toBe('bad-key');
  expect(explain(error)).not.toContain('two');
});

describe.each(['groq', 'openai'] as const)('an error response from %s', (provider) => {
  async function errorFor(status: number, message: string, fields = {}) {
    const server = await startModelServer({ '*': httpError(status, message, fields) });
    return faultOf(firstModel(server.env(provider)));
  }

  it.each([
    [400, 'the request exceeds the available context size', 'too-large'],
    [402, 'Insufficient Balance', 'quota'],
    [402, 'Add credits, or use fewer max_tokens. You can only afford 120.', 'quota'],
    [429, 'Quota exceeded for metric: requests, limit: 0', 'quota'],
    [429, 'Slow down. See your billing page.', 'rate-limit'],
    [400, 'Model Not Exist', 'unknown-model'],
    [503, 'Loading model', 'transient'],
    [200, 'not a completion', 'transient'],
  ])('%i "%s" is %s', async (status, message, fault) => {
    expect((await errorFor(status, message)).fault).toBe(fault);
  });

  it.each([
    ['1m9.5s', 69_500],
    ['250ms', 250],
  ])('may give the wait as %s in its message', async (hint, waitMs) => {
    expect((await errorFor(429, `Please try again in ${hint}.`)).waitMs).toBe(waitMs);
  });

  it('keeps the generation that failed validation', async () => {
    const generation = '{"title": "response_format exceeds the context length"';
    const fields = { code: 'json_validate_failed', failed_generation: generation };
    expect(await errorFor(400, 'Failed to generate JSON.', fields)).toMatchObject({
      fault: 'invalid-output',
      failedGeneration: generation,
    });
  });
});
