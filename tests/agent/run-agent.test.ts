import { describe, expect, it, vi } from 'vitest';
import { cutOff, httpError, rawText, refusal, tooLarge } from '../support/model-server.js';
import { ANSWERED, barrier, failed, NOTES, scriptedSession } from './scripted-session.js';

it.each(['gemini', 'groq', 'openai'] as const)('answers through %s', async (provider) => {
  const { run, requests, budget } = await scriptedSession(NOTES, { provider });

  expect(await run()).toEqual(ANSWERED);
  expect(requests).toMatchObject([{ agent: 'logic', prompt: 'the code', format: 'json_schema' }]);
  expect(budget.usage()).toMatchObject({
    models: [`${provider}/first`],
    byAgent: { logic: { calls: 1, outputTokens: 6 } },
  });
});

it('shows the schema to a model whose endpoint takes none', async () => {
  const { run, requests } = await scriptedSession(({ format }) =>
    format === 'text' ? NOTES : httpError(400, 'Unknown field: response_format'),
  );
  expect(await run()).toEqual(ANSWERED);
  expect(requests.at(-1)).toMatchObject({
    agent: 'logic',
    system: expect.stringContaining('"notes":{"type":"array"'),
  });
});

it('redacts every turn that it sends', async () => {
  const secret = ['made', 'up', 'secret', 'value'].join('-');
  const { run, requests, redactor } = await scriptedSession([cutOff('{'), { notes: [secret] }]);
  redactor.add(secret);

  const texts = { system: secret, prompt: secret, shorterPrompt: () => `less ${secret}` };
  await run({ ...texts, check: async () => secret, maxTries: 2 });

  expect(requests).toHaveLength(3);
  expect(JSON.stringify(requests)).not.toContain(secret);
});

it('fails with a clear reason when there is no model', async () => {
  const { run } = await scriptedSession(NOTES, { spec: 'none' });
  expect(await run()).toEqual(failed(/^No model is configured/));
});

describe('an unusable reply', () => {
  it('is sent back once, with what is wrong', async () => {
    const { run, requests } = await scriptedSession([{ notes: 'one' }, NOTES]);
    expect(await run()).toEqual(ANSWERED);
    expect(requests[1]?.messages.slice(1)).toEqual([
      { role: 'assistant', content: '{"notes":"one"}' },
      { role: 'user', content: expect.stringContaining('schema at notes') },
    ]);
  });

  it.each(['', 'All good.', '{"notes":['])('fails after one repair of %j', async (text) => {
    const { run, requests } = await scriptedSession(rawText(text));
    expect(await run()).toEqual(failed(/no usable JSON/));
    expect(requests).toHaveLength(2);
  });

  it('is repaired when the provider rejected it and returned it in an error', async () => {
    const fields = { code: 'json_validate_failed', failed_generation: '{"notes":1}' };
    const answers = [httpError(400, 'Failed to validate JSON.', fields), NOTES];
    const { run, requests } = await scriptedSession(answers, { provider: 'groq' });
    expect(await run()).toEqual(ANSWERED);
    expect(requests[1]?.messages[1]?.content).toBe('{"notes":1}');
  });

  it('is not asked for again when it is a refusal', async () => {
    const { run, requests } = await scriptedSession(refusal());
    expect(await run()).toEqual(failed(/refused to answer/));
    expect(requests).toHaveLength(1);
  });
});

describe('a cut-off reply', () => {
  it.each([
    ['less input', '{"notes":["a', () => 'less', { prompt: 'less', maxOutputTokens: 1124 }],
    ['more room', '{"notes":["a', undefined, { prompt: 'the code', maxOutputTokens: 2248 }],
  ])('is retried with %s', async (_name, text, shorterPrompt, retry) => {
    const { run, requests } = await scriptedSession([cutOff(text), NOTES]);
    expect(await run({ shorterPrompt })).toEqual(ANSWERED);
    expect(requests).toMatchObject([{ maxOutputTokens: 1124 }, retry]);
  });

  it('is paid for but never used, even if it would parse', async () => {
    const { run, budget } = await scriptedSession(cutOff(JSON.stringify(NOTES)));
    expect(await run()).toEqual(failed(/cut off/));
    expect(budget.usage()).toMatchObject({ calls: 2, outputTokens: 12 });
  });
});

it('shortens a request that is too large, once', async () => {
  const { run, requests } = await scriptedSession(tooLarge());
  const shorterPrompt = vi.fn(() => 'less');
  expect(await run({ shorterPrompt })).toEqual(failed(/too large/));
  expect(requests.map(({ prompt }) => prompt)).toEqual(['the code', 'less']);
  expect(shorterPrompt).toHaveBeenCalledOnce();
});

describe('a check', () => {
  async function wantsNotes({ notes }: typeof NOTES) {
    return notes.length > 0 ? undefined : 'Look again.';
  }

  it('sends its objection back as the next turn', async () => {
    const { run, requests } = await scriptedSession([{ notes: [] }, NOTES]);
    expect(await run({ check: wantsNotes, maxTries: 3 })).toEqual(ANSWERED);
    const turns = requests[1]?.messages.map(({ content }) => content);
    expect(turns).toEqual(['the code', '{"notes":[]}', 'Look again.']);
  });

  it.each([undefined, 3])('returns its objection after %j tries', async (maxTries) => {
    const { run, requests } = await scriptedSession({ notes: [] });
    expect(await run({ check: wantsNotes, maxTries })).toEqual({
      kind: 'objected',
      reply: { notes: [] },
      objection: 'Look again.',
    });
    expect(requests).toHaveLength(maxTries ?? 1);
  });

  it('does not hold up other agents', async () => {
    const { run } = await scriptedSession(NOTES);
    const allChecking = barrier(10);
    const check = () => allChecking().then(() => undefined);
    const outcomes = await Promise.all(Array.from({ length: 10 }, () => run({ check })));
    expect(outcomes).toEqual(Array(10).fill(ANSWERED));
  });
});
