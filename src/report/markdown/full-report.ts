import { type Finding, worstFirst } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/words.js';
import { behaviourSection } from './behaviour-changes.js';
import { renderBuild } from './build.js';
import { evidenceBlocks, evidenceLabel, severityLabel } from './evidence.js';
import { findingsTable } from './findings-table.js';
import { bestFixFor, describeFixOutcome, replacementBlocks } from './fixes.js';
import { footer, headline, verdictBlocks } from './headline.js';
import { languageOf, locationLink } from './links.js';
import { rehearsalSection } from './rehearsal.js';
import { renderRepair } from './repair.js';
import { scriptBlocks } from './script.js';
import {
  type MarkdownLimits,
  notRunSection,
  pushNotes,
  skippedSection,
  suppressionsSection,
  testsSection,
} from './sections.js';
import {
  codeBlock,
  collapsible,
  joinBlocks,
  list,
  type MarkdownBlock,
  prose,
  section,
} from './syntax.js';

const UNLIMITED: MarkdownLimits = {
  rows: Infinity,
  names: Infinity,
  collapsed: Infinity,
  code: Infinity,
};

/** The whole report, with every finding's evidence and fix. */
export function renderMarkdown(report: Report): string {
  if (report.repair) return `${renderRepair(report)}\n`;
  if (report.build) return `${renderBuild(report, report.build)}\n`;
  if (report.script) return `${joinBlocks(scriptBlocks(report, report.script))}\n`;
  if (report.command === 'rehearse') return `${joinBlocks(rehearsalSection(report, UNLIMITED))}\n`;
  const findings = report.findings.toSorted(worstFirst);
  const blocks = [
    `## CodeCraft: ${headline(report)}`,
    ...notRunSection(report, UNLIMITED),
    ...verdictBlocks(report),
    findingsTable(report, Infinity).block,
    ...pushNotes(report),
    ...section(
      'Findings',
      findings.flatMap((finding) => findingBlocks(report, finding)),
    ),
    ...behaviourSection(report, UNLIMITED),
    ...testsSection(report, UNLIMITED),
    ...rehearsalSection(report, UNLIMITED),
    ...suppressionsSection(report, UNLIMITED),
    ...skippedSection(report, UNLIMITED),
    droppedFindingsBlock(report),
    footer(report, undefined),
  ];
  return `${joinBlocks(blocks)}\n`;
}

function findingBlocks(report: Report, finding: Finding): MarkdownBlock[] {
  const { excerpt, evidence, category, path } = finding;
  const fix = bestFixFor(report, finding);
  return [
    `#### ${severityLabel(finding)} · ${prose(finding.title)}`,
    `${locationLink(report, finding)} · ${category} · ${evidenceLabel(evidence)}`,
    prose(finding.message, Infinity),
    // A reviewer's evidence already quotes the code, so the excerpt would repeat it.
    evidence.kind !== 'reviewed' &&
      excerpt &&
      codeBlock(excerpt.lines.join('\n'), languageOf(path), Infinity),
    ...evidenceBlocks(finding, Infinity),
    fix && describeFixOutcome(report, fix),
    fix?.diff && codeBlock(fix.diff, 'diff', Infinity),
    ...replacementBlocks(report, finding, Infinity),
  ];
}

function droppedFindingsBlock(report: Report): MarkdownBlock {
  const items = report.dropped.map(
    ({ finding, reason }) =>
      `${locationLink(report, finding)} ${prose(`${finding.title}: ${reason}`, Infinity)}`,
  );
  return collapsible(`${count(items.length, 'finding')} dropped`, [list(items, Infinity)]);
}
