import type { ToolResult } from '../../core/ports/model.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Finding, FindingDraft } from '../../core/records/finding.js';
import type { ApiChange, DroppedFinding, Skipped, Suppression } from '../../core/records/report.js';
import type { ProposedFix } from '../../fix/proposed-fix.js';
import { identifyClaims } from '../../review/claims/identify-claims.js';
import { type DuplicateVerdicts, mergeDuplicates } from '../../review/merge-duplicates.js';
import { importSarif } from '../../scan/sarif/import-results.js';
import { scanChange } from '../../scan/scan-change.js';
import { scanHistory } from '../../scan/scan-history.js';
import { scanNotebooks } from '../../scan/scan-notebooks.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';
import { inspectInterfaces } from './inspect-interfaces.js';
import { type ModelReview, runModelReview } from './model-review.js';

/** What the scanners and model reviewers found by reading the change. */
export interface InspectionResults {
  readonly findings: readonly Finding[];
  /** The fixes that scanners and reviewers proposed, by finding id. */
  readonly proposals: ReadonlyMap<string, ProposedFix>;
  readonly duplicateVerdicts: DuplicateVerdicts;
  /** What each finding's reviewer read and ran, by finding id. */
  readonly toolResults: ReadonlyMap<string, readonly ToolResult[]>;
  readonly dropped: readonly DroppedFinding[];
  readonly skipped: readonly Skipped[];
  readonly suppressions: readonly Suppression[];
  /** The names of the other tools that ran to their end. */
  readonly checks?: readonly string[];
  readonly apiChanges?: readonly ApiChange[];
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
  const { change, config, session, stopwatch } = job;
  const proposals = new Map<string, ProposedFix>();

  async function toFinding(draft: FindingDraft, proposal?: ProposedFix): Promise<Finding> {
    const finding = await identifyFinding(draft, await readChangedFile(change, draft.path));
    if (proposal && !proposals.has(finding.id)) proposals.set(finding.id, proposal);
    return finding;
  }

  const [scan, interfaces, history, notebooks] = await stopwatch.time('scan', () =>
    Promise.all([
      scanChange(change, job.scanners),
      inspectInterfaces(job),
      scanHistory(change, job.redactor),
      scanNotebooks(change, job.scanners),
    ]),
  );
  const findings = await Promise.all(
    scan.matches.map((match) => toFinding(match.finding, match.repair)),
  );
  const dropped: DroppedFinding[] = [];
  const skipped = [...scan.skipped, ...history.skipped, ...notebooks.skipped];
  for (const draft of interfaces.findings) findings.push(await toFinding(draft));
  skipped.push(...interfaces.skipped);

  if (job.sarif) {
    const imported = await importSarif(job.sarif, change, findings);
    for (const draft of imported.findings) findings.push(await toFinding(draft));
    dropped.push(...imported.dropped);
    skipped.push(...imported.skipped);
  }

  job.watcher?.addFindings([...findings, ...history.findings, ...notebooks.findings]);

  const isReviewed = session && config.agents.length > 0 && change.files.length > 0;
  const judgement = isReviewed
    ? await runModelReview(job, session, [...findings], runningTests)
    : NO_JUDGEMENT;
  const { upheld, duplicateVerdicts } = await identifyClaims(judgement.upheld, change);
  for (const { finding, edit } of upheld) if (edit) proposals.set(finding.id, edit);

  const merged = mergeDuplicates(
    [...findings, ...upheld.map(({ finding }) => finding)],
    duplicateVerdicts,
  );
  return {
    findings: [...merged.findings, ...history.findings, ...notebooks.findings],
    proposals,
    duplicateVerdicts,
    toolResults: new Map(upheld.map(({ finding, toolResults = [] }) => [finding.id, toolResults])),
    dropped: [...dropped, ...judgement.dropped, ...merged.dropped],
    skipped: [...skipped, ...judgement.skipped],
    suppressions: scan.suppressions,
    description: judgement.description,
    checks: [...scan.checks, ...notebooks.checks, ...(interfaces.checks ?? [])],
    apiChanges: interfaces.apiChanges,
  };
}
