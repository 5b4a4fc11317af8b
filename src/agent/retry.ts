import { ModelError, type ModelFault, type ModelReply } from '../core/model.js';
import { type Call, callModel, wait } from './call.js';
import type { AgentSession, Candidate } from './session.js';

/** Attempts in all. Any other fault gets one. */
const ATTEMPTS: Partial<Record<ModelFault, number>> = {
  'rate-limit': 6,
  transient: 4,
  unreachable: 4,
  timeout: 2,
};
const LASTING_FAULTS: readonly ModelFault[] = ['bad-key', 'unknown-model', 'quota'];
const LONGEST_WAIT_WITH_FALLBACK_MS = 60_000;

/** The one retry layer. Throws the last `ModelError`, or a `Halt`. */
export async function callWithRetries(
  candidate: Candidate,
  call: Call,
  session: AgentSession,
): Promise<ModelReply> {
  for (let attempt = 1; ; attempt++) {
    const backoffMs = session.backoffMs * 2 ** (attempt - 1);
    const result = await session.limiter.run(() => takeTurn(candidate, call, backoffMs, session));
    if (!(result instanceof ModelError)) return result;

    const waitMs = result.waitMs ?? backoffMs;
    const isLast = attempt >= (ATTEMPTS[result.fault] ?? 1);
    // Each later agent would otherwise wait out the same silence.
    if (isLast && result.fault === 'unreachable') candidate.unusable = result;
    if (isLast) throw result;
    if (!canWait(waitMs, candidate, call, session)) throw result;
    session.log.info(`${call.agent}: ${result.message} Trying again in ${waitMs / 1000} s.`);
    await wait(waitMs, session);
  }
}

/**
 * Returns the fault of a call that was made, and throws one that rules the call out. Both are
 * settled inside the limiter's slot, so that the next call in the queue knows of them.
 */
async function takeTurn(
  candidate: Candidate,
  call: Call,
  backoffMs: number,
  session: AgentSession,
): Promise<ModelReply | ModelError> {
  await waitOutPause(candidate, call, session);
  if (candidate.unusable) throw candidate.unusable;
  try {
    const reply = await callModel(candidate.model, call, session);
    session.limiter.speedUp();
    return reply;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (LASTING_FAULTS.includes(error.fault)) candidate.unusable = error;
    if (error.fault === 'rate-limit') {
      const until = performance.now() + (error.waitMs ?? backoffMs);
      candidate.pause = { until: Math.max(until, candidate.pause?.until ?? 0), error };
      session.limiter.slowDown();
    }
    return error;
  }
}

async function waitOutPause(candidate: Candidate, call: Call, session: AgentSession) {
  // Another call may lengthen the pause meanwhile. The time budget bounds this.
  while (candidate.pause && candidate.pause.until > performance.now()) {
    const waitMs = Math.ceil(candidate.pause.until - performance.now());
    if (!canWait(waitMs, candidate, call, session)) throw candidate.pause.error;
    await wait(waitMs, session);
  }
}

function canWait(waitMs: number, candidate: Candidate, call: Call, session: AgentSession) {
  const fallbacks = session.candidates.slice(session.candidates.indexOf(candidate) + 1);
  const hasFallback = fallbacks.some(({ unusable }) => !unusable);
  if (hasFallback && waitMs > LONGEST_WAIT_WITH_FALLBACK_MS) return false;
  return waitMs < session.budget.remainingMs(call.priority);
}
