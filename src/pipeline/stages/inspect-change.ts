import type { ToolResult } from '../../core/ports/model.js';
import type { ProposedFix } from '../../fix/proposed-fix.js';
import { identifyClaims } from '../../review/claims/identify-claims.js';
import { type DuplicateVerdicts, mergeDuplicates } from '../../review/merge-duplicates.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';
import { type ModelReview, runModelReview } from './model-review.js';
import { type ScanResults, startScan } from './scan.js';

/** What the scanners and model reviewers found by reading the change. */
export interface InspectionResults
  extends Omit<ScanResults, 'inHistoryAndNotebooks' | 'proposals'> {
  /** The fixes that scanners and reviewers proposed, by finding id. */
  readonly proposals: ReadonlyMap<string, ProposedFix>;
  readonly duplicateVerdicts: DuplicateVerdicts;
  /** What each finding's reviewer read and ran, by finding id. */
  readonly toolResults: ReadonlyMap<string, readonly ToolResult[]>;
  readonly description?: ModelReview['description'];
}

const NO_JUDGEMENT: ModelReview = { upheld: [], dropped: [], skipped: [] };
const NOT_INSPECTED: InspectionResults = {
  findings: [],
  proposals: new Map(),
  duplicateVerdicts: new Map(),
  toolResults: new Map(),
  dropped: [],
  skipped: [],
  suppressions: [],
};

/** Runs the scanners, the reviewers and the judge. Only with test results can they run any code. */
export async function inspectChange(
  job: Job,
  runningTests: TestResults | Promise<TestResults>,
): Promise<InspectionResults> {
  // An empty list of files is no reason to return early, because the commits may hold a secret.
  if (!COMMAND_STAGES[job.command].inspects) return NOT_INSPECTED;
  const { change, config, session } = job;
  const scanning = startScan(job);
  const isReviewed = session && config.agents.length > 0 && change.files.length > 0;
  const [scan, judgement] = await Promise.all([
    scanning.results,
    isReviewed ? runModelReview(job, session, scanning, runningTests) : NO_JUDGEMENT,
  ]);
  const proposals = new Map<string, ProposedFix>(scan.proposals);
  const { upheld, duplicateVerdicts } = await identifyClaims(judgement.upheld, change);
  for (const { finding, edit } of upheld) if (edit) proposals.set(finding.id, edit);

  const merged = mergeDuplicates(
    [...scan.findings, ...upheld.map(({ finding }) => finding)],
    duplicateVerdicts,
  );
  return {
    ...scan,
    findings: [...merged.findings, ...scan.inHistoryAndNotebooks],
    proposals,
    duplicateVerdicts,
    toolResults: new Map(upheld.map(({ finding, toolResults = [] }) => [finding.id, toolResults])),
    dropped: [...scan.dropped, ...judgement.dropped, ...merged.dropped],
    skipped: [...scan.skipped, ...judgement.skipped],
    description: judgement.description,
  };
}
