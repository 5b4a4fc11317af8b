import type { TestRun } from '../../core/ports/tests.js';
import { patchWrites } from '../../core/records/patch.js';
import { type PatchScore, WEIGHTS } from '../../core/records/repair.js';
import { patchQuality } from '../../core/records/score.js';
import { type Proof, passesIn, runProof } from '../../gate/proof.js';
import { newFindings, type Rescan } from '../../gate/rescan.js';
import type { GateOptions } from '../../gate/stack.js';
import type { FileEdit } from '../../gate/target.js';
import { idsWith, lostTests, without } from '../../prove/outcomes.js';

/** Below this the coder tries again. Above it, the gate still has the last word. */
export const PASS_MARK = 0.6;

export function scoreByTests(reproduction: number, kept: number, quality: number): PatchScore {
  const total =
    WEIGHTS.reproduction * reproduction + WEIGHTS.kept * kept + WEIGHTS.quality * quality;
  return {
    total: rounded(total),
    reproduction: rounded(reproduction),
    // One lost test in a thousand must not read as none.
    kept: kept < 1 ? Math.min(rounded(kept), 0.99) : 1,
    quality: rounded(quality),
  };
}

export function scoreByOpinion(semantic: number, quality: number): PatchScore {
  const total = WEIGHTS.semantic * semantic + WEIGHTS.quality * quality;
  return { total: rounded(total), semantic: rounded(semantic), quality: rounded(quality) };
}

function rounded(share: number): number {
  return Math.round(share * 100) / 100;
}

/** By what Ruff and the other scanners find in the patched files, and did not find before. */
export async function measureQuality(edits: readonly FileEdit[], rescan: Rescan): Promise<number> {
  const findings = await Promise.all(edits.map((edit) => newFindings(rescan, edit, 'info')));
  return patchQuality(findings.flat().map(({ severity }) => severity));
}

/** The gate stops at its first objection, so a patch that it refused is measured apart. */
export async function measureTests(edits: readonly FileEdit[], proof: Proof, gate: GateOptions) {
  const runs = await runProof(gate.lab, edits, proof, {});
  const suite = await gate.lab.run({ overlay: patchWrites(edits) });
  return {
    reproduction: runs.filter((run) => passesIn(run, proof)).length / runs.length,
    kept: shareKept(suite, gate),
  };
}

function shareKept(after: TestRun, { lab, flaky }: GateOptions): number {
  const passed = without(idsWith(lab.suite, 'passed'), flaky).length;
  const lost = without(lostTests(lab.suite, after), flaky).length;
  return passed === 0 ? 1 : 1 - lost / passed;
}
