import { z } from 'zod';
import { type Slot, slotFor } from './cache.js';
import { enterFreeTier } from './free-tier.js';
import type { AgentSession, Candidate } from './session.js';
import { MAX_THINKING_TOKENS } from './thinking.js';

/** The free-tier mark expires, because nothing tells us when a key is upgraded to a paid plan. */
const FREE_TIER_LIFETIME_MS = 12 * 60 * 60 * 1000;

const freeTierEntry = z.object({ seenAt: z.number() });
const thinkingEntry = z.object({ thinkingTokens: z.int().max(MAX_THINKING_TOKENS) });

/** Applies the limits that earlier runs learnt about the model. The cache is read only once. */
export function recallLimits(candidate: Candidate, session: AgentSession): Promise<void> {
  candidate.recalled ??= readLimits(candidate, session);
  return candidate.recalled;
}

export async function saveFreeTier(candidate: Candidate, session: AgentSession): Promise<void> {
  await (await slotOf('free-tier', candidate, session)).write({ seenAt: Date.now() });
}

/** Call it only after a finished reply, so that a model that never stops thinking saves nothing. */
export async function saveThinkingRoom(
  thinkingTokens: number,
  candidate: Candidate,
  session: AgentSession,
): Promise<void> {
  if (thinkingTokens <= candidate.savedThinkingTokens) return;
  candidate.savedThinkingTokens = thinkingTokens;
  await (await slotOf('thinking', candidate, session)).write({ thinkingTokens });
}

async function readLimits(candidate: Candidate, session: AgentSession): Promise<void> {
  const read = async (name: string) => (await slotOf(name, candidate, session)).read();

  const { thinkingTokens = 0 } = thinkingEntry.safeParse(await read('thinking')).data ?? {};
  candidate.thinkingTokens = Math.max(candidate.thinkingTokens, thinkingTokens);
  candidate.savedThinkingTokens = candidate.thinkingTokens;

  const { seenAt = 0 } = freeTierEntry.safeParse(await read('free-tier')).data ?? {};
  if (Math.abs(Date.now() - seenAt) < FREE_TIER_LIFETIME_MS) {
    enterFreeTier(candidate, 'an earlier run', session);
  }
}

/** The entry's file is named by a digest of the server, the model and the key. */
function slotOf(name: string, candidate: Candidate, session: AgentSession): Promise<Slot> {
  return slotFor(name, candidate, { cache: session.limitsCache, signal: session.signal });
}
