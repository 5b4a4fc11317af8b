import { countBySeverity, SEVERITIES } from '../../core/records/finding.js';
import { type Report, type Subject, totalLines } from '../../core/records/report.js';
import { blockingFindings, isFixed } from '../../core/records/verdict.js';
import { count } from '../../core/text/format.js';
import { describeChecks } from '../wording/checks-run.js';
import {
  indented,
  listItem,
  type Page,
  paintSeverity,
  paragraph,
  SEPARATOR,
  statusLine,
} from './layout.js';

export function formatTitle(page: Page, report: Report): string[] {
  const { bold, dim } = page.colors;
  const lines = totalLines(report.files);
  const size = `${count(report.files.length, 'file')}, ${count(lines, 'line')}`;
  const about = [
    describeSubject(report.subject),
    report.shard && `shard ${report.shard.index}/${report.shard.total}`,
    report.files.length > 0 && size,
  ].filter(Boolean);
  const details = dim(SEPARATOR + about.join(SEPARATOR));
  return paragraph(page, bold(`CodeCraft ${report.command}`) + details);
}

/** Whether the run passed and why, matching the exit code, followed by the counts and the score. */
export function formatVerdict(page: Page, report: Report): string[] {
  const totals = indented(page, (inner) => [
    ...paragraph(inner, describeChecks(report)),
    ...paragraph(inner, formatCounts(page, report).join(SEPARATOR)),
  ]);
  return [...headline(page, report), ...totals];
}

function headline(page: Page, report: Report): string[] {
  const { bold, dim } = page.colors;
  const isIncomplete = report.status === 'incomplete';
  const blocking = blockingFindings(report).length;

  if (blocking > 0) {
    const findings = count(blocking, 'unfixed finding is', 'unfixed findings are');
    const orWorse = report.policy.failOn === 'critical' ? '' : ' or worse';
    const caveat = isIncomplete ? ' The run is also incomplete.' : '';
    const reason = `${findings} ${report.policy.failOn}${orWorse}.${caveat}`;
    return statusLine(page, 'failure', 'Failed', reason);
  }
  if (isIncomplete) {
    const reason = 'Some checks could not run, so problems may have been missed.';
    return statusLine(page, 'warning', 'Incomplete', reason);
  }
  if (report.status === 'skipped') {
    return listItem(page, dim('–'), `${bold('Skipped.')} There is nothing to review.`);
  }
  return statusLine(page, 'success', 'Passed', whyPassed(report));
}

function whyPassed(report: Report): string {
  const { failOn } = report.policy;
  if (report.findings.length === 0) return 'No findings.';
  if (report.findings.every((finding) => isFixed(report, finding))) {
    return 'Every finding is fixed.';
  }
  if (failOn === 'none') return 'No finding fails a run while fail-on is none.';
  const strict = { ...report, policy: { ...report.policy, failOnReviewed: true } };
  return blockingFindings(strict).length > 0
    ? "A model's claim does not fail a run without a test or a scanner behind it."
    : `No unfixed finding reaches ${failOn} severity.`;
}

function formatCounts(page: Page, report: Report): string[] {
  const counts = countBySeverity(report.findings);
  const bySeverity = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) =>
    paintSeverity(page, severity, count(counts[severity], severity, severity)),
  );
  const verified = report.fixes.filter((fix) => fix.status === 'verified').length;

  const parts = [];
  if (report.score !== null) parts.push(`Score ${page.colors.bold(report.score)}/100`);
  if (bySeverity.length > 0) {
    parts.push(`${count(report.findings.length, 'finding')}: ${bySeverity.join(', ')}`);
  }
  if (verified > 0)
    parts.push(page.colors.green(count(verified, 'verified fix', 'verified fixes')));
  return parts;
}

function describeSubject({ kind, base, pullRequest }: Subject): string {
  if (pullRequest) return `${pullRequest.owner}/${pullRequest.repo}#${pullRequest.number}`;
  if (kind === 'paths') return 'whole files';
  return base ? `changes since ${base.slice(0, 7)}` : 'changes';
}
