import { type AdmittedTarget, admitTarget, reasonNeverToPush } from '../gate/admit-target.js';
import type { ProjectGate } from '../gate/context.js';
import type { FixTarget } from '../gate/fix-target.js';
import type { StackedPatch } from '../gate/patch-stack.js';
import { generatedFixOf } from '../gate/submissions/generated-fix.js';
import type { OpenBatch } from '../gate/verify.js';
import { attemptFix, type PatchSources } from './attempt-fix.js';
import { applyScannerFixes, type RefusedEdit } from './proposed-fix.js';

/** Each attempt runs the whole suite. */
const MAX_TARGETS = 10;
const TOO_MANY = `A run verifies at most ${MAX_TARGETS} fixes in a project.`;
const NO_PATCH = 'No fix for it was tested.';
const INAPPLICABLE = "The report's diff does not apply, as when its lines hold a secret.";

export type TargetOutcome =
  /** `by` is the target's own patch, or that of an earlier target. */
  | { readonly kind: 'fixed'; readonly by: StackedPatch }
  | RefusedEdit
  | { readonly kind: 'untried'; readonly reason: string };

/** Submits fixes for one project's targets in order, each on top of the fixes before it. */
export async function fixProject(
  targets: readonly FixTarget[],
  batch: OpenBatch,
  gate: ProjectGate,
  sources: PatchSources,
) {
  const { session, stored } = sources;
  const outcomes = new Map<FixTarget, TargetOutcome>();
  const modelFailures: string[] = [];
  let attempted = 0;

  const hasGeneratedFix = ({ finding }: FixTarget) =>
    generatedFixOf(gate.project.ownChecks?.byFindingId.get(finding.id)) !== undefined;

  /** Admission runs tests, which is a waste when nothing could fix the target. */
  async function couldBeFixed(target: FixTarget): Promise<boolean> {
    if (session || batch.stack.suites.has(gate.project.id)) return true;
    if (stored) return stored.has(target.finding.id);
    if (hasGeneratedFix(target)) return true;
    return (await applyScannerFixes(target, target.file.head, gate.rescan))?.pushable === true;
  }

  async function fixAdmitted(target: AdmittedTarget): Promise<TargetOutcome> {
    if (attempted === MAX_TARGETS) return untried(TOO_MANY);
    const { best, modelFailure } = await attemptFix(target, batch, gate, sources);
    if (session || best) attempted += 1;
    if (modelFailure) modelFailures.push(modelFailure);
    return best ?? untried(stored ? INAPPLICABLE : NO_PATCH);
  }

  async function fixTarget(target: FixTarget): Promise<TargetOutcome> {
    const reason = reasonNeverToPush(target.finding);
    if (reason || !(await couldBeFixed(target))) return untried(reason ?? NO_PATCH);
    const admission = await admitTarget(target, batch.stack, gate);
    if (admission.kind === 'admitted') return fixAdmitted(admission);
    return admission.kind === 'fixed' ? admission : untried(admission.reason);
  }

  // A missing migration goes first, since it is often why tests fail.
  const ordered = new Set([...targets.filter(hasGeneratedFix), ...targets]);
  for (const target of ordered) outcomes.set(target, await fixTarget(target));
  return { outcomes, modelFailures };
}

function untried(reason: string): TargetOutcome {
  return { kind: 'untried', reason };
}
