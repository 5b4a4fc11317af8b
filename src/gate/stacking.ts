import { admit, type OpenTarget, reasonNeverToPush } from '../fix/admission.js';
import { type Authors, attemptFix } from '../fix/attempt.js';
import { type Refused, repair } from '../fix/proposal.js';
import type { GateOptions, Layer, Stack } from './stack.js';
import type { Target } from './target.js';

/** Each try runs the whole suite. */
const MAX_TARGETS = 10;
const NO_PATCH = 'No fix for it was put to the tests.';
const INAPPLICABLE = "The report's diff does not apply, as when its lines hold a secret.";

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

/** Takes one project's targets through the gate in order, each on top of the fixes before it. */
export async function stackFixes(
  targets: readonly Target[],
  below: Stack,
  gate: GateOptions,
  authors: Authors,
): Promise<Stacking> {
  const { session, stored } = authors;
  const outcomes = new Map<Target, Outcome>();
  const modelFailures = new Set<string>();
  let stack = below;
  let tried = 0;

  async function attempt(target: OpenTarget): Promise<Outcome> {
    if (tried === MAX_TARGETS)
      return untried(`A run verifies at most ${MAX_TARGETS} fixes in a project.`);
    const { best, modelFailure } = await attemptFix(target, stack, gate, authors);
    if (session || best) tried += 1;
    if (modelFailure) modelFailures.add(modelFailure);
    if (best?.kind !== 'stacked') return best ?? untried(stored ? INAPPLICABLE : NO_PATCH);
    stack = best.stack;
    return { kind: 'mended', by: best.layer };
  }

  async function settle(target: Target): Promise<Outcome> {
    const barred = reasonNeverToPush(target.finding);
    if (barred) return untried(barred);
    // Admission runs tests, which is a waste when nothing could mend the target.
    const mayBeMended = stack.suites.has(gate.lab);
    const hasHope =
      session ||
      mayBeMended ||
      (stored?.has(target.finding.id) ?? (await isRepairable(target, gate)));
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
