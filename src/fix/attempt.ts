import type { AgentSession } from '../agent/session.js';
import type { Memory } from '../core/records/memory.js';
import type { Fix } from '../core/records/report.js';
import type { SourceFile } from '../core/text/source.js';
import { stackFix } from '../gate/gate.js';
import {
  type GateOptions,
  type Refusal,
  rejected,
  type Stack,
  type Stacked,
} from '../gate/stack.js';
import type { OpenTarget } from './admission.js';
import { askForFix } from './agent.js';
import { type Refused, repair } from './proposal.js';
import { withStoredDiff } from './stored.js';

/** Where patches come from, besides the scanners. */
export interface Authors {
  readonly session?: AgentSession;
  /** What the model is told of earlier pull requests. */
  readonly memory?: Memory;
  /** By finding id, the fixes of stored reports. If it is set, no other patch is tried. */
  readonly stored?: ReadonlyMap<string, Fix>;
}

export interface Attempts {
  /** The one that got furthest, and of those the last. Absent if nothing was proposed. */
  readonly best?: Stacked | Refused;
  /** Why the model could not be asked. */
  readonly modelFailure?: string;
}

/** The scanner's own repair comes first, since it costs nothing. Then the model has its tries. */
export async function attemptFix(
  target: OpenTarget,
  stack: Stack,
  gate: GateOptions,
  { session, stored, memory = [] }: Authors,
): Promise<Attempts> {
  const before = target.current;
  const refusals = new Map<string, Refusal>();
  let best: Attempts['best'];

  /** Gives the refusal if another patch could do better. */
  async function submit(after: SourceFile): Promise<Refusal | undefined> {
    const verdict = refusals.get(after.text) ?? (await stackFix([{ target, after }], stack, gate));
    if (verdict.kind === 'stacked') {
      best = verdict;
      return undefined;
    }
    refusals.set(after.text, verdict);
    const hasSuggestion = best?.kind === 'refused' && best.refusal.kind === 'unverified';
    if (verdict.kind === 'unverified' || !hasSuggestion) {
      best = { kind: 'refused', edit: { before, after }, refusal: verdict };
    }
    // Where a test shows the bug, a leaner patch can avoid lines that no test runs.
    const canImprove = verdict.unrunLines && target.proof;
    return verdict.kind === 'rejected' || canImprove ? verdict : undefined;
  }

  if (stored) {
    const version = withStoredDiff(target, stored.get(target.finding.id)?.diff ?? '');
    if (version) await submit(version);
    return { best };
  }

  const own = await repair(target, before, gate.rescan);
  const isSettled = own?.pushable && !(await submit(own.file));
  if (isSettled || !session) return { best };

  const outcome = await askForFix({ change: gate.lab.change, target, session, memory, submit });
  if (outcome.kind === 'failed') return { best, modelFailure: outcome.reason };
  if (outcome.kind === 'done' || best) return { best };
  const edit = { before, after: before };
  return { best: { kind: 'refused', edit, refusal: rejected(outcome.problem) } };
}
