import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, it } from 'vitest';
import { createConcurrencyLimiter } from '../../src/agent/throttle.js';
import {
  dropConnection,
  hang,
  httpError,
  quotaSpent,
  rateLimited,
} from '../support/model-server.js';
import { ANSWERED, barrier, failed, NOTES, scriptedSession } from './scripted-session.js';

const WITH_FALLBACK = { spec: 'openai/first,openai/second' };

it('runs five agents at once', async () => {
  const allArrived = barrier(5);
  const { run } = await scriptedSession(() => allArrived().then(() => NOTES));
  expect(await Promise.all([run(), run(), run(), run(), run()])).toEqual(Array(5).fill(ANSWERED));
});

describe('a rate limit', () => {
  it('is waited out for as long as it asks', async () => {
    const arrivals: number[] = [];
    const { run } = await scriptedSession(() =>
      arrivals.push(performance.now()) < 3 ? rateLimited(0.05) : NOTES,
    );
    expect(await run()).toEqual(ANSWERED);
    const [first = 0, , third = 0] = arrivals;
    expect(third - first).toBeGreaterThanOrEqual(100);
  });

  it('lowers the number of calls in flight', async () => {
    const answers = [rateLimited(0), rateLimited(0), rateLimited(0), httpError(400), quotaSpent()];
    const { run, requests } = await scriptedSession(answers);
    await run();
    // One at a time, the first of these learns of the quota before the others are sent.
    await Promise.all([run(), run(), run()]);
    expect(requests).toHaveLength(5);
  });

  it('fails this agent and the next at once when the wait outlasts the budget', async () => {
    const { run, requests } = await scriptedSession(rateLimited(3600));
    expect([await run(), await run()]).toEqual(Array(2).fill(failed(/rate limit/)));
    expect(requests).toHaveLength(1);
  });

  it('switches to a fallback model when the wait is long', async () => {
    const { run, requests } = await scriptedSession([rateLimited(120), NOTES], WITH_FALLBACK);
    expect(await run()).toEqual(ANSWERED);
    expect(requests.map(({ model }) => model)).toEqual(['first', 'second']);
  });

  it('stops limiting concurrency as calls succeed', async () => {
    const limiter = createConcurrencyLimiter();
    for (let limits = 0; limits < 5; limits++) limiter.slowDown();
    for (let calls = 0; calls < 20; calls++) limiter.speedUp();
    const allRunning = barrier(5);
    const calls = Array.from({ length: 5 }, () => limiter.run(allRunning));
    expect(await Promise.all(calls)).toHaveLength(5);
  });
});

describe('a temporary fault', () => {
  it('is retried, and every attempt is counted', async () => {
    const { run, budget } = await scriptedSession([httpError(500), dropConnection(), NOTES]);
    expect(await run()).toEqual(ANSWERED);
    expect(budget.usage().calls).toBe(3);
  });

  it.each([
    [4, httpError(503), /server error/],
    [6, rateLimited(0), /rate limit/],
  ])('is given up on after %i attempts', async (attempts, answer, reason) => {
    const { run, requests } = await scriptedSession(answer);
    expect(await run()).toEqual(failed(reason));
    expect(requests).toHaveLength(attempts);
  });

  it('includes a model that never answers', async () => {
    const { run, budget } = await scriptedSession(hang(), { timeoutMs: 50 });
    expect(await run()).toEqual(failed(/did not answer within/));
    expect(budget.usage()).toMatchObject({ calls: 2, models: [] });
    expect(budget.usage().inputTokens).toBeGreaterThan(0);
  });
});

