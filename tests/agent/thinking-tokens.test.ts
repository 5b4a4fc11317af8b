import { describe, expect, it } from 'vitest';
import { review } from '../../src/index.js';
import { CLEAN_ENV, NOTHING } from '../support/analysis.js';
import { temporaryDirectory } from '../support/directory.js';
import {
  type Answer,
  cutOff,
  httpError,
  type ReceivedRequest,
  startModelServer,
} from '../support/model-server.js';
import { createRepository } from '../support/repository.js';
import { ANSWERED, barrier, failed, NOTES, scriptedSession } from './scripted-session.js';

/** A model that answers only if its output cap is at least `needed`. */
function thinkingModel(needed: number, cutText = '', answer: Answer = NOTES) {
  return ({ maxOutputTokens }: ReceivedRequest) =>
    maxOutputTokens < needed ? cutOff(cutText) : answer;
}

function capsOf(requests: readonly ReceivedRequest[]) {
  return requests.map(({ maxOutputTokens }) => maxOutputTokens);
}

it.each([
  ['no text', ''],
  ['white space', '\n\n'],
  ['an open block', '<think>Perhaps {"notes": []}, but'],
  ['a closed block', '<think>Done.</think>\n'],
  ['a block that the template opened', 'Okay, let me look at the loop'],
  ['an answer that had only begun', `<think>${'Hmm. '.repeat(1000)}</think>{"notes":["a`],
])(
  'allows more thinking tokens after a cut-off reply with %s, and keeps the whole prompt',
  async (_name, text) => {
    const { run, requests } = await scriptedSession(thinkingModel(20_000, text));

    expect([await run({ shorterPrompt: () => 'less' }), await run()]).toEqual([ANSWERED, ANSWERED]);

    expect(capsOf(requests)).toEqual([1124, 8292, 32_868, 32_868]);
    expect(requests[2]?.prompt).toBe('the code');
  },
);

it('raises the thinking limit once for calls that were cut off together', async () => {
  const allArrived = barrier(3);
  const { run, requests } = await scriptedSession((it) =>
    allArrived().then(() => thinkingModel(4000)(it)),
  );
  expect(await Promise.all([run(), run(), run()])).toEqual(Array(3).fill(ANSWERED));
  expect(capsOf(requests)).toEqual([1124, 1124, 1124, 8292, 8292, 8292]);
});

it('gives up on a model that never stops thinking', async () => {
  const { run, requests } = await scriptedSession(cutOff());
  expect(await run()).toEqual(failed(/still thinking.*reasoning effort/));
  expect(requests).toHaveLength(3);
});

it('allows only the thinking tokens that the token budget has left', async () => {
  const enough = await scriptedSession(thinkingModel(4000), { tokens: 8000 });
  expect(await enough.run()).toEqual(ANSWERED);
  expect(enough.requests[1]?.maxOutputTokens).toBeLessThan(6400);

  const short = await scriptedSession(thinkingModel(7000), { tokens: 8000 });
  expect(await short.run()).toEqual(failed(/`max-tokens`/));
  expect(short.requests).toHaveLength(2);
});

describe("the model's output limit", () => {
  it.each([
    [
      400,
      'max_tokens is too large: 8292. This model supports at most 6000 completion tokens.',
      6000,
    ],
    [400, 'Invalid max_tokens value, the valid range of max_tokens is [1, 6000]', 6000],
    [
      400,
      '`max_completion_tokens` must be less than or equal to `6000`, less than the `context_window`',
      6000,
    ],
    [400, 'max_tokens: 8292 > 6000, which is the maximum allowed number of output tokens', 6000],
    [
      402,
      'This request requires more credits, or fewer max_tokens. You can only afford 6000.',
      6000,
    ],
    [422, 'max_tokens is too high', 4096],
    [400, 'Provider returned error', 4096],
    [400, "'max_tokens' is too large. This model's maximum context length is 6000 tokens.", 5800],
    [413, 'Request too large on tokens per minute (TPM): Limit 6000, Requested 8400.', 5800],
    [400, 'The request exceeds the available context size.', 4500],
  ])('is learnt from %i "%s"', async (status, message, least) => {
    const { run, requests } = await scriptedSession((request) =>
      request.maxOutputTokens > 6000 ? httpError(status, message) : thinkingModel(4000)(request),
    );

    expect(await run()).toEqual(ANSWERED);
    const { length } = requests;
    expect(await run()).toEqual(ANSWERED);

    expect(requests).toHaveLength(length + 1);
    expect(requests.at(-1)?.maxOutputTokens).toBeGreaterThanOrEqual(least);
    expect(requests.at(-1)?.body).toHaveProperty('max_tokens');
  });

  it('is respected when it is below the usual thinking limit', async () => {
    const refusal = httpError(400, 'maxOutputTokens is out of the supported range.');
    const { run, requests } = await scriptedSession([refusal, NOTES], { provider: 'gemini' });
    expect(await run()).toEqual(ANSWERED);
    expect(requests).toMatchObject([{}, { maxOutputTokens: 8192, format: 'json_schema' }]);
  });

  it("on Groq's free plan is shared with the input, which is then shortened", async () => {
    const { run, requests } = await scriptedSession(thinkingModel(5000), { provider: 'groq' });
    expect(await run({ prompt: 'code '.repeat(2400), shorterPrompt: () => 'less' })).toEqual(
      ANSWERED,
    );
    for (const { prompt, maxOutputTokens } of requests) {
      expect(prompt.length / 3 + maxOutputTokens).toBeLessThan(8000);
    }
  });
});

it('starts a later run with the thinking limit that worked, for that model only', async () => {
  const server = await startModelServer({ '*': thinkingModel(6000, '', NOTHING) });
  const { path: repoPath } = await createRepository({}, { 'a.js': 'export const a = 1;\n' });
  const options = {
    repoPath,
    cacheDir: await temporaryDirectory(),
    env: { ...CLEAN_ENV, ...server.env() },
  };
  async function capsWith(model: string, prompt: string) {
    const report = await review({
      ...options,
      settings: { model, depth: 'quick', 'custom-prompt': prompt },
    });
    expect(report.status).toBe('clean');
    return capsOf(server.requests.splice(0));
  }

  expect(await capsWith('openai/one', 'First.')).toEqual([5024, 12_192]);
  expect(await capsWith('openai/one', 'Second.')).toEqual([12_192]);
  expect(await capsWith('openai/two', 'Third.')).toEqual([5024, 12_192]);
});
