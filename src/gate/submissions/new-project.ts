import type { Patch } from '../../core/records/patch.js';
import { failedStage, type Rehearsal } from '../../core/records/rehearsal.js';
import { type Refusal, rejected } from '../refusal.js';

/** A new project. It has no earlier tests to compare with, so it must pass a release rehearsal. */
export interface NewProjectSubmission {
  readonly kind: 'new-project';
  readonly patch: Patch;
  readonly rehearsal: Rehearsal;
}

export function checkNewProject({
  rehearsal,
}: NewProjectSubmission): { evidence: string } | Refusal {
  const failure = failedStage(rehearsal);
  if (failure) return rejected(`The ${failure.name} stage failed. ${failure.summary}`, failure.log);
  const tests = rehearsal.stages.find(({ name }) => name === 'test')?.summary;
  return { evidence: `${tests} Its package installs and starts.` };
}
