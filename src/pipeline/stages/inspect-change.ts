import { readChangedFile } from '../../core/records/change.js';
import type { Finding, FindingDraft } from '../../core/records/finding.js';
import type { DroppedFinding, Skipped, Suppression } from '../../core/records/report.js';
import type { ProposedFix } from '../../fix/proposed-fix.js';
import { mergeDuplicates } from '../../review/merge-duplicates.js';
import { importSarif } from '../../scan/sarif/import-results.js';
import { scanChange } from '../../scan/scan-change.js';
import { scanHistory } from '../../scan/scan-history.js';
import { scanNotebooks } from '../../scan/scan-notebooks.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import { runModelReview } from './model-review.js';

/** What the scanners and model reviewers found by reading the change. */
export interface InspectionResults {
  readonly findings: readonly Finding[];
  /** The fixes that scanners and reviewers proposed, by finding id. */
  readonly proposals: ReadonlyMap<string, ProposedFix>;
  readonly dropped: readonly DroppedFinding[];
  readonly skipped: readonly Skipped[];
  readonly suppressions: readonly Suppression[];
}

const NOT_INSPECTED: InspectionResults = {
  findings: [],
  proposals: new Map(),
  dropped: [],
  skipped: [],
  suppressions: [],
};

/** Runs the scanners, the reviewers and the judge. None of the project's code runs. */
export async function inspectChange(job: Job): Promise<InspectionResults> {
  // An empty list of files is no reason to return early, because the commits may hold a secret.
  if (!COMMAND_STAGES[job.command].inspects) return NOT_INSPECTED;
  const { change, config, session, stopwatch } = job;
  const proposals = new Map<string, ProposedFix>();
  const sameAs = new Map<string, FindingDraft>();

  async function toFinding(draft: FindingDraft, proposal?: ProposedFix): Promise<Finding> {
    const finding = await identifyFinding(draft, await readChangedFile(change, draft.path));
    if (proposal && !proposals.has(finding.id)) proposals.set(finding.id, proposal);
    return finding;
  }

  const [scan, history, notebooks] = await stopwatch.time('scan', () =>
    Promise.all([
      scanChange(change, job.scanners),
      scanHistory(change, job.redactor),
      scanNotebooks(change, job.scanners),
    ]),
  );
  const findings = await Promise.all(
    scan.matches.map((match) => toFinding(match.finding, match.repair)),
  );
  const dropped: DroppedFinding[] = [];
  const skipped = [...scan.skipped, ...history.skipped, ...notebooks.skipped];

  if (job.sarif) {
    const imported = await importSarif(job.sarif, change, findings);
    for (const draft of imported.findings) findings.push(await toFinding(draft));
    dropped.push(...imported.dropped);
    skipped.push(...imported.skipped);
  }

  if (session && config.agents.length > 0 && change.files.length > 0) {
    const judgement = await runModelReview(job, session, [...findings]);
    for (const claim of judgement.upheld) {
      const finding = await toFinding(claim.finding, claim.edit);
      if (claim.sameAs) sameAs.set(finding.id, claim.sameAs);
      findings.push(finding);
    }
    dropped.push(...judgement.dropped);
    skipped.push(...judgement.skipped);
  }

  const merged = mergeDuplicates(findings, sameAs);
  return {
    findings: [...merged.findings, ...history.findings, ...notebooks.findings],
    proposals,
    dropped: [...dropped, ...merged.dropped],
    skipped,
    suppressions: scan.suppressions,
  };
}
