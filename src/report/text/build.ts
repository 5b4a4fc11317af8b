import type { Build } from '../../core/records/build.js';
import type { Report } from '../../core/records/report.js';
import { BUILD_HEADLINES, starterNotice } from '../wording/task-results.js';
import { wrappedColumns } from './columns.js';
import { formatCost } from './cost.js';
import { describeDelivery, describeFix, pullRequestLink } from './fix.js';
import {
  indented,
  joinBlocks,
  listItem,
  oneLine,
  type Page,
  paragraph,
  section,
  statusLine,
} from './layout.js';
import { formatRehearsals } from './rehearsal.js';
import { formatNotRun } from './skipped-and-dropped.js';

export function formatBuild(page: Page, report: Report, build: Build): string[] {
  const { outcome, reason = '', plan, attempts, pullRequest } = build;
  const status = outcome === 'planned' || outcome === 'verified' ? 'success' : 'failure';
  const notice = page.colors.yellow((plan && starterNotice(plan)) ?? '');
  const skipped = report.skipped.filter((entry) => !reason.includes(entry.reason));
  const files = plan?.files.map((it) => [it.path, page.colors.dim(oneLine(it.purpose))]) ?? [];
  const failures = attempts.flatMap((attempt) => attempt.reason || []);
  return joinBlocks([
    [
      ...statusLine(page, status, BUILD_HEADLINES[outcome], reason),
      ...indented(page, (inner) => paragraph(inner, notice)),
      ...pullRequestLink(page, pullRequest),
    ],
    formatNotRun(page, skipped),
    section(page, plan?.title ?? '', (inner) => [
      ...paragraph(inner, plan?.summary ?? ''),
      ...wrappedColumns(inner, files),
    ]),
    section(page, 'Failed attempts', (inner) =>
      failures.flatMap((text, at) => listItem(inner, String(at + 1), text)),
    ),
    formatRehearsals(page, report.rehearsals),
    formatCode(page, report, build),
    formatCost(page, report),
  ]);
}

/** Prints a feature's diff, but only the folder of a new project, which is too long to print. */
function formatCode(page: Page, { fixes: [fix] }: Report, { plan, folder }: Build): string[] {
  if (!fix) return [];
  if (plan?.kind === 'feature') return describeFix(page, { ...fix, reason: undefined });
  if (!folder) return paragraph(page, 'Nothing was written. `--format json` has the last attempt.');
  const undo = fix.delivery?.checkpoint ? describeDelivery(page, fix.delivery, '') : [];
  return [
    ...paragraph(page, `The project is in ${page.colors.bold(folder)}. Start with its README.md.`),
    ...undo,
  ];
}
