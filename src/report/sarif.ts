import type { Fix, Log, Notification, ReportingDescriptor, Result } from 'sarif';
import { groupBy } from '../core/group-by.js';
import type { Finding, Severity, Suggestion } from '../core/records/finding.js';
import type { Report, Skipped } from '../core/records/report.js';
import { count, truncate } from '../core/text/format.js';
import { VERSION } from '../core/version.js';
import { logSafeJson } from './log-safe-text.js';
import { encodePath, formatLocation } from './wording/labels.js';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** GitHub refuses a run with more results. Findings are sorted, so the least severe are cut. */
const MAX_RESULTS = 25_000;

const MAX_DESCRIPTION_LENGTH = 1024;

const LEVELS = {
  critical: 'error',
  high: 'error',
  medium: 'warning',
  low: 'note',
  info: 'note',
} satisfies Record<Severity, Result.level>;

export function renderSarif(report: Report): string {
  const findings = report.findings.slice(0, MAX_RESULTS);
  const rules = worstOfEachRule(findings).map(toRule);
  const ruleIndexes = new Map(rules.map((rule, index) => [rule.id, index]));
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'CodeCraft', semanticVersion: VERSION, rules } },
        invocations: [
          {
            executionSuccessful: report.status !== 'incomplete',
            toolExecutionNotifications: [...report.skipped, ...truncationNotice(report)].map(
              toNotification,
            ),
          },
        ],
        results: findings.map((finding) => toResult(finding, ruleIndexes.get(finding.rule))),
      },
    ],
  };
  return `${logSafeJson(log, 2)}\n`;
}

function truncationNotice({ findings }: Report): Skipped[] {
  if (findings.length <= MAX_RESULTS) return [];
  const rest = count(findings.length - MAX_RESULTS, 'milder finding');
  return [{ reason: `This file leaves out ${rest}. The JSON report has all.`, incomplete: true }];
}

/** SARIF gives a rule one security severity, so it is taken from the rule's worst finding. */
function worstOfEachRule(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ rule }) => rule).values()].map((group) =>
    group.reduce((worst, finding) => (finding.score > worst.score ? finding : worst)),
  );
}

function toRule(finding: Finding): ReportingDescriptor {
  const { rule, title, severity, score, category, evidence } = finding;
  const isScanned = evidence.kind === 'scanned';
  // Only a scanner's title describes the rule. Other titles describe a single finding.
  const description = { text: truncate(isScanned ? title : rule, MAX_DESCRIPTION_LENGTH) };
  const help =
    isScanned && evidence.imported
      ? `See the documentation of ${evidence.scanner}.`
      : `\`codecraft rules ${rule}\` explains this rule.`;
  return {
    id: rule,
    // GitHub requires both descriptions and the help text.
    shortDescription: description,
    fullDescription: description,
    help: { text: help },
    helpUri: isScanned ? strictUri(evidence.url) : undefined,
    defaultConfiguration: { level: LEVELS[severity] },
    properties: {
      tags: [category],
      // GitHub files every rule that has this property under security.
      'security-severity': category === 'security' ? score.toFixed(1) : undefined,
    },
  };
}

/** Encodes a URL strictly: browsers accept some that the SARIF schema, and so GitHub, rejects. */
function strictUri(url: string | undefined): string | undefined {
  if (url === undefined || !URL.canParse(url)) return undefined;
  const { origin, pathname, search, hash } = new URL(url);
  const encode = (part: string) =>
    part.replace(/%(?![\da-f]{2})|[^\w%!$&'()*+,./:;=?@~-]/gi, encodeURIComponent);
  return origin + encode(pathname + search) + (hash && `#${encode(hash.slice(1))}`);
}

function toResult(finding: Finding, ruleIndex: number | undefined): Result {
  const { path, line, endLine, severity, score, category, evidence, suggestion } = finding;
  const cell = finding.cell ? ` (${formatLocation(path, finding)})` : '';
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: LEVELS[severity],
    message: { text: escapeMessage(`${finding.title}${cell}\n\n${finding.message}`) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: toArtifactLocation(path),
          region: finding.cell ? { startLine: 1 } : { startLine: line, endLine },
        },
      },
    ],
    partialFingerprints: { 'codecraftFindingId/v1': finding.id },
    fixes: suggestion && [toFix(path, suggestion)],
    properties: { severity, score, category, evidence: evidence.kind, commit: finding.commit },
  };
}

function toFix(path: string, { line, endLine, replacement }: Suggestion): Fix {
  // A region of whole lines excludes its last line break, so a removal extends to the next line.
  const change =
    replacement === null
      ? { deletedRegion: { startLine: line, endLine: endLine + 1, endColumn: 1 } }
      : { deletedRegion: { startLine: line, endLine }, insertedContent: { text: replacement } };
  return {
    artifactChanges: [{ artifactLocation: toArtifactLocation(path), replacements: [change] }],
  };
}

function toNotification({ path, stage, reason, incomplete }: Skipped): Notification {
  return {
    level: incomplete ? 'warning' : 'note',
    message: { text: escapeMessage(reason) },
    locations: path
      ? [{ physicalLocation: { artifactLocation: toArtifactLocation(path) } }]
      : undefined,
    properties: stage && { stage },
  };
}

function toArtifactLocation(path: string): { uri: string; uriBaseId: string } {
  return { uri: encodePath(path), uriBaseId: '%SRCROOT%' };
}

/** Escapes `{0}`, which SARIF reads as a placeholder, and `[text](target)`, which is a link. */
function escapeMessage(text: string): string {
  return text.replace(/\{\d+\}/g, '{$&}').replace(/\\?\]\(/g, '\\](');
}
