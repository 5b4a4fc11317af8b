import { ModelError } from '../core/ports/model.js';
import { type Call, wait } from './call.js';
import { isFreeTierFallback, MustCombine } from './free-tier.js';
import { endsCall } from './outage.js';
import type { AgentSession, Candidate } from './session.js';

const LONGEST_WAIT_WITH_FALLBACK_MS = 60_000;

/** One call to one model, over all of its attempts. */
export interface Turn {
  readonly candidate: Candidate;
  readonly call: Call;
  readonly session: AgentSession;
  /** On the clock of `performance.now()`. */
  readonly startedAt: number;
}

/** Sends once the model's pause, pace and outage allow it, or throws what rules the call out. */
export async function whenAllowed<Result>(
  turn: Turn,
  send: () => Promise<Result>,
): Promise<Result> {
  const { candidate } = turn;
  for (;;) {
    const { outage } = candidate;
    const attempt = () => sendUnlessOutageChanges(turn, outage?.oneAtATime, send);
    const sent = await (outage ? outage.oneAtATime(attempt) : attempt());
    if (sent) return sent.result;
  }
}

/** Gives nothing if an outage began or ended first, since the call must then queue anew. */
async function sendUnlessOutageChanges<Result>(
  turn: Turn,
  queue: unknown,
  send: () => Promise<Result>,
): Promise<{ readonly result: Result } | undefined> {
  const { candidate, call, session } = turn;
  // Another call may lengthen the wait meanwhile. The time budget bounds this.
  for (;;) {
    throwIfRuledOut(turn);
    if (candidate.outage?.oneAtATime !== queue) return undefined;
    const delay = delayOf(candidate);
    if (!delay) break;
    if (!canWait(delay.ms, turn)) throw delay.error;
    session.log.info(
      `${call.agent}: ${delay.error.message} Waiting ${Math.ceil(delay.ms / 1000)} s.`,
    );
    await wait(delay.ms, session);
  }
  candidate.freeTier?.recordStart(performance.now());
  return { result: await send() };
}

function throwIfRuledOut({ candidate, call, startedAt }: Turn): void {
  const { freeTier, unusable, outage } = candidate;
  if (freeTier && call.canBeCombined) throw new MustCombine();
  if (unusable) throw unusable;
  if (outage && endsCall(outage, startedAt)) throw outage.error;
}

function delayOf({ model, pause, freeTier }: Candidate) {
  const now = performance.now();
  if (pause && pause.until > now) return { ms: Math.ceil(pause.until - now), error: pause.error };
  const ms = freeTier?.delayAt(now);
  if (!ms) return undefined;
  const message = `${model.name} has had all the requests that its free tier allows in a minute.`;
  const remedy = 'Raise `max-minutes`, turn on billing for the key, or list a fallback in `model`.';
  return { ms, error: new ModelError({ fault: 'rate-limit', message, remedy }) };
}

export function canWait(waitMs: number, { candidate, call, session }: Turn): boolean {
  const fallbacks = session.candidates.slice(session.candidates.indexOf(candidate) + 1);
  const next = fallbacks.find(({ unusable }) => !unusable);
  // Its quota is far larger, and a retry after a server error would count against this one's.
  if (next && isFreeTierFallback(next, session) && !next.outage) return false;
  if (next && waitMs > LONGEST_WAIT_WITH_FALLBACK_MS) return false;
  return waitMs < session.budget.remainingMs(call.priority);
}
