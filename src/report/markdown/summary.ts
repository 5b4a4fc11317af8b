import { type Finding, worstFirst } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/words.js';
import { behaviourSection } from './behaviour.js';
import { evidenceBlocks, evidenceLabel, rating } from './evidence.js';
import { findingsTable } from './findings-table.js';
import { fixOf, fixOutcome, isOnOffer, replacementBlocks } from './fixes.js';
import { footer, headline, verdictBlocks } from './headline.js';
import { place } from './places.js';
import { rehearsalSection } from './rehearsal.js';
import {
  type Limits,
  notRunSection,
  pushNotes,
  skippedSection,
  suppressionsSection,
  testsSection,
} from './sections.js';
import { type Block, codeBlock, fold, joinBlocks, link, list, prose, section } from './syntax.js';

export interface SummaryOptions {
  readonly runUrl?: string;
  /** In bytes of UTF-8. The default fits a comment with its marker, and a check. */
  readonly maxLength?: number;
  /** The ids of findings that have an inline comment. The summary has the others' details. */
  readonly commented?: ReadonlySet<string>;
}

export const MOST_SUMMARY_BYTES = 65_000;

/** Ever stricter limits, which are tried in turn until the summary fits. */
const LIMITS = [
  { rows: 10, names: 3, folded: 10, code: 6000 },
  { rows: 10, names: 3, folded: 5, code: 3000 },
  { rows: 10, names: 3, folded: 2, code: 1500 },
  { rows: 3, names: 1, folded: 0, code: 0 },
] satisfies Limits[];

/** The summary comment, and the check's summary. */
export function renderSummary(report: Report, options: SummaryOptions = {}): string {
  const { maxLength = MOST_SUMMARY_BYTES } = options;
  const fits = (blocks: Block[]) => Buffer.byteLength(joinBlocks(blocks)) <= maxLength;

  let blocks: Block[] = [];
  for (const limits of LIMITS) {
    blocks = summaryBlocks(report, options, limits);
    if (fits(blocks)) return joinBlocks(blocks);
  }
  const notice = `Cut short. ${whereTheRestIs(report, options)}`;
  while (blocks.length > 0 && !fits([...blocks, notice])) blocks.pop();
  return blocks.length > 0 ? joinBlocks([...blocks, notice]) : '';
}

function summaryBlocks(report: Report, options: SummaryOptions, limits: Limits): Block[] {
  const { block, leading, leftOut } = findingsTable(report, limits.rows);
  const uncommented = leading.filter(({ id }) => !options.commented?.has(id));
  const detailed = uncommented.slice(0, limits.folded);
  return [
    `## CodeCraft: ${headline(report)}`,
    ...notRunSection(report, limits),
    ...verdictBlocks(report),
    block,
    leftOut > 0 &&
      `${count(leftOut, 'more finding is', 'more findings are')} not listed. ${whereTheRestIs(report, options)}`,
    fold(
      `Details of ${count(detailed.length, 'finding')}`,
      detailed.flatMap((finding) => detailBlocks(report, finding, limits)),
    ),
    ...fixesSection(report, limits),
    ...pushNotes(report),
    ...behaviourSection(report, limits),
    ...testsSection(report, limits),
    ...rehearsalSection(report, limits),
    ...suppressionsSection(report, limits),
    ...skippedSection(report, limits),
    footer(report, options.runUrl),
  ];
}

function whereTheRestIs({ command }: Report, { runUrl }: SummaryOptions): string {
  if (runUrl)
    return `The full report is the job summary, and an output, of ${link('this run', runUrl)}.`;
  return `For the full report, run \`codecraft ${command} --format markdown\`.`;
}

function detailBlocks(report: Report, finding: Finding, limits: Limits): Block[] {
  return [
    `#### ${rating(finding)} · ${prose(finding.title, 200)}`,
    `${place(report, finding)} · ${evidenceLabel(finding.evidence)}`,
    prose(finding.message, 1000),
    ...evidenceBlocks(finding, limits.code),
    ...replacementBlocks(report, finding, limits.code),
  ];
}

function fixesSection(report: Report, limits: Limits): Block[] {
  const attempts = report.findings.toSorted(worstFirst).flatMap((finding) => {
    const fix = fixOf(report, finding);
    return fix ? [{ fix, where: place(report, finding) }] : [];
  });
  const items = attempts.map(({ fix, where }) => `${where}: ${fixOutcome(report, fix)}`);
  const offered = attempts.filter(({ fix }) => isOnOffer(fix)).slice(0, limits.folded);
  return section('Fixes', [
    list(items, limits.rows),
    fold(
      `${count(offered.length, 'patch', 'patches')} to apply`,
      offered.flatMap(({ fix, where }) => [where, codeBlock(fix.diff, 'diff', limits.code)]),
    ),
  ]);
}
