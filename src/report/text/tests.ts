import type { GeneratedTest, Report } from '../../core/records/report.js';
import type { ProjectTests } from '../../core/records/test-counts.js';
import { listSome } from '../../core/text/format.js';
import { joinRanges } from '../../core/text/lines.js';
import { alreadyFailingLabel, NO_LONGER_RUN_LABEL, projectBreakdown } from '../wording/labels.js';
import { formatSource } from './code-blocks.js';
import { describeDelivery } from './fix.js';
import {
  firstFew,
  indented,
  listItem,
  type Page,
  paragraph,
  SEPARATOR,
  section,
} from './layout.js';

export function formatTestResults(page: Page, { subject, tests, fixes }: Report): string[] {
  if (!tests.ran) return [];
  const { dim, yellow } = page.colors;
  const projects = projectBreakdown(tests);
  const facts = [counts(page, tests)];
  if (tests.runner && projects.length === 0) facts.push(dim(tests.runner));
  facts.push(tests.sandboxed ? dim('sandboxed') : yellow('not sandboxed'));

  const heading = fixes.length > 0 ? 'Tests, before any fix' : 'Tests';
  return section(page, heading, (inner) => [
    ...paragraph(inner, facts.join(dim(SEPARATOR))),
    ...firstFew(inner, projects, (project) => projectResult(inner, project)),
    ...labelledTests(inner, alreadyFailingLabel(subject), tests.alreadyFailing),
    ...labelledTests(inner, 'Flaky, so left out', tests.flaky),
    ...labelledTests(inner, NO_LONGER_RUN_LABEL, tests.noLongerRun ?? []),
  ]);
}

function counts(page: Page, { passed, failed, skipped }: Omit<ProjectTests, 'name'>): string {
  const { green, red } = page.colors;
  const parts = [passed > 0 ? green(`${passed} passed`) : '0 passed'];
  if (failed > 0) parts.push(red(`${failed} failed`));
  if (skipped > 0) parts.push(`${skipped} skipped`);
  return parts.join(', ');
}

function projectResult(page: Page, project: ProjectTests): string[] {
  const { dim, yellow } = page.colors;
  const { name, runner } = project;
  const result = runner ? counts(page, project) + dim(SEPARATOR + runner) : yellow('not run');
  return listItem(page, dim('–'), `${name}: ${result}`);
}

export function formatGeneratedTests(page: Page, tests: readonly GeneratedTest[]): string[] {
  return section(page, 'Generated tests', (inner) =>
    firstFew(inner, tests, (test) => formatGeneratedTest(inner, test), 5),
  );
}

function formatGeneratedTest(page: Page, test: GeneratedTest): string[] {
  const ranges = joinRanges(test.covers.lines.map((line) => ({ line, endLine: line })));
  const lines = ranges.map(({ line, endLine }) =>
    endLine > line ? `${line}-${endLine}` : `${line}`,
  );
  const covers = `${test.covers.path}:${listSome(lines, 8)}`;
  return [
    ...listItem(page, page.colors.green('+'), `${test.path} passes, and covers ${covers}`),
    ...indented(page, (inner) => [
      ...describeDelivery(inner, test.delivery, 'Use --write to save it.'),
      ...formatSource(inner, test.source),
    ]),
  ];
}

function labelledTests(page: Page, label: string, ids: readonly string[]): string[] {
  return ids.length === 0 ? [] : paragraph(page, `${label}: ${listSome(ids, 5)}`);
}
