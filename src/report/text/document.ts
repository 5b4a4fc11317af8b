import type { Report } from '../../core/records/report.js';
import { breakCommands, plainText } from '../plain-text.js';
import { behaviour } from './behaviour.js';
import { buildLines } from './build.js';
import { cost } from './cost.js';
import { findingDetails, otherFixes } from './findings.js';
import { addedSuppressions, couldNotRun, droppedFindings, skippedByDesign } from './omissions.js';
import { indented, openPage, type Page, stack } from './page.js';
import { rehearsalLines } from './rehearsal.js';
import { repairLines } from './repair.js';
import { scriptLines } from './script.js';
import { findingsTable } from './table.js';
import { generatedTests, testResults } from './tests.js';
import { title, verdict } from './verdict.js';

export interface TextOptions {
  /** Off by default. */
  readonly color?: boolean;
  /** In columns. Diffs and test sources may be wider, so that they can be copied. */
  readonly width?: number;
}

const DEFAULT_WIDTH = 100;
const NARROWEST = 40;
const ONE_SCREEN = 24;

export function renderText(untrusted: Report, { color = false, width }: TextOptions): string {
  const report = withPlainText(untrusted);
  // A terminal that does not know its size reports no columns.
  const page = openPage(color, Math.max(NARROWEST, width || DEFAULT_WIDTH));
  return breakCommands(`${linesOf(page, report).join('\n')}\n`);
}

function linesOf(page: Page, report: Report): string[] {
  const { command, repair, script, build, rehearsals } = report;
  if (repair) return repairLines(page, report, repair);
  if (script) return scriptLines(page, report, script);
  if (build) return buildLines(page, report, build);
  if (command === 'rehearse') return stack([rehearsalLines(page, rehearsals), cost(page, report)]);
  return reviewLines(page, report);
}

function reviewLines(page: Page, report: Report): string[] {
  const lines = stack([
    title(page, report),
    verdict(page, report),
    couldNotRun(page, report.skipped),
    indented(page, (inner) => findingsTable(inner, report.findings)),
    findingDetails(page, report),
    otherFixes(page, report),
    behaviour(page, report),
    testResults(page, report),
    rehearsalLines(page, report.rehearsals),
    generatedTests(page, report.tests.generated),
    addedSuppressions(page, report.suppressions),
    droppedFindings(page, report.dropped),
    skippedByDesign(page, report.skipped),
    cost(page, report),
  ]);
  // The verdict is repeated after a long report, whose start has scrolled out of sight.
  const reminder = lines.length > ONE_SCREEN ? verdict(page, report) : [];
  return stack([lines, reminder]);
}

/** Escapes every string in the report, so that no present or future field can be missed. */
function withPlainText(report: Report): Report {
  return JSON.parse(
    JSON.stringify(report, (_, value) => (typeof value === 'string' ? plainText(value) : value)),
  );
}
