import type { Model } from '../core/ports/model.js';
import { createPacer } from './pacer.js';
import { type AgentSession, addNote, type Candidate, candidateOf } from './session.js';

/** Ends a task that `canBeCombined`, before it spends a free tier's request. */
export class MustCombine extends Error {
  constructor() {
    super('The key is on a free tier.');
  }
}

/** Paces every model that uses the candidate's key, and brings in the free tier's fallback. */
export function enterFreeTier(
  candidate: Candidate,
  source: 'this run' | 'an earlier run',
  session: AgentSession,
): void {
  if (candidate.freeTier) return;
  const { candidates, freeTierFallback: fallback, minuteMs } = session;
  const provider = providerOf(candidate.model);
  if (fallback && providerOf(fallback) === provider)
    candidates.push(candidateOf(fallback, session));
  for (const each of candidates.filter(({ model }) => providerOf(model) === provider)) {
    each.freeTier = createPacer(each.model.freeRequestsAMinute, minuteMs);
  }
  const note = `The ${provider} key reached a limit of the free tier in ${source}, so requests are paced.`;
  addNote(note, session);
}

export function isFreeTierFallback({ model }: Candidate, session: AgentSession): boolean {
  return model === session.freeTierFallback;
}

/** Calls leave a busy model for the fallback without waiting, so they go back if it proves unusable. */
export function hasLostFallback(session: AgentSession): boolean {
  return session.candidates.some((each) => each.unusable && isFreeTierFallback(each, session));
}

/** The user did not choose this model, and must be told that it did some of the work. */
export function noteFallbackAnswer(candidate: Candidate, session: AgentSession): void {
  if (!isFreeTierFallback(candidate, session)) return;
  const note = `${candidate.model.name} stood in when the default model had no free request left, or failed.`;
  addNote(note, session);
}

export function providerOf({ name }: Model): string {
  return name.replace(/\/.*/s, '');
}
