import { ModelError, type ModelFault } from '../core/ports/model.js';
import { type Call, type CallResult, callModel, wait } from './call.js';
import { enterFreeTier } from './free-tier.js';
import { saveFreeTier } from './known-limits.js';
import { afterServerError, delayAfter } from './outage.js';
import type { AgentSession, Candidate } from './session.js';
import { canWait, type Turn, whenAllowed } from './waiting.js';

/** Attempts in all. Any other fault gets one. */
const ATTEMPTS: Partial<Record<ModelFault, number>> = {
  'rate-limit': 6,
  transient: 4,
  unreachable: 4,
  timeout: 2,
};
const LASTING_FAULTS: readonly ModelFault[] = ['bad-key', 'unknown-model', 'quota'];

/** The one retry layer. Throws the last `ModelError`, a `Halt` or `MustCombine`. */
export async function callWithRetries(
  candidate: Candidate,
  call: Call,
  session: AgentSession,
): Promise<CallResult> {
  const turn = { candidate, call, session, startedAt: performance.now() };
  for (let attempt = 1; ; attempt++) {
    const backoffMs = session.backoffMs * 2 ** (attempt - 1);
    const result = await session.limiter.run(() =>
      whenAllowed(turn, () => tryOnce(turn, backoffMs)),
    );
    if (!(result instanceof ModelError)) return result;

    const isLast = attempt >= (ATTEMPTS[result.fault] ?? 1);
    // Each later agent would otherwise wait out the same silence.
    if (isLast && result.fault === 'unreachable') candidate.unusable = result;
    if (isLast) throw result;
    // These set a pause, which the next attempt waits out with every other call.
    if (result.fault === 'rate-limit' || result.isServerError) continue;
    if (!canWait(backoffMs, turn)) throw result;
    session.log.info(`${call.agent}: ${result.message} Trying again in ${backoffMs / 1000} s.`);
    await wait(backoffMs, session);
  }
}

/** Returns a fault, once the candidate holds what the next call in the queue must know of it. */
async function tryOnce(turn: Turn, backoffMs: number): Promise<CallResult | ModelError> {
  const { candidate, call, session } = turn;
  const sentAt = performance.now();
  try {
    const reply = await callModel(candidate.model, call, session);
    candidate.outage = undefined;
    session.limiter.speedUp();
    return reply;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (LASTING_FAULTS.includes(error.fault)) candidate.unusable = error;
    if (error.fault === 'rate-limit') pause(error, error.waitMs ?? backoffMs, turn);
    if (error.isServerError) {
      const outage = afterServerError(candidate.outage, error, sentAt);
      if (outage !== candidate.outage) pause(error, delayAfter(outage, session.backoffMs), turn);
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

function pause(error: ModelError, waitMs: number, { candidate, session }: Turn): void {
  const until = performance.now() + waitMs;
  candidate.pause = { until: Math.max(until, candidate.pause?.until ?? 0), error };
  session.limiter.slowDown();
}
