import { z } from 'zod';
import { cacheEntryFor } from './cache-entry.js';
import { enterFreeTier } from './free-tier.js';
import type { AgentSession, ModelCandidate } from './session.js';
import { MAX_THINKING_TOKENS } from './thinking-tokens.js';

/** The free-tier mark expires, because nothing tells us when a key is upgraded to a paid plan. */
const FREE_TIER_LIFETIME_MS = 12 * 60 * 60 * 1000;

const freeTierEntry = z.object({ seenAt: z.number() });
const thinkingEntry = z.object({ thinkingTokens: z.int().max(MAX_THINKING_TOKENS) });

/** Applies the limits that earlier runs learnt about the model. The cache is read only once. */
export function loadCachedLimits(candidate: ModelCandidate, session: AgentSession): Promise<void> {
  candidate.limitsLoaded ??= readLimits(candidate, session);
  return candidate.limitsLoaded;
}

export async function saveFreeTier(candidate: ModelCandidate, session: AgentSession) {
  await (await limitsEntry('free-tier', candidate, session)).write({ seenAt: Date.now() });
}

/** Call it only after a finished reply, so that a model that never stops thinking saves nothing. */
export async function saveThinkingTokens(
  thinkingTokens: number,
  candidate: ModelCandidate,
  session: AgentSession,
): Promise<void> {
  if (thinkingTokens <= candidate.savedThinkingTokens) return;
  candidate.savedThinkingTokens = thinkingTokens;
  await (await limitsEntry('thinking', candidate, session)).write({ thinkingTokens });
}

async function readLimits(candidate: ModelCandidate, session: AgentSession): Promise<void> {
  const read = async (name: string) => (await limitsEntry(name, candidate, session)).read();

  const { thinkingTokens = 0 } = thinkingEntry.safeParse(await read('thinking')).data ?? {};
  candidate.thinkingTokens = Math.max(candidate.thinkingTokens, thinkingTokens);
  candidate.savedThinkingTokens = candidate.thinkingTokens;

  const { seenAt = 0 } = freeTierEntry.safeParse(await read('free-tier')).data ?? {};
  if (Math.abs(Date.now() - seenAt) < FREE_TIER_LIFETIME_MS) {
    enterFreeTier(candidate, 'an earlier run', session);
  }
}

/** The entry's file is named by a digest of the server, the model and the key. */
function limitsEntry(name: string, candidate: ModelCandidate, session: AgentSession) {
  return cacheEntryFor(name, candidate, { cache: session.limitsCache, signal: session.signal });
}
