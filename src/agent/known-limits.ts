import { z } from 'zod';
import { type Slot, slotFor } from './cache.js';
import { enterFreeTier } from './free-tier.js';
import type { AgentSession, Candidate } from './session.js';
import { MAX_THINKING_TOKENS } from './thinking.js';

/** Nothing tells us when a key is upgraded, so a 429 has to name the free tier again each day. */
const FREE_TIER_LIFETIME_MS = 12 * 60 * 60 * 1000;

const freeTierEntry = z.object({ seenAt: z.number() });
const thinkingEntry = z.object({ thinkingTokens: z.int().max(MAX_THINKING_TOKENS) });

/** Applies what earlier runs learnt about the model, once. */
export function recallLimits(candidate: Candidate, session: AgentSession): Promise<void> {
  candidate.recalled ??= readLimits(candidate, session);
  return candidate.recalled;
}

export async function saveFreeTier(candidate: Candidate, session: AgentSession): Promise<void> {
  await (await slotOf('free-tier', candidate, session)).write({ seenAt: Date.now() });
}

/** Only room in which a reply was finished is kept: a model that never stops thinking earns none. */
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

/** An entry's file is named by a digest of the server, the model and the key. */
function slotOf(name: string, candidate: Candidate, session: AgentSession): Promise<Slot> {
  return slotFor(name, candidate, { cache: session.limitsCache, signal: session.signal });
}
