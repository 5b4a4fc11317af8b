import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createBudget } from '../../src/agent/budget.js';

const LIMITS = { tokens: 1000, milliseconds: 900_000 };

function spending(agent: string, inputTokens: number, model?: string) {
  return { agent, model, inputTokens, outputTokens: 0 };
}

it('keeps a reserve of tokens from ordinary work', async () => {
  const budget = createBudget(LIMITS);
  (await budget.hold(800))?.release(spending('logic', 800));

  expect(await budget.hold(1)).toBeUndefined();
  expect(await budget.hold(201, 'reserved')).toBeUndefined();
  expect(await budget.hold(200, 'reserved')).toBeDefined();
});

it('keeps time for reserved work, and after that for publishing', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const budget = createBudget(LIMITS);

  vi.advanceTimersByTime(675_000);
  expect([budget.remainingMs(), budget.remainingMs('reserved')]).toEqual([0, 180_000]);
  vi.advanceTimersByTime(180_000);
  expect(budget.remainingMs('reserved')).toBe(0);
});

it.each([
  [100, true],
  [500, false],
])('makes a call wait for one in flight, which spends %i', async (spent, fits) => {
  const budget = createBudget(LIMITS);
  const first = await budget.hold(500);
  const second = budget.hold(500);
  first?.release(spending('logic', spent));
  expect((await second) !== undefined).toBe(fits);
});

it('is never overshot or deadlocked by parallel calls', async () => {
  const call = fc.record({ most: fc.integer({ min: 1, max: 900 }), unused: fc.nat(900) });
  const property = fc.asyncProperty(fc.array(call), fc.scheduler(), async (calls, scheduler) => {
    const budget = createBudget(LIMITS);
    const running = calls.map(async ({ most, unused }) => {
      const hold = await budget.hold(most);
      await scheduler.schedule(Promise.resolve());
      hold?.release(spending('logic', Math.max(0, most - unused)));
    });
    await scheduler.waitFor(Promise.all(running));
    expect(budget.usage().inputTokens).toBeLessThanOrEqual(800);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

it('adds up usage by agent, and lists only the models that answered', async () => {
  const budget = createBudget(LIMITS);
  (await budget.hold(50))?.release(spending('logic', 10));
  (await budget.hold(50))?.release({ ...spending('logic', 20, 'groq/x'), outputTokens: 5 });
  (await budget.hold(50))?.release(spending('judge', 30, 'groq/x'));
  (await budget.hold(50))?.release();

  expect(budget.usage()).toEqual({
    calls: 3,
    inputTokens: 60,
    outputTokens: 5,
    models: ['groq/x'],
    byAgent: {
      judge: { calls: 1, inputTokens: 30, outputTokens: 0 },
      logic: { calls: 2, inputTokens: 30, outputTokens: 5 },
    },
  });
});