describe('server errors', () => {
  it.each([500, 503, 529])(
    'of status %i cost one request a round, for all agents',
    async (status) => {
      const allArrived = barrier(5);
      const { run, requests } = await scriptedSession(() =>
        allArrived().then(() => httpError(status)),
      );

      const outcomes = await Promise.all([run(), run(), run(), run(), run()]);
      expect(outcomes).toEqual(Array(5).fill(failed(/server error/)));
      expect(requests).toHaveLength(5 + 3);

      for (let later = 0; later < 10; later++) expect(await run()).toEqual(failed(/server error/));
      expect(requests).toHaveLength(5 + 3 + 2);
    },
  );

  it('let every agent go on once one request is answered', async () => {
    const allArrived = barrier(5);
    const answers = Array(7).fill(httpError(503));
    const { run, requests } = await scriptedSession(() =>
      allArrived().then(() => answers.pop() ?? NOTES),
    );
    expect(await Promise.all([run(), run(), run(), run(), run()])).toEqual(Array(5).fill(ANSWERED));
    expect(requests).toHaveLength(7 + 5);
  });

  it('from one bad request do not fail the others', async () => {
    const { run } = await scriptedSession(({ prompt }) =>
      prompt === 'bad' ? httpError(500) : NOTES,
    );
    const outcomes = await Promise.all([run({ prompt: 'bad' }), run(), run()]);
    expect([...outcomes, await run()]).toEqual([
      failed(/server error/),
      ANSWERED,
      ANSWERED,
      ANSWERED,
    ]);
  });
});

describe.each([
  ['a spent quota', quotaSpent(), /quota/],
  ['a bad key', httpError(401), /refused the key/],
  ['a retired id', httpError(404), /retired/],
])('%s', (_name, answer, reason) => {
  it('is tried once, and gives later agents the same reason', async () => {
    const { run, requests } = await scriptedSession(answer);
    const first = await run();
    expect(first).toEqual(failed(reason));
    expect(await run({ name: 'judge' })).toEqual(first);
    expect(requests).toHaveLength(1);
  });

  it('sends later agents straight to the fallback', async () => {
    const { run, requests, budget } = await scriptedSession([answer, NOTES], WITH_FALLBACK);
    expect([await run(), await run()]).toEqual([ANSWERED, ANSWERED]);
    expect(requests.map(({ model }) => model)).toEqual(['first', 'second', 'second']);
    expect(budget.usage().models).toEqual(['openai/second']);
  });
});

it('gives the reason of each model that failed', async () => {
  const { run } = await scriptedSession([quotaSpent(), httpError(404)], WITH_FALLBACK);
  expect(await run()).toEqual(failed(/quota for openai\/first .* openai\/second is retired/));
});

describe('the budget', () => {
  it('stops a call before it is sent, but lets reserved work use the reserve', async () => {
    const { run, requests } = await scriptedSession(NOTES, { tokens: 1400 });
    expect(await run()).toEqual(failed(/`max-tokens`/));
    expect(requests).toHaveLength(0);
    expect(await run({ priority: 'reserved' })).toEqual(ANSWERED);
  });

  it('runs agents one at a time when their maximum costs do not fit together', async () => {
    const { run } = await scriptedSession(NOTES, { tokens: 2500 });
    expect(await Promise.all([run(), run(), run()])).toEqual(Array(3).fill(ANSWERED));
  });

  it('ends a call when time runs out, and starts no other', async () => {
    const { run, budget } = await scriptedSession(hang(), { milliseconds: 100, ...WITH_FALLBACK });
    expect(await run()).toEqual(failed(/^The time budget ran out/));
    expect(budget.usage().calls).toBeLessThanOrEqual(1);
  });
});

it.each([hang(), rateLimited(30)])('stops when the run is cancelled', async (answer) => {
  const controller = new AbortController();
  const { run, requests } = await scriptedSession(
    () => {
      setTimeout(() => controller.abort(), 30);
      return answer;
    },
    { signal: controller.signal },
  );
  expect([await run(), await run()]).toEqual(Array(2).fill(failed(/^The run was cancelled\.$/)));
  expect(requests).toHaveLength(1);
});

it('charges nothing for a server that is not there, and stops asking it', async () => {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  const { run, budget } = await scriptedSession(NOTES, {
    env: { OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1` },
  });

  expect(await run()).toEqual(failed(/Check that the server is running/));
  expect(await run()).toEqual(failed(/Check that the server is running/));
  expect(budget.usage()).toMatchObject({ calls: 4, inputTokens: 0 });
});
