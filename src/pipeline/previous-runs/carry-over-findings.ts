import { isCheckFinding } from '../../core/ports/checks.js';
import { isFromSuite } from '../../core/ports/tests.js';
import { type Finding, isOnHeadLines, worstFirst } from '../../core/records/finding.js';
import {
  isProvenFixed,
  type OpenFinding,
  wouldHaveDetected,
} from '../../core/records/previous-runs.js';
import { REHEARSAL_RULE } from '../../core/records/rehearsal.js';
import type { Fix, Report } from '../../core/records/report.js';
import { REDACTED } from '../../core/secrets/redact.js';
import { overlaps } from '../../core/text/lines.js';
import { reasonToDrop } from '../filter-findings.js';
import { COMMAND_STAGES, type Job } from '../job.js';
import { type FindingLocator, moveFindingTo } from './finding-locator.js';

/** Adds the findings of previous runs that are still open, but that this run did not report. */
export async function carryOverOpenFindings(
  job: Job,
  current: Report,
  locatorFor: (path: string) => Promise<FindingLocator>,
): Promise<Report> {
  let report = current;
  for (const open of job.previous?.state?.open ?? []) {
    const { finding } = open;
    if (!isStillOpen(job, current, finding)) continue;
    const line = isOnHeadLines(finding)
      ? (await locatorFor(finding.path)).findLine(finding)
      : finding.line;
    if (line === undefined) continue;
    const carried = relocateOpenFinding(line, open, job);
    const duplicate = current.findings.find((it) => isSameBug(it, carried.finding));
    report = duplicate
      ? resolveDuplicate(report, duplicate, carried)
      : addCarriedFinding(report, carried);
  }
  return { ...report, findings: report.findings.toSorted(worstFirst) };
}

function isStillOpen(job: Job, report: Report, finding: Finding): boolean {
  const { path, line, rule, evidence } = finding;
  if (isProvenFixed(report, finding.id) || reasonToDrop(job, finding)) return false;
  if (rule === REHEARSAL_RULE) return !COMMAND_STAGES[job.command].runsTests;
  if (isCheckFinding(finding)) return !hasRunChecks(job, report);
  if (isFromSuite(evidence)) {
    return !wouldHaveDetected(report, 'proven', path);
  }
  if (!wouldHaveDetected(report, evidence.kind, path)) return true;
  if (!job.change.files.some((file) => file.path === path)) return false;

  // Scanners and suites always find an unfixed bug again. A model or a search may miss it.
  if (evidence.kind === 'reviewed') {
    const isRefuted = report.dropped.some(
      ({ finding: it }) =>
        it.id === finding.id || (it.path === path && it.line === line && it.rule === rule),
    );
    const isFullReview =
      job.previous?.isRequested || job.previous?.state?.policy !== report.progress?.policy;
    return !isRefuted && !isFullReview;
  }
  const isNowIntended =
    rule.startsWith('compare/') &&
    report.behaviourChanges.some((row) => row.path === path && row.function === finding.definition);
  // A test with a redacted secret in it can never pass, and so could never show a fix.
  if (evidence.kind !== 'proven' || evidence.test.includes(REDACTED)) return false;
  return evidence.testPath !== undefined && !isNowIntended;
}

/** A project's own checks run even if it has no tests, and always find an unfixed error again. */
function hasRunChecks({ command }: Job, { skipped }: Report): boolean {
  const hasGap = skipped.some(
    ({ stage, incomplete }) => incomplete && (stage === 'check' || stage === 'install'),
  );
  return COMMAND_STAGES[command].runsTests && !hasGap;
}

function isSameBug(a: Finding, b: Finding): boolean {
  const isSameLocation = a.path === b.path && a.cell === b.cell && overlaps(a, b);
  return a.id === b.id || (isSameLocation && a.category === b.category);
}

function addCarriedFinding(report: Report, { finding, fix }: OpenFinding): Report {
  const fixes = fix ? [...report.fixes, fix] : report.fixes;
  return { ...report, findings: [...report.findings, finding], fixes };
}

/** Keeps one of two reports of a bug. A reworded claim keeps its thread, and loses to a proof. */
function resolveDuplicate(report: Report, duplicate: Finding, carried: OpenFinding): Report {
  const { finding } = carried;
  const isFixOfDuplicate = (fix: Fix): boolean => fix.findingId === duplicate.id;
  if (duplicate.evidence.kind === 'reviewed') {
    const findings = report.findings.filter((it) => it !== duplicate);
    const rest = {
      ...report,
      findings,
      fixes: report.fixes.filter((fix) => !isFixOfDuplicate(fix)),
    };
    if (finding.evidence.kind !== 'reviewed') return addCarriedFinding(rest, carried);
    const fix = report.fixes.find(isFixOfDuplicate);
    const { id } = finding;
    return addCarriedFinding(rest, {
      finding: { ...duplicate, id },
      fix: fix && { ...fix, findingId: id },
    });
  }
  if (duplicate.id === finding.id) return report;

  const isFixed = report.fixes.some((fix) => isFixOfDuplicate(fix) && fix.status === 'verified');
  const isWeaker = duplicate.evidence.kind === 'scanned' && finding.evidence.kind === 'proven';
  if (isWeaker && !isFixed) return addCarriedFinding(report, carried);
  const reason = `Merged into ${duplicate.id}, which reports the same bug.`;
  return { ...report, dropped: [...report.dropped, { finding, reason, mergedInto: duplicate.id }] };
}

/** Moves a finding to its current line. Its fix is kept only if the whole file is unchanged. */
function relocateOpenFinding(
  line: number,
  { finding, fix }: OpenFinding,
  { previous, subject }: Job,
): OpenFinding {
  const isFileUnchanged = previous?.changedSince?.includes(finding.path) === false;
  if (!isFileUnchanged) return { finding: moveFindingTo(line, finding) };
  const isSameCommit = previous?.state?.commit === subject.pullRequest?.headSha;
  return { finding, fix: fix && (isSameCommit ? fix : downgradeToSuggestion(fix)) };
}

function downgradeToSuggestion(fix: Fix): Fix {
  if (fix.status !== 'verified') return fix;
  const reason = 'It was verified on an earlier commit.';
  return { findingId: fix.findingId, status: 'suggested', reason, diff: fix.diff };
}
