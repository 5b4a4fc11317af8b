import type { AgentSession } from '../agent/session.js';
import { addedRanges, type ChangedFile, touchesChange } from '../core/records/change.js';
import { type Finding, isAtLeast, isSecret } from '../core/records/finding.js';
import type { GeneratedTest, Skipped } from '../core/records/report.js';
import { joinRanges, linesOf } from '../core/text/lines.js';
import { definitionAt, isInFunctionBody, outline } from '../syntax/outline.js';
import type { Lab } from './lab.js';
import { findLinesMissedBySuite } from './reach.js';
import { type CoverageGap, selectCoverageTests } from './test-writing/select-coverage-tests.js';
import { writeTest } from './test-writing/write-test.js';

const MAX_FILES = 5;
const MAX_RANGES = 12;

interface CoverageContext {
  readonly session: AgentSession;
  readonly flaky: readonly string[];
}

/** Writes tests for the changed lines that the suite never runs. */
export async function writeCoverageTests(
  project: Lab,
  findings: readonly Finding[],
  context: CoverageContext,
): Promise<{ tests: GeneratedTest[]; skipped: Skipped[] }> {
  const buggy = await buggyLines(project, findings);
  const candidates = await Promise.all(project.code.map((file) => findGap(project, file, buggy)));
  const measured = candidates.filter(({ file }) => project.suite.coverage.has(file.path));
  const unmeasured = candidates.filter((gap) => !measured.includes(gap));
  const gaps = [...measured, ...(await findLinesMissedBySuite(project, unmeasured, context.flaky))]
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => b.lines.length - a.lines.length)
    .slice(0, MAX_FILES);

  const written = await Promise.all(gaps.map((gap) => writeTestsForGap(project, gap, context)));
  return {
    tests: written.flatMap(({ results }) =>
      results.flatMap((each) => (each.kind === 'kept' ? each.test : [])),
    ),
    skipped: written.flatMap(({ stopReason: reason }) =>
      reason ? { stage: 'prove', reason, incomplete: true } : [],
    ),
  };
}

/**
 * The lines that a generated test must not run, since it might assert a reported bug's behaviour.
 */
async function buggyLines(
  project: Lab,
  findings: readonly Finding[],
): Promise<CoverageGap['buggy']> {
  const bugs = findings.filter(isBug);
  const buggy = new Map<string, Set<number>>();
  for (const { path, head } of project.code) {
    const shape = await outline(head);
    const ranges = bugs
      .filter((bug) => bug.path === path)
      .flatMap((bug) => {
        const definition = definitionAt(shape, bug.line);
        if (definition?.kind === 'function') return definition.body;
        // Every test runs a module's top level, so a minor bug there must not rule them all out.
        return isAtLeast(bug.severity, 'medium') ? bug : [];
      });
    buggy.set(path, new Set(ranges.flatMap(linesOf)));
  }
  return buggy;
}

function isBug(finding: Finding): boolean {
  if (finding.category === 'logic') return isAtLeast(finding.severity, 'low');
  const isSerious = isAtLeast(finding.severity, 'medium');
  return finding.category === 'security' && isSerious && !isSecret(finding);
}

/** The file's changed lines that the suite misses. Without coverage, all of them are candidates. */
async function findGap(
  project: Lab,
  file: ChangedFile,
  buggy: CoverageGap['buggy'],
): Promise<CoverageGap> {
  const shape = await outline(file.head);
  const missed =
    project.suite.coverage.get(file.path)?.missed ?? addedRanges(file).flatMap(linesOf);
  const lines = missed
    .filter((line) => touchesChange(file, { line, endLine: line }))
    .filter((line) => isInFunctionBody(shape, line) && !definitionAt(shape, line)?.isStub)
    .filter((line) => !buggy.get(file.path)?.has(line));
  return { file, lines, buggy };
}

async function writeTestsForGap(
  project: Lab,
  gap: CoverageGap,
  { session, flaky }: CoverageContext,
) {
  const ranges = joinRanges(gap.lines.map((line) => ({ line, endLine: line })));
  const places = ranges.slice(0, MAX_RANGES);
  const wanted = places.map(({ line, endLine }) =>
    line === endLine ? line : `${line}-${endLine}`,
  );
  return writeTest(
    project,
    {
      name: 'coverage',
      goal: 'cover',
      file: gap.file,
      places,
      request: `No test runs these lines: ${wanted.join(', ')}. Write at most six tests that do, with their edges, boundaries and errors.`,
      maxOutputTokens: 1800,
      check: (test) => selectCoverageTests(project, test, gap, flaky),
    },
    session,
  );
}
