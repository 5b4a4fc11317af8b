import { SUITE_SCANNER } from '../../core/ports/tests.js';
import { type Finding, isOnHeadLines, worstFirst } from '../../core/records/finding.js';
import { hasLookedFor, isCured, type OpenFinding } from '../../core/records/past.js';
import { REHEARSAL_RULE } from '../../core/records/rehearsal.js';
import type { Fix, Report } from '../../core/records/report.js';
import { REDACTED } from '../../core/secrets/redact.js';
import { overlaps } from '../../core/text/lines.js';
import { type Job, STEPS } from '../job.js';
import { reasonToDrop } from '../sifting.js';
import { movedTo, type Scopes } from './scope.js';

/** Adds the findings of earlier runs that still stand, although this run did not come to them. */
export async function withOpenFindings(
  job: Job,
  own: Report,
  scopesOf: (path: string) => Promise<Scopes>,
): Promise<Report> {
  let report = own;
  for (const open of job.past?.state?.open ?? []) {
    const { finding } = open;
    if (!stillStands(job, own, finding)) continue;
    const line = isOnHeadLines(finding)
      ? (await scopesOf(finding.path)).find(finding)
      : finding.line;
    if (line === undefined) continue;
    const carried = moveTo(line, open, job);
    const twin = own.findings.find((it) => isSameFault(it, carried.finding));
    report = twin ? withOneOf(report, twin, carried) : withCarried(report, carried);
  }
  return { ...report, findings: report.findings.toSorted(worstFirst) };
}

function stillStands(job: Job, report: Report, finding: Finding): boolean {
  const { path, line, rule, evidence } = finding;
  if (isCured(report, finding.id) || reasonToDrop(job, finding)) return false;
  if (rule === REHEARSAL_RULE) return !STEPS[job.command].runsTests;
  if (evidence.kind === 'scanned' && evidence.scanner === SUITE_SCANNER) {
    return !hasLookedFor(report, 'proven', path);
  }
  if (!hasLookedFor(report, evidence.kind, path)) return true;
  if (!job.change.files.some((file) => file.path === path)) return false;

  // Scanners and suites find the same again. A model or a search may not, though nothing was mended.
  if (evidence.kind === 'reviewed') {
    const isRefuted = report.dropped.some(
      ({ finding: it }) =>
        it.id === finding.id || (it.path === path && it.line === line && it.rule === rule),
    );
    const isAfresh = job.past?.isRequested || job.past?.state?.policy !== report.progress?.policy;
    return !isRefuted && !isAfresh;
  }
  const isNowMeant =
    rule.startsWith('compare/') &&
    report.behaviourChanges.some((row) => row.path === path && row.function === finding.definition);
  // A test with a redacted secret in it can never pass, and so could never show a fix.
  if (evidence.kind !== 'proven' || evidence.test.includes(REDACTED)) return false;
  return evidence.testPath !== undefined && !isNowMeant;
}

function isSameFault(a: Finding, b: Finding): boolean {
  const isAtOnePlace = a.path === b.path && a.cell === b.cell && overlaps(a, b);
  return a.id === b.id || (isAtOnePlace && a.category === b.category);
}

function withCarried(report: Report, { finding, fix }: OpenFinding): Report {
  const fixes = fix ? [...report.fixes, fix] : report.fixes;
  return { ...report, findings: [...report.findings, finding], fixes };
}

/** A model's new words neither open a second thread nor displace what was proven. */
function withOneOf(report: Report, twin: Finding, carried: OpenFinding): Report {
  const { finding } = carried;
  const isOfTwin = (fix: Fix): boolean => fix.findingId === twin.id;
  if (twin.evidence.kind === 'reviewed') {
    const findings = report.findings.filter((it) => it !== twin);
    const rest = { ...report, findings, fixes: report.fixes.filter((fix) => !isOfTwin(fix)) };
    if (finding.evidence.kind !== 'reviewed') return withCarried(rest, carried);
    const fix = report.fixes.find(isOfTwin);
    const { id } = finding;
    return withCarried(rest, { finding: { ...twin, id }, fix: fix && { ...fix, findingId: id } });
  }
  if (twin.id === finding.id) return report;

  const isMended = report.fixes.some((fix) => isOfTwin(fix) && fix.status === 'verified');
  const isWeaker = twin.evidence.kind === 'scanned' && finding.evidence.kind === 'proven';
  if (isWeaker && !isMended) return withCarried(report, carried);
  const reason = `Merged into ${twin.id}, which reports the same fault.`;
  return { ...report, dropped: [...report.dropped, { finding, reason, mergedInto: twin.id }] };
}

/** A remedy is kept only while its whole file is as it was. */
function moveTo(line: number, { finding, fix }: OpenFinding, { past, subject }: Job): OpenFinding {
  const isFileUnchanged = past?.changedSince?.includes(finding.path) === false;
  if (!isFileUnchanged) return { finding: movedTo(line, finding) };
  const isSameCommit = past?.state?.commit === subject.pullRequest?.headSha;
  return { finding, fix: fix && (isSameCommit ? fix : unverified(fix)) };
}

function unverified(fix: Fix): Fix {
  if (fix.status !== 'verified') return fix;
  const reason = 'It was verified on an earlier commit.';
  return { findingId: fix.findingId, status: 'suggested', reason, diff: fix.diff };
}
