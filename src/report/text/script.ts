import type { Report } from '../../core/records/report.js';
import type { Script } from '../../core/records/script.js';
import { splitLines } from '../../core/text/lines.js';
import { describeRun, scriptHeadline } from '../wording/task-results.js';
import { formatOutput } from './code-blocks.js';
import { formatCost } from './cost.js';
import { describeFix } from './fix.js';
import {
  indented,
  joinBlocks,
  listItem,
  type Page,
  paragraph,
  section,
  statusLine,
} from './layout.js';

export function formatScript(page: Page, report: Report, script: Script): string[] {
  const { outcome, run, repairs, reason } = script;
  const status = outcome === 'failed' ? 'failure' : 'success';
  if (report.command === 'run' || outcome === 'passed') {
    return joinBlocks([
      splitLines(run.output),
      statusLine(page, status, scriptHeadline(script), describeRun(run)),
    ]);
  }

  const last = repairs.at(-1)?.run;
  return joinBlocks([
    statusLine(page, status, scriptHeadline(script), reason),
    section(page, 'Failure', (inner) => [
      ...paragraph(inner, describeRun(run)),
      ...formatOutput(inner, run.output),
    ]),
    section(page, 'Repairs', (inner) =>
      repairs.flatMap(({ by, description, run: after }, at) => [
        ...listItem(inner, String(at + 1), `${description} ${page.colors.dim(`By a ${by}.`)}`),
        ...indented(inner, (deeper) =>
          paragraph(deeper, page.colors.dim(`Then: ${describeRun(after)}`)),
        ),
      ]),
    ),
    section(page, 'Output after the repairs', (inner) => formatOutput(inner, last?.output ?? '')),
    report.fixes.flatMap((fix) => describeFix(page, { ...fix, reason: undefined }, 'Use --write.')),
    formatCost(page, report),
  ]);
}
