import { inspect } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { explain } from '../../src/core/errors.js';
import { DEFAULTS } from '../../src/model/defaults.js';
import { PROVIDERS } from '../../src/model/providers.js';
import {
  cutOff,
  dropConnection,
  hang,
  httpError,
  type Provider,
  quotaSpent,
  rateLimited,
  refusal,
  type Script,
  startModelServer,
  tooLarge,
} from '../support/model-server.js';
import { askModel, faultOf, firstModel } from './ask-model.js';

const RETIRED = {
  gemini: 'gemini-2.0-flash',
  groq: 'llama-3.3-70b-versatile',
  openai: 'gpt-5',
  anthropic: 'claude-3-5-sonnet-20241022',
};

describe.each(Object.keys(PROVIDERS) as Provider[])('%s, through its SDK', (provider) => {
  const { keyName } = PROVIDERS[provider];

  async function serve(answer: Script[string]) {
    const server = await startModelServer({ '*': answer }, { listed: null });
    return { server, model: firstModel(server.env(provider)) };
  }

  it('sends the conversation to the default model, and returns the answer and its cost', async () => {
    const { server, model } = await serve({ answer: 'yes' });
    const messages = [
      { role: 'user', content: 'ques' },
      { role: 'assistant', content: 'tion' },
      { role: 'user', content: 'more' },
    ] as const;

    const reply = await askModel(model, { system: 'JSON', messages });

    expect(reply).toMatchObject({
      calls: [],
      text: '{"answer":"yes"}',
      stop: 'complete',
      inputTokens: 4,
      outputTokens: 4,
    });
    expect(model.name).toBe(`${provider}/${DEFAULTS[provider].id}`);
    expect(server.requests).toMatchObject([
      {
        provider,
        model: DEFAULTS[provider].id,
        system: 'JSON',
        messages,
        maxOutputTokens: 100 + model.thinkingTokens,
      },
    ]);
  });

  it('narrows a rich schema to one that the provider accepts', async () => {
    const { server, model } = await serve({});
    const rich = z.object({
      // Properties that are named like keywords.
      pattern: z.string().min(1).regex(/a/).nullable(),
      default: z.array(z.object({ line: z.int().positive().optional() })).max(5),
      edit: z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('add') }),
        z.object({ kind: z.literal('drop') }),
      ]),
    });
    const schema = { title: 'logic', ...z.toJSONSchema(rich, { io: 'input' }) };

    await askModel(model, { output: { name: 'logic: part 1', schema } });

    expect(server.requests).toMatchObject([{ format: 'json_schema' }]);
    expect(server.requests[0]?.schema).toMatchObject({
      required: ['pattern', 'default', 'edit'],
      properties: {
        default: {
          ...(['groq', 'openai'].includes(provider) && { maxItems: 5 }),
          items: { required: ['line'] },
        },
        edit: { anyOf: [{ properties: { kind: { enum: ['add'] } } }, {}] },
      },
    });
  });

  it.each([
    ['cut-off', '{"ans', cutOff('{"ans')],
    ['cut-off', '', cutOff()],
    ['refused', '', refusal()],
  ])('reports a reply that is %s with the text %j', async (stop, text, answer) => {
    const { model } = await serve(answer);
    expect(await askModel(model)).toMatchObject({ stop, text });
  });

  it.each([
    ['quota', quotaSpent()],
    ['rate-limit', rateLimited(1)],
    ['too-large', tooLarge()],
    ['transient', httpError(503)],
    ['transient', dropConnection()],
  ])('classifies %s, and does not retry by itself', async (fault, answer) => {
    const { server, model } = await serve(answer);
    const error = await faultOf(model);
    expect(error.fault).toBe(fault);
    expect(explain(error)).toMatch(/^\S.*\. [A-Z].*\.$/);
    expect(server.requests).toHaveLength(1);
  });

  it('asks once more with no schema after a bare 400, and sends none from then on', async () => {
    const bare = httpError(400, 'Request contains an invalid argument.');
    const server = await startModelServer({ '*': ({ schema }) => (schema ? bare : {}) });
    const model = firstModel(server.env(provider));

    expect(await askModel(model)).toMatchObject({ text: '{}', wasSchemaRefused: true });
    await askModel(model);

    const formats = server.requests.map(({ format }) => format);
    const simpler = provider === 'anthropic' ? 'text' : 'json_object';
    expect(formats).toEqual(['json_schema', simpler, simpler]);
  });

  it('keeps the schema when a request is rejected without it too', async () => {
    const server = await startModelServer({ '*': httpError(400, 'Unsupported location.') });
    const model = firstModel(server.env(provider));

    expect((await faultOf(model)).fault).toBe('rejected');
    const { length } = server.requests;
    await faultOf(model);

    expect(length).toBe(['gemini', 'anthropic'].includes(provider) ? 2 : 1);
    expect(server.requests[length]?.format).toBe('json_schema');
  });

  it('passes on the wait that a rate limit asks for', async () => {
    const { model } = await serve(rateLimited(9.5));
    expect((await faultOf(model)).waitMs).toBe(9500);
  });

  it('names the variable that holds a bad key', async () => {
    const { server } = await serve({});
    const error = await faultOf(firstModel({ ...server.env(provider), [keyName]: 'wrong' }));
    expect(error).toMatchObject({ fault: 'bad-key', message: expect.stringContaining(keyName) });
  });

  it('says that an id is retired, and how to name another', async () => {
    const { server } = await serve({});
    const spec = `${provider}/${RETIRED[provider]}`;
    const error = await faultOf(firstModel(server.env(provider), spec));
    expect(error.fault).toBe('unknown-model');
    expect(explain(error)).toMatch(new RegExp(`^${spec} is retired.*Set \`model\``));
  });

  it('quotes an unforeseen error without the key that it echoes', async () => {
    const { server, model } = await serve(() => httpError(400, `Odd header:\n${server.key}`));
    const error = await faultOf(model);
    expect(error.message).toContain(': "Odd header: [REDACTED]".');
    expect(inspect(error)).not.toContain(server.key);
  });

  it('drops a call in flight when aborted, and sends none afterwards', async () => {
    const controller = new AbortController();
    const { server, model } = await serve(() => {
      controller.abort();
      return hang();
    });
    await faultOf(model, { signal: controller.signal });
    await faultOf(model, { signal: controller.signal });
    expect(server.requests).toHaveLength(1);
  });
});

it('does not let the environment switch on LangSmith tracing', async () => {
  const server = await startModelServer({ logic: {} });
  vi.stubEnv('LANGSMITH_TRACING', 'true');
  vi.stubEnv('LANGSMITH_ENDPOINT', `${server.url}/langsmith`);
  vi.stubEnv('LANGCHAIN_CALLBACKS_BACKGROUND', 'false');
  const fetched = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    fetched.mockRestore();
  });

  await askModel(firstModel(server.env('groq')));

  const urls = fetched.mock.calls.map(([url]) => String(url));
  expect(urls).toEqual([`${server.url}/openai/v1/chat/completions`]);
});
