import { ModelError, type ModelFault } from '../core/ports/model.js';
import { saveFreeTier } from './cached-limits.js';
import { type AgentCall, type AgentCallResult, callModel, wait } from './call-model.js';
import { enterFreeTier, isFreeTierFallback, MustCombineError } from './free-tier.js';
import { nextRoundDelay, recordServerError, shouldGiveUp } from './outage.js';
import type { AgentSession, ModelCandidate } from './session.js';

/** The total number of attempts for each fault. Any other fault gets one. */
const MAX_ATTEMPTS: Partial<Record<ModelFault, number>> = {
  'rate-limit': 6,
  transient: 4,
  unreachable: 4,
  timeout: 2,
};
const PERMANENT_FAULTS: readonly ModelFault[] = ['bad-key', 'unknown-model', 'quota'];
const MAX_WAIT_WITH_FALLBACK_MS = 60_000;

/** One call to one model, over all of its attempts. */
interface PendingCall {
  readonly candidate: ModelCandidate;
  readonly call: AgentCall;
  readonly session: AgentSession;
  /** On the clock of `performance.now()`. */
  readonly startedAt: number;
}

/** The only retry layer. Throws the last `ModelError`, `AgentHaltError` or `MustCombineError`. */
export async function callWithRetries(
  candidate: ModelCandidate,
  call: AgentCall,
  session: AgentSession,
): Promise<AgentCallResult> {
  const pending = { candidate, call, session, startedAt: performance.now() };
  for (let attempt = 1; ; attempt++) {
    const backoffMs = session.backoffMs * 2 ** (attempt - 1);
    const result = await session.limiter.run(() => sendWhenAllowed(pending, backoffMs));
    if (!(result instanceof ModelError)) return result;

    const isLast = attempt >= (MAX_ATTEMPTS[result.fault] ?? 1);
    // Drop an unreachable model, or each later agent would wait through the same retries.
    if (isLast && result.fault === 'unreachable') candidate.unusable = result;
    if (isLast) throw result;
    // These faults set a shared pause, which the next attempt waits out with every other call.
    if (result.fault === 'rate-limit' || result.isServerError) continue;
    if (!canWait(backoffMs, pending)) throw result;
    session.log.info(`${call.agent}: ${result.message} Trying again in ${backoffMs / 1000} s.`);
    await wait(backoffMs, session);
  }
}

/** Returns a `ModelError` after recording it on the candidate, for the next queued call to see. */
async function tryOnce(pending: PendingCall, backoffMs: number) {
  const { candidate, call, session } = pending;
  const sentAt = performance.now();
  try {
    const reply = await callModel(candidate.model, call, session);
    candidate.outage = undefined;
    session.limiter.speedUp();
    return reply;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (PERMANENT_FAULTS.includes(error.fault)) candidate.unusable = error;
    if (error.fault === 'rate-limit') pauseModel(error, error.waitMs ?? backoffMs, pending);
    if (error.isServerError) {
      const outage = recordServerError(candidate.outage, error, sentAt);
      if (outage !== candidate.outage)
        pauseModel(error, nextRoundDelay(outage, session.backoffMs), pending);
      candidate.outage = outage;
    }
    if (error.freeTier) {
      enterFreeTier(candidate, 'this run', session);
      candidate.freeTier?.restart(error.freeTier.requestsAMinute);
      await saveFreeTier(candidate, session);
    }
    return error;
  }
}

function pauseModel(error: ModelError, waitMs: number, { candidate, session }: PendingCall): void {
  const until = performance.now() + waitMs;
  candidate.pause = { until: Math.max(until, candidate.pause?.until ?? 0), error };
  session.limiter.slowDown();
}

/** Sends once no pause, pacing or outage holds the model back. Throws if the call cannot wait. */
async function sendWhenAllowed(pending: PendingCall, backoffMs: number) {
  const { candidate } = pending;
  for (;;) {
    const { outage } = candidate;
    const attempt = () => sendUnlessOutageChanges(pending, outage?.oneAtATime, backoffMs);
    const result = await (outage ? outage.oneAtATime(attempt) : attempt());
    if (result) return result;
  }
}

/** Returns nothing if an outage began or ended first, since the call must then queue again. */
async function sendUnlessOutageChanges(pending: PendingCall, queue: unknown, backoffMs: number) {
  const { candidate, call, session } = pending;
  // This loops because another call may extend the wait meanwhile. The time budget bounds it.
  for (;;) {
    throwIfUnsendable(pending);
    if (candidate.outage?.oneAtATime !== queue) return undefined;
    const delay = delayOf(candidate);
    if (!delay) break;
    if (!canWait(delay.ms, pending)) throw delay.error;
    const seconds = Math.ceil(delay.ms / 1000);
    session.log.info(`${call.agent}: ${delay.error.message} Waiting ${seconds} s.`);
    await wait(delay.ms, session);
  }
  candidate.freeTier?.recordStart(performance.now());
  return tryOnce(pending, backoffMs);
}

function throwIfUnsendable({ candidate, call, startedAt }: PendingCall): void {
  const { freeTier, unusable, outage } = candidate;
  if (freeTier && call.canBeCombined) throw new MustCombineError();
  if (unusable) throw unusable;
  if (outage && shouldGiveUp(outage, startedAt)) throw outage.error;
}

function delayOf({ model, pause, freeTier }: ModelCandidate) {
  const now = performance.now();
  if (pause && pause.until > now) return { ms: Math.ceil(pause.until - now), error: pause.error };
  const ms = freeTier?.delayAt(now);
  if (!ms) return undefined;
  const message = `${model.name} has reached its free tier's limit of requests in a minute.`;
  const remedy = 'Raise `max-minutes`, turn on billing for the key, or list a fallback in `model`.';
  return { ms, error: new ModelError({ fault: 'rate-limit', message, remedy }) };
}

function canWait(waitMs: number, { candidate, call, session }: PendingCall): boolean {
  const fallbacks = session.candidates.slice(session.candidates.indexOf(candidate) + 1);
  const next = fallbacks.find(({ unusable }) => !unusable);
  // Prefer the fallback: its quota is far larger, and a retry would use up this model's quota.
  if (next && isFreeTierFallback(next, session) && !next.outage) return false;
  if (next && waitMs > MAX_WAIT_WITH_FALLBACK_MS) return false;
  return waitMs < session.budget.remainingMs(call.priority);
}
