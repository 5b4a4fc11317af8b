import { expect, it } from 'vitest';
import { FLASH, FLASH_LITE, freeGemini } from '../support/model-server/free-gemini.js';
import { findOneBug, startReviews } from './gemini-reviews.js';

it('uses two requests of the free daily quota for each review, with no shared cache', async () => {
  const tier = freeGemini(findOneBug, { liteRequestsLeft: 40 });
  const { reviewOne } = await startReviews(tier.answer);

  let complete = 0;
  let { report } = await reviewOne();
  while (report.status !== 'incomplete') {
    expect(report.findings).toMatchObject([{ rule: 'review/logic' }]);
    complete += 1;
    tier.nextMinute();
    ({ report } = await reviewOne());
  }

  // Four at full depth on the default model, with a judge on Flash-Lite. Then two requests each.
  expect(complete).toBe(4 + (40 - 4) / 2);
  expect(tier.today).toEqual({ [FLASH]: 20, [FLASH_LITE]: 500 });
  expect(report.skipped).toContainEqual(
    expect.objectContaining({ incomplete: true, reason: expect.stringContaining('free quota') }),
  );
});
