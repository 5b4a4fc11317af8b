import type { TestRun } from '../../core/ports/tests.js';
import { type Patch, patchWrites } from '../../core/records/patch.js';
import { PATCH_SCORE_WEIGHTS, type PatchScore } from '../../core/records/repair.js';
import { patchQuality } from '../../core/records/score.js';
import { type Admission, admitOtherFile, admitTarget } from '../../gate/admit-target.js';
import type { ProjectGate } from '../../gate/context.js';
import type { FileEdit, FixTarget } from '../../gate/fix-target.js';
import { emptyStack } from '../../gate/patch-stack.js';
import { type Refusal, refuseIfOutOfTime, rejected, unverified } from '../../gate/refusal.js';
import { inspectEdit } from '../../gate/static/inspect-edit.js';
import { newFindings, type Rescan } from '../../gate/static/rescan.js';
import { compareSuites } from '../../gate/test-runs/compare-suites.js';
import { type Proof, passesIn, proofOf, runProof } from '../../gate/test-runs/proof-tests.js';
import { type GateVerdict, verify } from '../../gate/verify.js';
import { idsWith, noLongerPassing, without } from '../../prove/test-outcomes.js';
import { askCritic, type PatchUnderReview } from './review-patch.js';

interface TargetEdit extends FileEdit {
  readonly target: FixTarget;
}

export interface PatchEvaluation {
  readonly verdict: GateVerdict;
  /** Absent if the time ran out or the model failed. */
  readonly score?: PatchScore;
  /** What the model that gave the score said. */
  readonly opinion?: string;
  readonly modelFailure?: string;
}

interface EvaluatorOptions {
  readonly targets: readonly [FixTarget, ...FixTarget[]];
  readonly rescan: Rescan;
  /** Absent if the project's suite cannot run. */
  readonly gate?: ProjectGate;
  /** Why the issue has no failing test, if it has none. */
  readonly whyUntested: string;
}

export type PatchEvaluator = (patch: Patch, review: PatchUnderReview) => Promise<PatchEvaluation>;

/** The gate gives the verdict. The score only ranks the attempts, and can cause a retry. */
export function createEvaluator(options: EvaluatorOptions): PatchEvaluator {
  const { targets, gate, rescan } = options;
  const [first] = targets;
  const admissions = new Map<FixTarget, Admission>();

  async function admit(target: FixTarget, gate: ProjectGate): Promise<Admission> {
    if (!targets.includes(target)) {
      const main = await admit(first, gate);
      return main.kind === 'admitted'
        ? admitOtherFile(main, target.file, emptyStack(gate), gate)
        : main;
    }
    const admission = admissions.get(target) ?? (await admitTarget(target, emptyStack(gate), gate));
    admissions.set(target, admission);
    return admission;
  }

  async function verifyEdits(edits: readonly TargetEdit[], gate: ProjectGate) {
    const files = [];
    for (const { target, after } of edits) {
      const admission = await admit(target, gate);
      if (admission.kind === 'admitted') files.push({ target: admission, after });
      else if ('reason' in admission) return (await findRejection(edits, rescan)) ?? admission;
    }
    return verify({ kind: 'fix', gate, files });
  }

  return async (patch, review) => {
    const edits = patch.map(({ before: head, after }): TargetEdit => {
      const file = { path: after.path, head: head ?? after, hunks: [] };
      const target = targets.find((each) => each.file.path === after.path) ?? {
        finding: first.finding,
        file,
      };
      return { target, before: target.file.head, after };
    });
    const quality = await measureQuality(edits, rescan);
    const [proof] = edits.flatMap(({ target }) => proofOf(target.finding) ?? []);
    if (!gate || !proof) return evaluateWithoutTest(edits, quality, review, options);

    const verdict = await verifyEdits(edits, gate);
    if (verdict.kind === 'verified') return { verdict, score: scoreByTests(1, 1, quality) };
    const measured = await refuseIfOutOfTime(measureTests(edits, proof, gate));
    if ('reason' in measured) return { verdict };

    const { reproduction, kept } = measured;
    const score = scoreByTests(reproduction, kept, quality);
    // The gate may have stopped before it ran anything, so these runs can still reject the patch.
    if (verdict.kind === 'rejected' || Math.min(reproduction, kept) === 1)
      return { verdict, score };
    const reason = kept < 1 ? 'It breaks a test that passed.' : 'The new test still fails.';
    return { verdict: rejected(reason), score };
  };
}

