import { type Finding, worstFirst } from '../../core/finding.js';
import { overlaps } from '../../core/lines.js';
import { hasLookedFor, type OpenFinding } from '../../core/past.js';
import type { Fix, Report } from '../../core/report.js';
import { changeScore } from '../../core/score.js';
import type { Job } from '../job.js';
import { reasonToDrop } from '../sifting.js';
import type { Scopes } from './scope.js';

/** Adds the findings of earlier runs that still stand, although this run did not come to them. */
export async function withOpenFindings(
  job: Job,
  report: Report,
  scopesOf: (path: string) => Promise<Scopes>,
): Promise<Report> {
  const carried: OpenFinding[] = [];
  for (const open of job.past?.state?.open ?? []) {
    if (!stillStands(job, report, open.finding)) continue;
    const line = (await scopesOf(open.finding.path)).find(open.finding);
    const moved = line === undefined ? undefined : moveTo(line, open, job);
    if (moved && !report.findings.some((it) => isSameFault(it, moved.finding))) carried.push(moved);
  }
  if (carried.length === 0) return report;

  const findings = [...report.findings, ...carried.map(({ finding }) => finding)].sort(worstFirst);
  const lines = report.files.reduce((sum, file) => sum + file.linesReviewed, 0);
  const severities = findings.map(({ severity }) => severity);
  return {
    ...report,
    status: report.status === 'incomplete' ? 'incomplete' : 'findings',
    score: changeScore(severities, lines),
    findings,
    fixes: [...report.fixes, ...carried.flatMap(({ fix }) => fix ?? [])],
  };
}

function stillStands(job: Job, report: Report, finding: Finding): boolean {
  const { path, line, rule, evidence } = finding;
  const isRefuted = report.dropped.some(
    ({ finding: it }) => it.path === path && it.line === line && it.rule === rule,
  );
  const isInChange = job.change.files.some((file) => file.path === path);
  if (isRefuted || !isInChange || finding.commit || reasonToDrop(job, finding)) return false;
  if (!hasLookedFor(report, evidence.kind, path)) return true;

  // Scanners and suites find the same again. A model or a search may not, though nothing was mended.
  if (evidence.kind === 'reviewed') {
    return !job.past?.isRequested && job.past?.state?.policy === report.progress?.policy;
  }
  const isNowMeant =
    rule.startsWith('compare/') &&
    report.behaviourChanges.some((row) => row.path === path && row.function === finding.definition);
  return evidence.kind === 'proven' && evidence.testPath !== undefined && !isNowMeant;
}

function isSameFault(a: Finding, b: Finding): boolean {
  return a.id === b.id || (a.path === b.path && a.category === b.category && overlaps(a, b));
}

/** A remedy is kept only while its whole file is as it was. */
function moveTo(line: number, { finding, fix }: OpenFinding, { past, subject }: Job): OpenFinding {
  const moved = { ...finding, line, endLine: finding.endLine + line - finding.line };
  const isFileUnchanged = past?.changedSince?.includes(finding.path) === false;
  if (!isFileUnchanged) return { finding: { ...moved, suggestion: undefined } };
  const isSameCommit = past?.state?.commit === subject.pullRequest?.headSha;
  return { finding: moved, fix: fix && (isSameCommit ? fix : unverified(fix)) };
}

function unverified(fix: Fix): Fix {
  if (fix.status !== 'verified') return fix;
  const reason = 'It was verified on an earlier commit.';
  return { findingId: fix.findingId, status: 'suggested', reason, diff: fix.diff };
}
