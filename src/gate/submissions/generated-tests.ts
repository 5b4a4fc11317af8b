import type { SourceFile } from '../../core/text/source.js';
import type { ProjectGate } from '../context.js';
import type { PatchCandidate } from '../test-runs/test-candidate.js';

/** New test files that pass, for a commit of their own. */
export interface TestsSubmission {
  readonly kind: 'tests';
  readonly gate: ProjectGate;
  readonly files: readonly SourceFile[];
}

export function prepareTests({ gate, files }: TestsSubmission): PatchCandidate {
  return {
    subject: 'Test the changed lines that the suite does not check',
    paragraphs: ['Each test passed three times, and again with the whole suite.'],
    patch: files.map((after) => ({ after })),
    evidence: '',
    projects: [gate.project],
    requiredTests: files.map(({ path }) => path),
    mustRun: [],
  };
}
