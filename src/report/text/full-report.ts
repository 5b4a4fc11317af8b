import type { Report } from '../../core/records/report.js';
import { escapeWorkflowCommands, logSafeText } from '../log-safe-text.js';
import { formatBehaviourChanges } from './behaviour-changes.js';
import { formatBuild } from './build.js';
import { formatCost } from './cost.js';
import { formatFindingDetails, formatOtherFixes } from './finding-details.js';
import { formatFindingsTable } from './findings-table.js';
import { createPage, indented, joinBlocks, type Page } from './layout.js';
import { formatOverview } from './overview.js';
import { formatRehearsals } from './rehearsal.js';
import { formatRepair } from './repair.js';
import { formatScript } from './script.js';
import {
  formatDropped,
  formatNotRun,
  formatSkipped,
  formatSuppressions,
} from './skipped-and-dropped.js';
import { formatGeneratedTests, formatTestResults } from './tests.js';
import { formatTitle, formatVerdict } from './verdict.js';

export interface TextOptions {
  /** Off by default. */
  readonly color?: boolean;
  /** In columns. Diffs and test sources may be wider, so that they can be copied. */
  readonly width?: number;
}

const SCREEN_LINES = 24;

export function renderText(untrusted: Report, { color = false, width }: TextOptions): string {
  const report = escapeAllStrings(untrusted);
  const page = createPage(color, width);
  return escapeWorkflowCommands(`${formatReport(page, report).join('\n')}\n`);
}

function formatReport(page: Page, report: Report): string[] {
  const { command, repair, script, build, rehearsals } = report;
  if (repair) return formatRepair(page, report, repair);
  if (script) return formatScript(page, report, script);
  if (build) return formatBuild(page, report, build);
  if (command === 'rehearse')
    return joinBlocks([formatRehearsals(page, rehearsals), formatCost(page, report)]);
  return formatReview(page, report);
}

function formatReview(page: Page, report: Report): string[] {
  const lines = joinBlocks([
    formatTitle(page, report),
    formatVerdict(page, report),
    formatNotRun(page, report.skipped),
    indented(page, (inner) => formatFindingsTable(inner, report.findings)),
    formatFindingDetails(page, report),
    formatOtherFixes(page, report),
    formatBehaviourChanges(page, report),
    formatOverview(page, report),
    formatTestResults(page, report),
    formatRehearsals(page, report.rehearsals),
    formatGeneratedTests(page, report.tests.generated),
    formatSuppressions(page, report.suppressions),
    formatDropped(page, report.dropped),
    formatSkipped(page, report.skipped),
    formatCost(page, report),
  ]);
  // The verdict is repeated after a long report, whose start has scrolled out of sight.
  const reminder = lines.length > SCREEN_LINES ? formatVerdict(page, report) : [];
  return joinBlocks([lines, reminder]);
}

/** Escapes every string in the report, so that no present or future field can be missed. */
function escapeAllStrings(report: Report): Report {
  return JSON.parse(
    JSON.stringify(report, (_, value) => (typeof value === 'string' ? logSafeText(value) : value)),
  );
}
