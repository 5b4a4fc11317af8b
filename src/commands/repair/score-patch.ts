import type { TestRun } from '../../core/ports/tests.js';
import { patchWrites } from '../../core/records/patch.js';
import { type PatchScore, WEIGHTS } from '../../core/records/repair.js';
import { patchQuality } from '../../core/records/score.js';
import type { ProjectGate } from '../../gate/context.js';
import type { FileEdit } from '../../gate/fix-target.js';
import { newFindings, type Rescan } from '../../gate/static/rescan.js';
import { type Proof, passesIn, runProof } from '../../gate/test-runs/proof-tests.js';
import { idsWith, lostTests, without } from '../../prove/outcomes.js';

/** An unverified patch below this score is rejected. No score makes a patch verified. */
export const MIN_SCORE = 0.6;

export function scoreByTests(reproduction: number, kept: number, quality: number): PatchScore {
  const total =
    WEIGHTS.reproduction * reproduction + WEIGHTS.kept * kept + WEIGHTS.quality * quality;
  return {
    total: roundScore(total),
    reproduction: roundScore(reproduction),
    // One lost test in a thousand must not be rounded to a perfect score.
    kept: kept < 1 ? Math.min(roundScore(kept), 0.99) : 1,
    quality: roundScore(quality),
  };
}

export function scoreByOpinion(semantic: number, quality: number): PatchScore {
  const total = WEIGHTS.semantic * semantic + WEIGHTS.quality * quality;
  return { total: roundScore(total), semantic: roundScore(semantic), quality: roundScore(quality) };
}

function roundScore(share: number): number {
  return Math.round(share * 100) / 100;
}

/** Scores the findings that the scanners report in the patched files, and did not report before. */
export async function measureQuality(edits: readonly FileEdit[], rescan: Rescan): Promise<number> {
  const findings = await Promise.all(edits.map((edit) => newFindings(rescan, edit, 'info')));
  return patchQuality(findings.flat().map(({ severity }) => severity));
}

/** The gate stops at its first objection, so a refused patch needs runs of its own for a score. */
export async function measureTests(edits: readonly FileEdit[], proof: Proof, gate: ProjectGate) {
  const runs = await runProof(gate.project, edits, proof, {});
  const suite = await gate.project.run({ overlay: patchWrites(edits) });
  return {
    reproduction: runs.filter((run) => passesIn(run, proof)).length / runs.length,
    kept: shareKept(suite, gate),
  };
}

function shareKept(after: TestRun, { project, flaky }: ProjectGate): number {
  const passed = without(idsWith(project.suite, 'passed'), flaky).length;
  const lost = without(lostTests(project.suite, after), flaky).length;
  return passed === 0 ? 1 : 1 - lost / passed;
}
