import type { GeneratedFix } from '../../core/ports/checks.js';
import type { Patch } from '../../core/records/patch.js';
import { newSource } from '../../core/text/source.js';
import type { CheckedErrors } from '../../prove/checks/checked-project.js';
import type { AdmittedTarget } from '../admit-target.js';
import { describeFix } from '../commit-message.js';
import type { ProjectGate } from '../context.js';
import { type Refusal, rejected, unverified } from '../refusal.js';
import { describeFixedErrors } from '../test-runs/project-checks.js';
import type { PatchCandidate } from '../test-runs/test-candidate.js';

/** The new files that the target's own check generated, such as a missing migration. */
export interface GeneratedFixSubmission {
  readonly kind: 'generated';
  readonly gate: ProjectGate;
  readonly target: AdmittedTarget;
}

export function generatedFixOf(errors: CheckedErrors | undefined): GeneratedFix | undefined {
  return errors?.problems.find(({ fix }) => fix)?.fix;
}

export function generatedPatch(fix: GeneratedFix): Patch {
  return fix.files.map(({ path, text }) => ({ after: newSource(path, text) }));
}

/** The check itself runs the new files, so no test has to. */
export function prepareGeneratedFix({
  gate,
  target: { finding, errors, dependents },
}: GeneratedFixSubmission): PatchCandidate | Refusal {
  const fix = generatedFixOf(errors);
  if (!errors || !fix) return rejected('It changes nothing.');
  if (fix.caution) return unverified(fix.caution);
  // The project's code wrote these files, and a model field's default may hold a secret.
  if (fix.files.some(({ text }) => gate.redact(text) !== text)) {
    return unverified('It holds a secret, so it cannot be committed.');
  }
  const evidence = describeFixedErrors(errors);
  return {
    ...describeFix(finding, evidence),
    patch: generatedPatch(fix),
    evidence,
    projects: [gate.project, ...dependents],
    requiredTests: [],
    fixedErrors: errors,
    mustRun: [],
  };
}
