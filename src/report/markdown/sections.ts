import { groupBy } from '../../core/group-by.js';
import type { GeneratedTest, Report, Skipped } from '../../core/records/report.js';
import type { ProjectTests } from '../../core/records/test-counts.js';
import { isDelivered } from '../../core/records/verdict.js';
import { count } from '../../core/text/format.js';
import { alreadyFailingLabel, NO_LONGER_RUN_LABEL, projectBreakdown } from '../wording/labels.js';
import { comparisonSection } from './behaviour-changes.js';
import type { MarkdownLimits } from './limits.js';
import { commitLink, languageOf, locationLink } from './links.js';
import { rehearsalSection } from './rehearsal.js';
import {
  type Block,
  code,
  codeBlock,
  codeList,
  collapsibleList,
  list,
  safeText,
  section,
} from './syntax.js';

/** One list item for each reason, with the paths that were skipped for it. */
function skippedList(entries: readonly Skipped[], limits: MarkdownLimits): Block {
  const items = [...groupBy(entries, ({ reason }) => reason)].map(([reason, alike]) => {
    const paths = alike.flatMap(({ path }) => path ?? []);
    return [codeList(paths, limits.names), safeText(reason, 800)].filter(Boolean).join(': ');
  });
  return list(items, limits.rows);
}

export function notRunSection({ skipped }: Report, limits: MarkdownLimits): Block[] {
  const entries = skipped.filter((entry) => entry.incomplete);
  return entries.length > 0 ? ['**What did not run**', skippedList(entries, limits)] : [];
}

export function skippedSection({ skipped }: Report, limits: MarkdownLimits): Block[] {
  // Skipped stages are listed before skipped files, because they matter more.
  const entries = skipped
    .filter((entry) => !entry.incomplete)
    .toSorted((a, b) => Number(a.path !== undefined) - Number(b.path !== undefined));
  return section('Skipped', [skippedList(entries, limits)]);
}

function suppressionsSection(report: Report, limits: MarkdownLimits): Block[] {
  const items = report.suppressions.map(
    ({ path, line, comment }) =>
      `${locationLink(report, { path, line, endLine: line })} ${code(comment)}`,
  );
  return section('Suppressions added', [list(items, limits.rows)]);
}

export function testsSection(report: Report, limits: MarkdownLimits): Block[] {
  const { tests } = report;
  if (report.status === 'skipped' || report.command === 'review') return [];
  const generated = tests.generated.map((test) => generatedTestBlocks(report, test, limits));
  const label = `${count(generated.length, 'generated test file')}, for lines that the suite does not check`;
  return section('Tests', [
    tests.ran ? suiteResult(report, limits) : 'Tests were not run.',
    list(projectBreakdown(tests).map(projectResult), limits.rows),
    collapsibleList(label, generated, limits.collapsed, 'file'),
  ]);
}

function countsOf({ passed, failed, skipped, runner }: Omit<ProjectTests, 'name'>): string {
  const counts = Object.entries({ passed, failed, skipped })
    .filter(([outcome, amount]) => amount > 0 || outcome === 'passed')
    .map(([outcome, amount]) => `${amount.toLocaleString('en-US')} ${outcome}`);
  return `${counts.join(', ')}${runner ? ` with ${safeText(runner, 100)}` : ''}.`;
}

function projectResult(project: ProjectTests): string {
  return `${code(project.name)}: ${project.runner ? countsOf(project) : 'not run.'}`;
}

function suiteResult({ subject, tests }: Report, limits: MarkdownLimits): string {
  const { alreadyFailing, flaky, noLongerRun = [] } = tests;
  return [
    countsOf(projectBreakdown(tests).length > 0 ? { ...tests, runner: undefined } : tests),
    !tests.sandboxed && 'They ran without the sandbox.',
    alreadyFailing.length > 0 &&
      `${alreadyFailingLabel(subject)}: ${codeList(alreadyFailing, limits.names)}.`,
    flaky.length > 0 && `Flaky, and left out: ${codeList(flaky, limits.names)}.`,
    noLongerRun.length > 0 && `${NO_LONGER_RUN_LABEL}: ${codeList(noLongerRun, limits.names)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function generatedTestBlocks(report: Report, test: GeneratedTest, limits: MarkdownLimits): Block[] {
  const { path, source, covers, delivery } = test;
  const covered = `${count(covers.lines.length, 'more line')} of ${code(covers.path)}`;
  const where = delivery?.commit ? commitLink(report, delivery.commit) : 'the work tree';
  const status = isDelivered(delivery) ? `Added in ${where}.` : safeText(delivery?.reason ?? '');
  return [
    `${code(path)} passes, and covers ${covered}. ${status}`.trim(),
    codeBlock(source, languageOf(path), limits.code),
  ];
}

/** The sections after the findings, which the summary and the full report share. */
export function resultSections(report: Report, limits: MarkdownLimits): Block[] {
  return [
    ...testsSection(report, limits),
    ...comparisonSection(report, limits),
    ...rehearsalSection(report, limits),
    ...suppressionsSection(report, limits),
    ...skippedSection(report, limits),
  ];
}

/** The notes on pushed commits, such as that CI will not start, without repeats. */
export function pushNotes({ fixes, tests }: Report): Block[] {
  const reasons = [...fixes, ...tests.generated].flatMap(({ delivery }) =>
    delivery?.status === 'pushed' && delivery.reason ? [delivery.reason] : [],
  );
  return [...new Set(reasons)].map((reason) => `> ${safeText(reason)}`);
}
