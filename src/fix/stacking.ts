import type { AgentSession } from '../agent/session.js';
import { admit, type OpenTarget, reasonNeverToPush } from './admission.js';
import { attemptFix } from './attempt.js';
import { type Refused, repair } from './proposal.js';
import { emptyStack, type GateOptions, type Layer, type Stack } from './stack.js';
import type { Target } from './target.js';

/** Each try runs the whole suite. */
const MAX_TARGETS = 10;
const NO_PATCH = 'No fix for it was put to the tests.';

export type Outcome =
  /** By its own layer, or by one that an earlier target brought. */
  | { readonly kind: 'mended'; readonly by: Layer }
  | Refused
  | { readonly kind: 'untried'; readonly reason: string };

export interface Stacking {
  readonly stack: Stack;
  readonly outcomes: ReadonlyMap<Target, Outcome>;
  /** Why the model could not be asked. */
  readonly modelFailures: ReadonlySet<string>;
}

/** Takes the targets through the gate in order, each on top of the fixes before it. */
export async function stackFixes(
  targets: readonly Target[],
  gate: GateOptions,
  session: AgentSession | undefined,
): Promise<Stacking> {
  const outcomes = new Map<Target, Outcome>();
  const modelFailures = new Set<string>();
  let stack = emptyStack(gate);
  let tried = 0;

  async function attempt(target: OpenTarget): Promise<Outcome> {
    if (tried === MAX_TARGETS) return untried(`A run verifies at most ${MAX_TARGETS} fixes.`);
    const { best, modelFailure } = await attemptFix(target, stack, gate, session);
    if (session || best) tried += 1;
    if (modelFailure) modelFailures.add(modelFailure);
    if (best?.kind !== 'stacked') return best ?? untried(NO_PATCH);
    stack = best.stack;
    return { kind: 'mended', by: best.layer };
  }

  async function settle(target: Target): Promise<Outcome> {
    const barred = reasonNeverToPush(target.finding);
    if (barred) return untried(barred);
    // Admission runs tests, which is a waste when nothing could mend the target.
    const hasHope = session || stack.layers.length > 0 || (await isRepairable(target, gate));
    if (!hasHope) return untried(NO_PATCH);

    const admitted = await admit(target, stack, gate);
    if (admitted.kind === 'open') return attempt(admitted);
    return admitted.kind === 'mended' ? admitted : untried(admitted.reason);
  }

  for (const target of targets) outcomes.set(target, await settle(target));
  return { stack, outcomes, modelFailures };
}

async function isRepairable(target: Target, { rescan }: GateOptions): Promise<boolean> {
  return (await repair(target, target.file.head, rescan))?.pushable === true;
}

function untried(reason: string): Outcome {
  return { kind: 'untried', reason };
}
