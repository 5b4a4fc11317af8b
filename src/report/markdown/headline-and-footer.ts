import { countBySeverity, SEVERITIES } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { blockingFindings, isFixed, isSkippedOnPurpose } from '../../core/records/verdict.js';
import { count, listSome } from '../../core/text/format.js';
import {
  countTestsRun,
  listBasis,
  listUnchecked,
  noTestsReason,
  usedModel,
} from '../wording/checks-run.js';
import { describeTokensByAgent } from '../wording/time-and-tokens.js';
import type { MarkdownLimits } from './limits.js';
import { notRunSection } from './sections.js';
import { type Block, code, link, safeText, table } from './syntax.js';

/** The verdict in a few words, such as `3 findings, 1 fixed, 1 blocking`. */
export function headline(report: Report): string {
  const caveat = report.command !== 'review' && noTestsReason(report);
  return caveat ? `${countFindings(report)} (${caveat})` : countFindings(report);
}

function countFindings(report: Report): string {
  const { findings, status } = report;
  if (findings.length === 0) {
    if (status === 'incomplete') return 'Incomplete';
    if (isSkippedOnPurpose(report)) return 'Skipped';
    return status === 'skipped' ? 'Nothing to review' : 'No findings';
  }
  const fixed = findings.filter((finding) => isFixed(report, finding)).length;
  const blocking = blockingFindings(report).length;
  const counts = [
    count(findings.length, 'finding'),
    fixed > 0 && `${fixed} fixed`,
    blocking > 0 && `${blocking} blocking`,
  ];
  return `${status === 'incomplete' ? 'Incomplete, with ' : ''}${counts.filter(Boolean).join(', ')}`;
}

/** The heading, what did not run, the score, and what was and was not checked. */
export function verdictBlocks(report: Report, limits: MarkdownLimits): Block[] {
  const heading = `## CodeCraft: ${headline(report)}`;
  const isChecked = report.status !== 'skipped';
  const basis = isChecked ? listBasis(report) : [];
  const unchecked = isChecked ? listUnchecked(report) : [];
  const values = basis.map(({ value }) => safeText(value));
  return [
    heading,
    ...notRunSection(report, limits),
    scoreLine(report),
    basis.length > 0 &&
      table(
        basis.map(({ label }) => label),
        [values],
      ),
    unchecked.length > 0 && `**Not checked:** ${unchecked.join(', ')}.`,
  ];
}

function scoreLine(report: Report): Block {
  if (report.score === null && report.files.length === 0) return undefined;
  const counts = countBySeverity(report.findings);
  const severities = SEVERITIES.filter((severity) => counts[severity] > 0).map(
    (severity) => `${counts[severity].toLocaleString('en-US')} ${severity}`,
  );
  const toolsOnly = countTestsRun(report) > 0 ? 'scanners and tests only' : 'scanners only';
  return [
    report.score === null ? '**No score**' : `**Score ${report.score}/100**`,
    severities.join(', '),
    !usedModel(report) && report.command !== 'test' && toolsOnly,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function footer(report: Report, runUrl: string | undefined): string {
  const { usage, subject, shard } = report;
  const claims = report.dropped.filter(
    ({ finding, mergedInto }) => finding.evidence.kind === 'reviewed' && !mergedInto,
  );
  const tokens = count(usage.inputTokens + usage.outputTokens, 'token');
  const models = listSome(usage.models.map((model) => code(model, 80)));
  const agents = describeTokensByAgent(usage);
  const calls = `${tokens} in ${count(usage.calls, 'model call')}${agents && ` (${safeText(agents)})`}`;
  const parts = [
    subject.pullRequest && `Reviewed ${code(subject.pullRequest.headSha.slice(0, 7))}`,
    shard && `Shard ${shard.index}/${shard.total}`,
    claims.length > 0 && `${count(claims.length, 'model claim')} dropped`,
    usage.calls === 0 ? 'No tokens spent' : calls,
    usage.cachedTokens && count(usage.cachedTokens, 'cached token'),
    usage.reused && `${count(usage.reused, 'answer')} from the cache`,
    models,
    runUrl && link('Run', runUrl),
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
