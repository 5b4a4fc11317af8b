import { type Answer, httpError, type ReceivedRequest } from './answers.js';

export const FLASH = 'gemini-3.8-flash';
export const FLASH_LITE = 'gemini-3.5-flash-lite';

const QUOTAS: Record<string, { day: number; minute: number }> = {
  [FLASH]: { day: 20, minute: 5 },
  [FLASH_LITE]: { day: 500, minute: 15 },
};
const RPC = 'type.googleapis.com/google.rpc.';

/**
 * Gemini's free quotas, around a script's answers. Every request that is let in counts, a 503 too.
 * Its clock stands still until `nextMinute`.
 */
export function freeGemini(
  respond: (request: ReceivedRequest) => Answer,
  { spentToday = false, retryDelay = '45s', liteRequestsLeft = 500 } = {},
) {
  const today: Record<string, number> = {
    [FLASH]: spentToday ? 20 : 0,
    [FLASH_LITE]: 500 - liteRequestsLeft,
  };
  let thisMinute: Record<string, number> = {};

  function answer(request: ReceivedRequest): Answer {
    const { model } = request;
    const { day, minute } = QUOTAS[model] ?? { day: 0, minute: 0 };
    if ((today[model] ?? 0) >= day) return freeQuotaReached('Day', day, retryDelay);
    if ((thisMinute[model] ?? 0) >= minute) return freeQuotaReached('Minute', minute, retryDelay);
    today[model] = (today[model] ?? 0) + 1;
    thisMinute[model] = (thisMinute[model] ?? 0) + 1;
    return respond(request);
  }

  function nextMinute() {
    thisMinute = {};
  }

  return { answer, today, nextMinute };
}

export function freeQuotaReached(period: 'Day' | 'Minute', limit: number, retryDelay: string) {
  const violation = {
    quotaId: `GenerateRequestsPer${period}PerProjectPerModel-FreeTier`,
    quotaDimensions: { location: 'global' },
    quotaValue: String(limit),
  };
  return httpError(429, 'You exceeded your current quota, please check your plan and billing.', {
    status: 'RESOURCE_EXHAUSTED',
    details: [
      { '@type': `${RPC}QuotaFailure`, violations: [violation] },
      { '@type': `${RPC}RetryInfo`, retryDelay },
    ],
  });
}
