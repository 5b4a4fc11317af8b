import type { SourceFile } from '../../core/text/source.js';
import type { AdmittedTarget } from '../admit-target.js';
import { describeFix } from '../commit-message.js';
import type { ProjectGate } from '../context.js';
import { type Refusal, rejected } from '../refusal.js';
import { checkAuthorIntent } from '../static/author-intent.js';
import { inspectEdit } from '../static/inspect-edit.js';
import { describeProof, withProofFile } from '../test-runs/proof-tests.js';
import type { PatchCandidate } from '../test-runs/test-candidate.js';

/** The fix of a finding or of an issue. */
export interface FixSubmission {
  readonly kind: 'fix';
  readonly gate: ProjectGate;
  /** The new version of each file. The targets share one proof, and the first names the commit. */
  readonly files: readonly { readonly target: AdmittedTarget; readonly after: SourceFile }[];
}

/** Admission has already shown that the target fails without the fix. */
export async function prepareFix(submission: FixSubmission): Promise<PatchCandidate | Refusal> {
  const { gate, files } = submission;
  const { project, rescan } = gate;
  if (!files[0]) return rejected('It changes nothing.');
  const { finding, proof } = files[0].target;
  const edits = files.map(({ target, after }) => ({
    target,
    edit: { before: target.current, after },
  }));

  for (const { target, edit } of edits) {
    const refusal = await inspectEdit(edit, target, rescan);
    if (refusal) return refusal;
  }

  const patch = edits.map(({ edit }) => edit);
  const evidence = proof
    ? describeProof(proof, 'the fix')
    : `${finding.rule} no longer matches, and the tests ran every changed statement.`;
  return {
    ...describeFix(finding, evidence),
    patch: withProofFile(patch, proof),
    evidence,
    projects: [project, ...new Set(files.flatMap(({ target }) => target.dependents))],
    requiredTests: proof?.tests ?? [],
    proof,
    mustRun: edits.map(({ target, edit }) => ({
      ...target,
      edit,
      refusal: checkAuthorIntent(edit, target, project.change),
    })),
  };
}
