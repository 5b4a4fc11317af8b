import type { Patch } from '../../core/records/patch.js';
import type { ProjectGate } from '../context.js';
import { asFileEdit, type FileEdit } from '../fix-target.js';
import { type Refusal, rejected } from '../refusal.js';
import { checkScanners } from '../static/inspect-edit.js';
import { definesTests, isProtected } from '../static/protected-files.js';
import { describeProof, type Proof, withProofFile } from '../test-runs/proof-tests.js';
import type { PatchCandidate } from '../test-runs/test-candidate.js';

/** A patch with no finding: a feature, proven by its test, or a script's fix, proven by its run. */
interface StandalonePatch {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** Without the proof's file. */
  readonly patch: Patch;
  readonly proof: Proof;
  readonly mustRun: readonly FileEdit[];
  /** Returns the scope rule that the edit of one file breaks. */
  checkScope(edit: FileEdit): Promise<string | undefined>;
}

export async function prepareStandalonePatch(
  { id, title, summary, patch, proof, mustRun, checkScope }: StandalonePatch,
  { project, projectsAffectedBy, rescan }: ProjectGate,
): Promise<PatchCandidate | Refusal> {
  const affected = patch.flatMap(({ after }) => [projectsAffectedBy?.(after.path) ?? []].flat());
  const untestable = affected.find((each) => 'reason' in each);
  if (untestable) return untestable;
  const dependents = affected.flatMap((each) => ('reason' in each || each === project ? [] : each));

  for (const edit of patch.map(asFileEdit)) {
    const { path } = edit.after;
    // A script is its own test, so it may be edited whatever its name.
    const isOwnTest = proof.tests.includes(path);
    if (!isOwnTest && (isProtected(path) || (await definesTests(edit.before, project)))) {
      return rejected(`It edits ${path}, which is a test or a setting.`);
    }
    const violation = await checkScope(edit);
    const refusal = violation ? rejected(violation) : await checkScanners(edit, rescan);
    if (refusal) return refusal;
  }

  const evidence = describeProof(proof, 'the change');
  return {
    findingId: id,
    subject: title,
    paragraphs: [summary, evidence],
    patch: withProofFile(patch, proof),
    evidence,
    projects: [project, ...new Set(dependents)],
    requiredTests: proof.tests,
    proof,
    mustShowFailure: true,
    mustRun: mustRun.map((edit) => ({ edit, proof })),
  };
}