/** With no test of the issue, a model gives the score, but the suite can still reject the patch. */
async function evaluateWithoutTest(
  edits: readonly TargetEdit[],
  quality: number,
  review: PatchUnderReview,
  { rescan, gate, whyUntested }: EvaluatorOptions,
): Promise<PatchEvaluation> {
  const refusal =
    (await findRejection(edits, rescan)) ??
    (gate && (await refuseIfOutOfTime(checkSuite(edits, gate))));
  if (refusal?.kind === 'rejected') return { verdict: refusal };

  const verdict = unverified(whyUntested);
  const outcome = await askCritic(review);
  if (outcome.kind === 'failed') return { verdict, modelFailure: outcome.reason };
  const { score, reason } = outcome.reply;
  return { verdict, score: scoreByOpinion(score, quality), opinion: reason };
}

async function findRejection(edits: readonly TargetEdit[], rescan: Rescan) {
  const refusals = await Promise.all(edits.map((edit) => inspectEdit(edit, edit.target, rescan)));
  return refusals.find((refusal) => refusal?.kind === 'rejected');
}

async function checkSuite(patch: Patch, gate: ProjectGate): Promise<Refusal | undefined> {
  if (gate.project.suite.ending !== 'finished') return undefined;
  const run = await gate.project.run({ overlay: patchWrites(patch) });
  return (await compareSuites(gate.project, emptyStack(gate), run)).refusal;
}

function scoreByTests(reproduction: number, kept: number, quality: number): PatchScore {
  const total =
    PATCH_SCORE_WEIGHTS.reproduction * reproduction +
    PATCH_SCORE_WEIGHTS.kept * kept +
    PATCH_SCORE_WEIGHTS.quality * quality;
  return {
    total: roundScore(total),
    reproduction: roundScore(reproduction),
    // One lost test in a thousand must not be rounded to a perfect score.
    kept: kept < 1 ? Math.min(roundScore(kept), 0.99) : 1,
    quality: roundScore(quality),
  };
}

function scoreByOpinion(semantic: number, quality: number): PatchScore {
  const total = PATCH_SCORE_WEIGHTS.semantic * semantic + PATCH_SCORE_WEIGHTS.quality * quality;
  return { total: roundScore(total), semantic: roundScore(semantic), quality: roundScore(quality) };
}

function roundScore(share: number): number {
  return Math.round(share * 100) / 100;
}

/** Scores the findings that the scanners report in the patched files, and did not report before. */
async function measureQuality(edits: readonly FileEdit[], rescan: Rescan): Promise<number> {
  const findings = await Promise.all(edits.map((edit) => newFindings(rescan, edit, 'info')));
  return patchQuality(findings.flat().map(({ severity }) => severity));
}

/** The gate stops at its first objection, so a refused patch needs runs of its own for a score. */
async function measureTests(edits: readonly FileEdit[], proof: Proof, gate: ProjectGate) {
  const runs = await runProof(gate.project, edits, proof, {});
  const suite = await gate.project.run({ overlay: patchWrites(edits) });
  return {
    reproduction: runs.filter((run) => passesIn(run, proof)).length / runs.length,
    kept: shareKept(suite, gate),
  };
}

function shareKept(after: TestRun, { project, flaky }: ProjectGate): number {
  const passed = without(idsWith(project.suite, 'passed'), flaky).length;
  const lost = without(noLongerPassing(project.suite, after), flaky).length;
  return passed === 0 ? 1 : 1 - lost / passed;
}
