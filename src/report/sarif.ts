import type { Fix, Log, Notification, ReportingDescriptor, Result } from 'sarif';
import type { Finding, Severity, Suggestion } from '../core/finding.js';
import type { Report, Skipped } from '../core/report.js';
import { plainJson } from './plain-text.js';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** GitHub refuses a run with more. Findings come worst first. */
const MOST_RESULTS = 25_000;

const LEVELS = {
  critical: 'error',
  high: 'error',
  medium: 'warning',
  low: 'note',
  info: 'note',
} satisfies Record<Severity, Result.level>;

export function renderSarif(report: Report): string {
  const findings = report.findings.slice(0, MOST_RESULTS);
  const rules = worstOfEachRule(findings).map(toRule);
  const ruleIndexes = new Map(rules.map((rule, index) => [rule.id, index]));
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'CodeCraft', rules } },
        invocations: [
          {
            executionSuccessful: report.status !== 'incomplete',
            toolExecutionNotifications: report.skipped.map(toNotification),
          },
        ],
        results: findings.map((finding) => toResult(finding, ruleIndexes.get(finding.rule))),
      },
    ],
  };
  return `${plainJson(log, 2)}\n`;
}

/** SARIF gives a rule one security severity, so its worst finding speaks for it. */
function worstOfEachRule(findings: readonly Finding[]): Finding[] {
  const worst = new Map<string, Finding>();
  for (const finding of findings) {
    const rival = worst.get(finding.rule);
    if (!rival || finding.score > rival.score) worst.set(finding.rule, finding);
  }
  return [...worst.values()];
}

function toRule({
  rule,
  title,
  severity,
  score,
  category,
  evidence,
}: Finding): ReportingDescriptor {
  const isScanned = evidence.kind === 'scanned';
  return {
    id: rule,
    // Any other title describes one finding, and not its rule.
    shortDescription: { text: isScanned ? title : rule },
    helpUri: isScanned ? evidence.url : undefined,
    defaultConfiguration: { level: LEVELS[severity] },
    properties: {
      tags: [category],
      // GitHub files every rule that has this property under security.
      'security-severity': category === 'security' ? score.toFixed(1) : undefined,
    },
  };
}

function toResult(finding: Finding, ruleIndex: number | undefined): Result {
  const { path, line, endLine, severity, score, category, evidence, suggestion } = finding;
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: LEVELS[severity],
    message: { text: messageText(`${finding.title}\n\n${finding.message}`) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: locate(path),
          region: { startLine: line, endLine },
        },
      },
    ],
    partialFingerprints: { 'codecraftFindingId/v1': finding.id },
    fixes: suggestion && [toFix(path, suggestion)],
    properties: { severity, score, category, evidence: evidence.kind },
  };
}

function toFix(path: string, { line, endLine, replacement }: Suggestion): Fix {
  // A region of whole lines stops before its last line break, which a removal must take too.
  const change =
    replacement === null
      ? { deletedRegion: { startLine: line, endLine: endLine + 1, endColumn: 1 } }
      : { deletedRegion: { startLine: line, endLine }, insertedContent: { text: replacement } };
  return { artifactChanges: [{ artifactLocation: locate(path), replacements: [change] }] };
}

function toNotification({ path, stage, reason, incomplete }: Skipped): Notification {
  return {
    level: incomplete ? 'warning' : 'note',
    message: { text: messageText(reason) },
    locations: path ? [{ physicalLocation: { artifactLocation: locate(path) } }] : undefined,
    properties: stage && { stage },
  };
}

function locate(path: string): { uri: string; uriBaseId: string } {
  // The round trip replaces a lone surrogate, on which encodeURIComponent throws.
  const segments = Buffer.from(path).toString().split('/');
  return { uri: segments.map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
}

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` is a link. */
function messageText(text: string): string {
  return text.replace(/\{\d+\}/g, '{$&}').replace(/\\?\]\(/g, '\\](');
}
