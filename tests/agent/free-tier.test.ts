import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createPacer } from '../../src/agent/throttle.js';
import { temporaryDirectory } from '../support/directory.js';
import {
  FLASH,
  FLASH_LITE,
  freeGemini,
  freeQuotaReached,
} from '../support/model-server/free-gemini.js';
import { httpError, rateLimited } from '../support/model-server.js';
import { findOneBug, startReviews } from './gemini-reviews.js';
import { ANSWERED, failed, NOTES, scriptedSession } from './scripted-session.js';

describe('a free Gemini key', () => {
  it('combines the reviewers on Flash-Lite in the run that finds the quota spent, and says so', async () => {
    const { reviewOne } = await startReviews(freeGemini(findOneBug, { spentToday: true }).answer);

    const { report, asked, notes } = await reviewOne();

    expect(asked.filter((it) => it.endsWith(FLASH_LITE))).toEqual([
      `quick ${FLASH_LITE}`,
      `judge ${FLASH_LITE}`,
    ]);
    expect(report).toMatchObject({
      status: 'findings',
      usage: { models: [`gemini/${FLASH_LITE}`] },
    });
    expect(notes).toMatch(
      /requests are paced.*flash-lite was used because.*combined reviewer.*free tier/s,
    );
  });

  it('is remembered for half a day, without the key, unless the cache is turned off', async () => {
    const tier = freeGemini(findOneBug);
    const { reviewOne, key } = await startReviews(tier.answer);
    const cacheDir = await temporaryDirectory();
    async function askedNext(settings = {}) {
      tier.nextMinute();
      return (await reviewOne({ cacheDir, settings })).asked;
    }

    await askedNext();
    expect(await askedNext()).toEqual([`quick ${FLASH}`, `judge ${FLASH}`]);
    expect(await askedNext({ cache: false })).toContain(`logic ${FLASH}`);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 13 * 3_600_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await askedNext()).toContain(`logic ${FLASH}`);

    const folder = join(cacheDir, 'replies-v1');
    for (const name of await readdir(folder)) {
      expect(name + (await readFile(join(folder, name), 'utf8'))).not.toContain(key);
    }
  });

  it('spends five requests on an overloaded model, and finishes on Flash-Lite', async () => {
    const overloaded = httpError(503, 'This model is experiencing high demand.');
    const tier = freeGemini((request) =>
      request.model === FLASH ? overloaded : findOneBug(request),
    );
    const { reviewOne } = await startReviews(tier.answer);

    expect((await reviewOne()).report.status).toBe('findings');
    expect(tier.today).toEqual({ [FLASH]: 5, [FLASH_LITE]: 2 });
  });

  it('keeps the depth that the user set', async () => {
    const { reviewOne } = await startReviews(freeGemini(findOneBug, { spentToday: true }).answer);
    const { asked } = await reviewOne({ settings: { depth: 'full' } });
    expect(asked.filter((it) => it.endsWith(FLASH_LITE))).toHaveLength(6);
    expect(asked.join()).not.toContain('quick');
  });

  it('keeps the model that the user named, and suggests Flash-Lite', async () => {
    const { reviewOne } = await startReviews(freeGemini(findOneBug, { spentToday: true }).answer);
    const { report, asked, notes } = await reviewOne({ settings: { model: `gemini/${FLASH}` } });
    expect(report.status).toBe('incomplete');
    expect(asked.join()).not.toContain(FLASH_LITE);
    expect(notes).toMatch(/free quota .* is spent.*list `gemini\/gemini-3.5-flash-lite`/);
  });

  it("tries the user's own fallback before Flash-Lite", async () => {
    const tier = freeGemini(() => NOTES, { spentToday: true });
    const { run, requests } = await scriptedSession(
      (request) => (request.model === 'mine' ? NOTES : tier.answer(request)),
      { provider: 'gemini', spec: 'gemini,gemini/mine' },
    );
    expect(await run()).toEqual(ANSWERED);
    expect(requests.map(({ model }) => model)).toEqual([FLASH, 'mine']);
  });

  it('waits for the default model if Flash-Lite is retired', async () => {
    const answers = [freeQuotaReached('Minute', 5, '0.5s')];
    const { run } = await scriptedSession(
      ({ model }) => (model === FLASH_LITE ? httpError(404) : (answers.pop() ?? NOTES)),
      { provider: 'gemini', spec: 'gemini' },
    );
    expect(await run()).toEqual(ANSWERED);
  });

  it('sends no more in a minute than the 429 says it may', async () => {
    const { run, requests } = await scriptedSession([freeQuotaReached('Minute', 2, '0s'), NOTES], {
      provider: 'gemini',
      minuteMs: 3_600_000,
    });
    expect([await run(), await run(), await run()]).toEqual([
      ANSWERED,
      ANSWERED,
      failed(/limit of requests in a minute/),
    ]);
    expect(requests).toHaveLength(3);
  });
});

it('changes nothing for a paid key that meets its rate limit', async () => {
  const limits = [rateLimited(0)];
  const { reviewOne } = await startReviews((request) => limits.pop() ?? findOneBug(request));
  const { asked, notes } = await reviewOne();
  expect(asked.join()).not.toMatch(/quick|lite/);
  expect(notes).toBe('');
});

it('paces requests over a sliding minute', () => {
  const pacer = createPacer(2);
  for (const start of [0, 10_000]) pacer.recordStart(start);
  expect([pacer.delayAt(15_000), pacer.delayAt(60_000)]).toEqual([45_000, 0]);
  pacer.recordStart(60_000);
  expect(pacer.delayAt(60_000)).toBe(10_000);
});
