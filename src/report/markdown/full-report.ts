import { type Finding, worstFirst } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import { behaviourSection } from './behaviour-changes.js';
import { renderBuild } from './build.js';
import { evidenceBlocks, evidenceLabel, severityLabel } from './evidence.js';
import { findingsTable } from './findings-table.js';
import { bestFixFor, describeFixOutcome, replacementBlocks } from './fixes.js';
import { footer, verdictBlocks } from './headline-and-footer.js';
import { languageOf, locationLink } from './links.js';
import { overviewSection } from './overview.js';
import { rehearsalSection } from './rehearsal.js';
import { renderRepair } from './repair.js';
import { scriptBlocks } from './script.js';
import { pushNotes, resultSections } from './sections.js';
import {
  type Block,
  codeBlock,
  collapsible,
  joinBlocks,
  list,
  safeText,
  section,
} from './syntax.js';

const UNLIMITED = { rows: Infinity, names: Infinity, collapsed: Infinity, code: Infinity };

/** The whole report, with every finding's evidence and fix. */
export function renderMarkdown(report: Report): string {
  if (report.repair) return `${renderRepair(report)}\n`;
  if (report.build) return `${renderBuild(report, report.build)}\n`;
  if (report.script) return `${joinBlocks(scriptBlocks(report, report.script))}\n`;
  if (report.command === 'rehearse') return `${joinBlocks(rehearsalSection(report, UNLIMITED))}\n`;
  const findings = report.findings.toSorted(worstFirst);
  const details = findings.flatMap((finding) => findingBlocks(report, finding));
  const blocks = [
    ...verdictBlocks(report, UNLIMITED),
    findingsTable(report, Infinity, Infinity).block,
    ...pushNotes(report),
    ...overviewSection(report, UNLIMITED),
    ...section('Findings', details),
    ...behaviourSection(report, UNLIMITED, Infinity),
    ...resultSections(report, UNLIMITED),
    droppedFindingsBlock(report),
    footer(report, undefined),
  ];
  return `${joinBlocks(blocks)}\n`;
}

function findingBlocks(report: Report, finding: Finding): Block[] {
  const { excerpt, evidence, category, path } = finding;
  const fix = bestFixFor(report, finding);
  return [
    `#### ${severityLabel(finding)} · ${safeText(finding.title)}`,
    `${locationLink(report, finding)} · ${category} · ${evidenceLabel(evidence)}`,
    safeText(finding.message, Infinity),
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

function droppedFindingsBlock(report: Report): Block {
  const items = report.dropped.map(
    ({ finding, reason }) =>
      `${locationLink(report, finding)} ${safeText(`${finding.title}: ${reason}`, Infinity)}`,
  );
  return collapsible(`${count(items.length, 'finding')} dropped`, [list(items, Infinity)]);
}
