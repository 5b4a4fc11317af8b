import type { SourceFile } from '../../core/text/source.js';
import type { AdmittedTarget } from '../admit-target.js';
import { describeFix } from '../commit-message.js';
import type { ProjectGate } from '../context.js';
import type { FileEdit } from '../fix-target.js';
import { type Refusal, rejected } from '../refusal.js';
import { checkAuthorIntent } from '../static/author-intent.js';
import { findDistantHunks } from '../static/distant-hunks.js';
import { inspectEdit } from '../static/inspect-edit.js';
import { normalizeLines } from '../static/normalize-code.js';
import { type DistantHunk, MAX_DISTANT_HUNKS } from '../test-runs/check-necessity.js';
import { describeFixedErrors } from '../test-runs/project-checks.js';
import { describeProof, withProofFile } from '../test-runs/proof-tests.js';
import type { PatchCandidate } from '../test-runs/test-candidate.js';

const MAX_FILES = 5;
const TEST_OMITTED = 'That file is left out, because adding it breaks another test or a check.';

/** The fix of a finding or of an issue. */
export interface FixSubmission {
  readonly kind: 'fix';
  readonly gate: ProjectGate;
  /** The new version of each file. The targets share one proof, and the first names the commit. */
  readonly files: readonly { readonly target: AdmittedTarget; readonly after: SourceFile }[];
}

/** Admission has already shown that the target fails without the fix. */
export async function prepareFix(
  submission: FixSubmission,
  omitsTestFile = false,
): Promise<PatchCandidate | Refusal> {
  const { gate, files } = submission;
  const { project, rescan } = gate;
  if (!files[0]) return rejected('It changes nothing.');
  if (files.length > MAX_FILES) return rejected(`It edits more than ${MAX_FILES} files.`);
  const { finding, proof, errors } = files[0].target;
  const edits = files.map(({ target, after }) => ({
    target,
    edit: { before: target.current, after },
  }));

  const mustBeNeeded: DistantHunk[] = [];
  for (const { target, edit } of edits) {
    const refusal = await inspectEdit(edit, target, rescan);
    if (refusal) return refusal;
    mustBeNeeded.push(...(await findDistantHunks(edit, target)).map((hunk) => ({ edit, hunk })));
  }
  if (mustBeNeeded.length > MAX_DISTANT_HUNKS) {
    return rejected(
      `It edits more than ${MAX_DISTANT_HUNKS} places that are far from the finding.`,
    );
  }
  // Undoing one edit may be part of a fix, but undoing alone is none.
  const objections = edits
    .filter(({ edit }) => edits.length === 1 || changesCode(edit))
    .map(({ target, edit }) => checkAuthorIntent(edit, target, project.change));
  const refusal = objections.every(Boolean) ? objections[0] : undefined;

  const patch = edits.map(({ edit }) => edit);
  const evidence = describeEvidence(files[0].target, omitsTestFile);
  return {
    ...describeFix(finding, evidence),
    patch: omitsTestFile ? patch : withProofFile(patch, proof),
    evidence,
    projects: [project, ...new Set(files.flatMap(({ target }) => target.dependents))],
    requiredTests: omitsTestFile ? [] : (proof?.tests ?? []),
    proof,
    fixedErrors: errors,
    mustRun: edits.map(({ target, edit }) => ({ ...target, edit, refusal })),
    mustBeNeeded,
    uncommittedProof: omitsTestFile ? proof : undefined,
  };
}

function describeEvidence({ finding, proof, errors }: AdmittedTarget, omitsTestFile: boolean) {
  if (proof) return `${describeProof(proof, 'the fix')}${omitsTestFile ? ` ${TEST_OMITTED}` : ''}`;
  if (errors) return `${describeFixedErrors(errors)} The tests ran every changed statement.`;
  return `${finding.rule} no longer matches, and the tests ran every changed statement.`;
}

function changesCode({ before, after }: FileEdit): boolean {
  const [was, now] = [before, after].map((file) => normalizeLines(file).filter(Boolean).join('\n'));
  return was !== now;
}
