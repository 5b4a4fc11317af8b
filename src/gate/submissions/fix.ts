import { listSome } from '../../core/text/format.js';
import type { SourceFile } from '../../core/text/source.js';
import { REQUIRED_RUNS } from '../../prove/tested-project.js';
import type { AdmittedTarget } from '../admit-target.js';
import { formatFixMessage } from '../commit-message.js';
import type { ProjectGate } from '../context.js';
import { type Refusal, rejected, unverified } from '../refusal.js';
import { checkAuthorIntent } from '../static/author-intent.js';
import { inspectEdit } from '../static/inspect-edit.js';
import { withProofFile } from '../test-runs/proof-tests.js';
import type { PatchCandidate } from '../test-runs/test-candidate.js';

/** The fix of a finding or of an issue. */
export interface FixSubmission {
  readonly kind: 'fix';
  readonly gate: ProjectGate;
  /** The new version of each file. The targets share one proof, and the first names the commit. */
  readonly files: readonly { readonly target: AdmittedTarget; readonly after: SourceFile }[];
}

/** Admission has already shown that the target fails without the fix. */
export async function prepareFix({
  gate,
  files,
}: FixSubmission): Promise<PatchCandidate | Refusal> {
  const { project, rescan, redact } = gate;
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
  // A test that asserts what the base returned may have recorded a secret.
  if (proof?.file && redact(proof.file.text) !== proof.file.text) {
    return unverified('The test that proves it holds a secret, so it cannot be committed.');
  }

  const evidence = proof
    ? `${listSome(proof.tests, 1)} failed ${REQUIRED_RUNS} times before the fix, and passed ${REQUIRED_RUNS} times after it.`
    : `${finding.rule} no longer matches, and the tests ran every changed statement.`;
  return {
    findingId: finding.id,
    message: formatFixMessage(finding, evidence, redact),
    patch: withProofFile(
      edits.map(({ edit }) => edit),
      proof,
    ),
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
