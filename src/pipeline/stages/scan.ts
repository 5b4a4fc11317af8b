import type { ApiChange } from '../../core/records/api-change.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Finding, FindingDraft } from '../../core/records/finding.js';
import type { DroppedFinding, Skipped, Suppression } from '../../core/records/report.js';
import { importSarif } from '../../scan/sarif/import-results.js';
import { scanChange } from '../../scan/scan-change.js';
import { scanHistory } from '../../scan/scan-history.js';
import { scanNotebooks } from '../../scan/scan-notebooks.js';
import type { ScannerFix } from '../../scan/scanner.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { Job } from '../job.js';
import { inspectInterfaces } from './inspect-interfaces.js';

export interface ScanResults {
  readonly findings: readonly Finding[];
  /** Kept apart, since they are not on lines that a reviewer is shown. */
  readonly inHistoryAndNotebooks: readonly Finding[];
  /** By finding id. */
  readonly proposals: ReadonlyMap<string, ScannerFix>;
  readonly dropped: readonly DroppedFinding[];
  readonly skipped: readonly Skipped[];
  readonly suppressions: readonly Suppression[];
  /** The names of the other tools that ran to their end. */
  readonly checks?: readonly string[];
  readonly apiChanges?: readonly ApiChange[];
}

export interface RunningScan {
  /** What was found in the changed files, before the rest of the repository has been searched. */
  firstFindings(): Promise<readonly FindingDraft[]>;
  readonly results: Promise<ScanResults>;
}

/** Starts the scanners, and the search for callers and API changes. */
export function startScan(job: Job): RunningScan {
  const { change, scanners, redactor, stopwatch } = job;
  // The commits' secrets must be known before a model can ask for the history of a line.
  const fileScans = Promise.all([scanChange(change, scanners), scanHistory(change, redactor)]);
  const results = stopwatch.time('scan', () => finishScan(job, fileScans));
  return {
    results,
    async firstFindings() {
      // Another tool's results are matched with all of ours, so they come last.
      if (job.sarif) return (await results).findings;
      const [{ matches }] = await fileScans;
      return matches.map(({ finding }) => finding);
    },
  };
}

type FileScans = [Awaited<ReturnType<typeof scanChange>>, Awaited<ReturnType<typeof scanHistory>>];

async function finishScan(job: Job, fileScans: Promise<FileScans>): Promise<ScanResults> {
  const { change } = job;
  const [[scan, history], interfaces, notebooks] = await Promise.all([
    fileScans,
    // With a model, the reviewers' requests go out first, and this is done while they wait.
    job.session ? fileScans.then(() => inspectInterfaces(job)) : inspectInterfaces(job),
    scanNotebooks(change, job.scanners),
  ]);
  const identify = (drafts: readonly FindingDraft[]) =>
    Promise.all(
      drafts.map(async (it) => identifyFinding(it, await readChangedFile(change, it.path))),
    );

  const own = await identify([...scan.matches.map((it) => it.finding), ...interfaces.findings]);
  const proposals = new Map<string, ScannerFix>();
  for (const [at, { id }] of own.entries()) {
    const repair = scan.matches[at]?.repair;
    if (repair && !proposals.has(id)) proposals.set(id, repair);
  }
  const imported = job.sarif && (await importSarif(job.sarif, change, own));
  const findings = [...own, ...(await identify(imported?.findings ?? []))];
  const inHistoryAndNotebooks = [...history.findings, ...notebooks.findings];
  job.watcher?.addFindings([...findings, ...inHistoryAndNotebooks]);

  return {
    findings,
    inHistoryAndNotebooks,
    proposals,
    dropped: imported?.dropped ?? [],
    skipped: [scan, history, notebooks, interfaces, imported].flatMap((it) => it?.skipped ?? []),
    suppressions: scan.suppressions,
    checks: [...scan.checks, ...notebooks.checks, ...(interfaces.checks ?? [])],
    apiChanges: interfaces.apiChanges,
  };
}
