import { isFromSuite } from '../../core/ports/tests.js';
import type { Evidence, Finding, ProvenEvidence, Suggestion } from '../../core/records/finding.js';
import type { Fix, Report } from '../../core/records/report.js';
import { count, listSome } from '../../core/text/format.js';
import { formatExcerpt, formatOutput, formatSource } from './code-blocks.js';
import { describeFix } from './fix.js';
import {
  indented,
  joinBlocks,
  listItem,
  location,
  omittedNote,
  type Page,
  paintSeverity,
  paragraph,
  SEPARATOR,
  section,
} from './layout.js';

const MAX_DETAILED_FINDINGS = 20;

/** The worst findings in full, and any other whose fix was verified. */
export function formatFindingDetails(page: Page, { findings, fixes }: Report): string[] {
  const verified = new Set(
    fixes.filter((fix) => fix.status === 'verified').map((fix) => fix.findingId),
  );
  const shown = [...findings.entries()].filter(
    ([index, finding]) =>
      (index < MAX_DETAILED_FINDINGS && needsDetail(finding)) || verified.has(finding.id),
  );
  const blocks = shown.map(([index, finding]) => {
    const own = fixes.filter((fix) => fix.findingId === finding.id);
    return section(page, `${index + 1}. ${finding.title}`, (inner) =>
      formatFinding(inner, finding, own),
    );
  });
  const inFull = new Set(shown.map(([, finding]) => finding));
  const more = findings.filter((finding) => needsDetail(finding) && !inFull.has(finding)).length;
  const note = more > 0 ? omittedNote(page, `the details of ${count(more, 'more finding')}`) : [];
  return joinBlocks([...blocks, note]);
}

/** A missing-documentation note has nothing to add to its row in the table. */
function needsDetail({ severity, category, evidence }: Finding): boolean {
  return !(severity === 'info' && category === 'documentation' && evidence.kind === 'scanned');
}

/** Verified fixes whose findings are below the reported severity. They still change the branch. */
export function formatOtherFixes(page: Page, { findings, fixes }: Report): string[] {
  const reported = new Set(findings.map((finding) => finding.id));
  const others = fixes.filter((fix) => fix.status === 'verified' && !reported.has(fix.findingId));
  return section(page, 'Other fixes', (inner) =>
    joinBlocks(others.map((it) => describeFix(inner, it))),
  );
}

function formatFinding(page: Page, finding: Finding, fixes: readonly Fix[]): string[] {
  const { severity, score, category, rule, definition, suggestion } = finding;
  const where = location(finding.path, finding) + (definition ? ` in ${definition}` : '');
  const rating = paintSeverity(page, severity, `${severity} ${score.toFixed(1)}`);
  const facts = [rating, where, page.colors.dim(category), page.colors.dim(rule)];
  const isFixOffered = fixes.some((fix) => fix.status !== 'rejected');
  return joinBlocks([
    paragraph(page, facts.join(page.colors.dim(SEPARATOR))),
    paragraph(page, finding.message),
    formatExcerpt(page, finding),
    describeEvidence(page, finding.evidence),
    ...fixes.map((fix) => describeFix(page, fix)),
    suggestion && !isFixOffered ? describeSuggestion(page, suggestion) : [],
  ]);
}

function describeEvidence(page: Page, evidence: Evidence): string[] {
  const { bold, dim } = page.colors;
  switch (evidence.kind) {
    case 'proven':
      return describeProof(page, evidence);
    case 'scanned':
      if (isFromSuite(evidence)) return paragraph(page, dim('Shown by a test run.'));
      return paragraph(page, dim(`Scanned by ${evidence.scanner}. ${evidence.url ?? ''}`.trim()));
    case 'reviewed':
      return listItem(page, '?', `${bold("A model's claim, not proven.")} ${evidence.failure}`);
  }
}

function describeProof(page: Page, evidence: ProvenEvidence): string[] {
  const { test, testPath, command, alsoFailing = [] } = evidence;
  const existing = command ? `This command fails: ${command}` : `This test fails: ${test}`;
  const which = testPath ? `This new test, ${testPath}, fails:` : existing;
  const body = indented(page, (inner) => [
    ...joinBlocks([
      testPath ? formatSource(inner, test) : [],
      formatOutput(inner, evidence.output),
    ]),
    ...paragraph(inner, alsoFailing.length > 0 ? `Also failing: ${listSome(alsoFailing)}` : ''),
  ]);
  return [
    ...listItem(page, page.colors.red('✖'), `${page.colors.bold('Proven.')} ${which}`),
    ...body,
  ];
}

function describeSuggestion(page: Page, { line, endLine, replacement }: Suggestion): string[] {
  const { bold, green, yellow } = page.colors;
  const lines = endLine > line ? `lines ${line}-${endLine}` : `line ${line}`;
  const action = replacement === null ? `Remove ${lines}.` : `Replace ${lines} with:`;
  return [
    ...listItem(page, yellow('→'), `${bold('Suggestion, not tested.')} ${action}`),
    ...indented(page, (inner) => formatSource(inner, replacement ?? '').map((text) => green(text))),
  ];
}
