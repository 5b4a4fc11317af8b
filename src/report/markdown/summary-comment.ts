import { type Finding, worstFirst } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { isDelivered } from '../../core/records/verdict.js';
import { count } from '../../core/text/format.js';
import { behaviourSection } from './behaviour-changes.js';
import { evidenceBlocks, evidenceLabel, severityLabel } from './evidence.js';
import { findingsTable } from './findings-table.js';
import { bestFixFor, describeFixOutcome, hasUnappliedDiff, replacementBlocks } from './fixes.js';
import { footer, verdictBlocks } from './headline-and-footer.js';
import type { MarkdownLimits } from './limits.js';
import { locationLink } from './links.js';
import { overviewSection } from './overview.js';
import { pushNotes, resultSections } from './sections.js';
import { type Block, codeBlock, collapsible, joinBlocks, link, list, safeText } from './syntax.js';

export interface SummaryOptions {
  readonly runUrl?: string;
  /** In bytes of UTF-8. The default fits a comment with its marker, and a check. */
  readonly maxLength?: number;
  /** The ids of findings that have an inline comment. The summary has the others' details. */
  readonly commented?: ReadonlySet<string>;
}

export const MAX_SUMMARY_BYTES = 65_000;

/** The rows that fit on the first screen. */
const UNFOLDED = { findings: 5, behaviourChanges: 3 };

/** Ever stricter limits, which are tried in turn until the summary fits. */
const LIMITS = [
  { rows: 10, names: 3, collapsed: 10, code: 6000 },
  { rows: 10, names: 3, collapsed: 5, code: 3000 },
  { rows: 10, names: 3, collapsed: 2, code: 1500 },
  { rows: 3, names: 1, collapsed: 0, code: 0 },
] satisfies MarkdownLimits[];

/** The summary comment, and the check's summary. */
export function renderSummary(report: Report, options: SummaryOptions = {}): string {
  const { maxLength = MAX_SUMMARY_BYTES } = options;
  const fits = (blocks: Block[]) => Buffer.byteLength(joinBlocks(blocks)) <= maxLength;

  let blocks: Block[] = [];
  for (const limits of LIMITS) {
    blocks = summaryBlocks(report, options, limits);
    if (fits(blocks)) return joinBlocks(blocks);
  }
  const notice = `This summary was cut to fit. ${fullReportHint(report, options)}`;
  while (blocks.length > 0 && !fits([...blocks, notice])) blocks.pop();
  return blocks.length > 0 ? joinBlocks([...blocks, notice]) : '';
}

function summaryBlocks(report: Report, options: SummaryOptions, limits: MarkdownLimits): Block[] {
  const { block, leading, leftOut } = findingsTable(report, limits.rows, UNFOLDED.findings);
  const uncommented = leading.filter(({ id }) => !options.commented?.has(id));
  const results = resultSections(report, limits);
  const detailed = uncommented.slice(0, limits.collapsed);
  return [
    ...verdictBlocks(report, limits),
    block,
    leftOut > 0 &&
      `${count(leftOut, 'more finding is', 'more findings are')} not listed. ${fullReportHint(report, options)}`,
    collapsible(
      `Details of ${count(detailed.length, 'finding')}`,
      detailed.flatMap((finding) => detailBlocks(report, finding, limits)),
    ),
    fixesBlock(report, limits),
    ...pushNotes(report),
    ...behaviourSection(report, limits, UNFOLDED.behaviourChanges),
    ...overviewSection(report, limits),
    ...(report.findings.length + report.files.length > 0 ? foldSections(results) : results),
    footer(report, options.runUrl),
  ];
}

/** Folds the sections into one block, whose label lists their headings. */
function foldSections(blocks: readonly Block[]): Block[] {
  const headings = blocks.flatMap((block) => (block && /^### ([\w ]+)/.exec(block)?.[1]) || []);
  return [collapsible([...new Set(headings)].join(' · '), blocks)];
}

function fullReportHint({ command }: Report, { runUrl }: SummaryOptions): string {
  if (runUrl)
    return `The full report is in the job summary and the outputs of ${link('this run', runUrl)}.`;
  return `For the full report, run \`codecraft ${command} --format markdown\`.`;
}

function detailBlocks(report: Report, finding: Finding, limits: MarkdownLimits): Block[] {
  return [
    `#### ${severityLabel(finding)} · ${safeText(finding.title, 200)}`,
    `${locationLink(report, finding)} · ${evidenceLabel(finding.evidence)}`,
    safeText(finding.message, 1000),
    ...evidenceBlocks(finding, limits.code),
    ...replacementBlocks(report, finding, limits.code),
  ];
}

function fixesBlock(report: Report, limits: MarkdownLimits): Block {
  const attempts = report.findings.toSorted(worstFirst).flatMap((finding) => {
    const fix = bestFixFor(report, finding);
    return fix ? [{ fix, where: locationLink(report, finding) }] : [];
  });
  const items = attempts.map(({ fix, where }) => `${where}: ${describeFixOutcome(report, fix)}`);
  const offered = attempts.filter(({ fix }) => hasUnappliedDiff(fix)).slice(0, limits.collapsed);
  const verified = attempts.filter(({ fix }) => fix.status === 'verified');
  const applied = verified.filter(({ fix }) => isDelivered(fix.delivery)).length;
  const counts = Object.entries({
    applied,
    'verified and not applied': verified.length - applied,
    suggested: attempts.filter(({ fix }) => fix.status === 'suggested').length,
    rejected: attempts.filter(({ fix }) => fix.status === 'rejected').length,
  }).flatMap(([label, amount]) => (amount > 0 ? count(amount, label, label) : []));
  return collapsible(`Fixes: ${counts.join(', ')}`, [
    list(items, limits.rows),
    ...offered.flatMap(({ fix, where }) => [where, codeBlock(fix.diff, 'diff', limits.code)]),
  ]);
}
