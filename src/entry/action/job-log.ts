import * as core from '@actions/core';
import type { LogEvent } from '../../core/ports/log.js';
import { type Finding, isAtLeast, isOnHeadLines } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { blockingFindings, isFixed } from '../../core/records/verdict.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { formatDuration, STAGE_NAMES } from '../../report/wording/time-and-tokens.js';

/** The runner shows ten annotations per level for a step, and the verdict needs one of them. */
const MAX_ANNOTATIONS = 9;

export function logEvent(event: LogEvent): void {
  if (event.type === 'stage-started') return;
  if (event.type === 'stage-finished') {
    core.info(`Finished ${STAGE_NAMES[event.stage]} in ${formatDuration(event.milliseconds)}`);
    return;
  }
  const write = { debug: core.debug, info: core.info, warn: core.warning, error: core.error };
  write[event.level](logSafeText(event.text));
}

/** Shows findings as line annotations, for when no review could be posted. */
export function annotateFindings(report: Report): void {
  const blocking = new Set(blockingFindings(report));
  const findings = report.findings.filter(
    (finding) =>
      isAtLeast(finding.severity, report.policy.commentSeverity) && !isFixed(report, finding),
  );
  const errors = findings.filter((finding) => blocking.has(finding));
  const warnings = findings.filter((finding) => !blocking.has(finding));
  for (const finding of errors.slice(0, MAX_ANNOTATIONS)) annotateFinding(core.error, finding);
  for (const finding of warnings.slice(0, MAX_ANNOTATIONS)) annotateFinding(core.warning, finding);
}

function annotateFinding(write: typeof core.error, finding: Finding): void {
  const cell = finding.cell ? `Cell ${finding.cell}, line ${finding.line}: ` : '';
  write(logSafeText(cell + finding.message), {
    title: logSafeText(`${finding.severity} ${finding.score.toFixed(1)}: ${finding.title}`),
    file: logSafeText(finding.path),
    ...(isOnHeadLines(finding) && { startLine: finding.line, endLine: finding.endLine }),
  });
}
