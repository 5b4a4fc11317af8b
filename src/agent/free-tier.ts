import type { Model } from '../core/ports/model.js';
import { type AgentSession, addNote, createCandidate, type ModelCandidate } from './session.js';
import { createPacer } from './throttle.js';

/** Ends a task that `canBeCombined` before it uses one of a free tier's few requests. */
export class MustCombineError extends Error {
  constructor() {
    super('The key is on a free tier.');
  }
}

/** Paces every model that uses the candidate's key, and adds the free tier's fallback model. */
export function enterFreeTier(
  candidate: ModelCandidate,
  source: 'this run' | 'an earlier run',
  session: AgentSession,
): void {
  if (candidate.freeTier) return;
  const { candidates, freeTierFallback: fallback, minuteMs } = session;
  const provider = providerOf(candidate.model);
  if (fallback && providerOf(fallback) === provider)
    candidates.push(createCandidate(fallback, session));
  for (const each of candidates.filter(({ model }) => providerOf(model) === provider)) {
    each.freeTier = createPacer(each.model.freeRequestsAMinute, minuteMs);
  }
  const note = `The ${provider} key reached a limit of the free tier in ${source}, so requests are paced.`;
  addNote(note, session);
}

export function isFreeTierFallback({ model }: ModelCandidate, session: AgentSession): boolean {
  return model === session.freeTierFallback;
}

/** Calls skip a busy model in favour of the fallback, so they must go back if that is unusable. */
export function hasLostFallback(session: AgentSession): boolean {
  return session.candidates.some((each) => each.unusable && isFreeTierFallback(each, session));
}

/** The user did not choose the fallback model, so the report says that it did some of the work. */
export function noteFallbackAnswer(candidate: ModelCandidate, session: AgentSession): void {
  if (!isFreeTierFallback(candidate, session)) return;
  const note = `${candidate.model.name} was used because the default model failed or had no free requests left.`;
  addNote(note, session);
}

export function providerOf({ name }: Model): string {
  return name.replace(/\/.*/s, '');
}
