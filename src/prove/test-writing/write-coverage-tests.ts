import { quoteUntrusted } from '../../agent/prompt-text.js';
import type { AgentSession } from '../../agent/session.js';
import type { TestRun } from '../../core/ports/tests.js';
import { addedRanges, type ChangedFile, touchesChange } from '../../core/records/change.js';
import { type Finding, isAtLeast, isSecret } from '../../core/records/finding.js';
import type { GeneratedTest, Skipped } from '../../core/records/report.js';
import { listSome } from '../../core/text/format.js';
import { joinRanges, lineNumbers } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { CodeAccess } from '../../review/tools/code-access.js';
import { bodyBelowHeader, definitionAt, isInFunctionBody, outline } from '../../syntax/outline.js';
import { findLinesMissedBySuite, type ProbeBaseline, runsAnyOf } from '../probes/run-probes.js';
import { failureOf, noLongerPassing, outcomeOf, without, withoutParams } from '../test-outcomes.js';
import { REQUIRED_RUNS, type TestedProject } from '../tested-project.js';
import {
  definitionNameOf,
  findTestFileProblem,
  hasAssertion,
  overlayOf,
  testNamesIn,
  withOnlyTest,
  withoutTests,
} from './test-file.js';
import { writeTest } from './write-test.js';

const MAX_FILES = 5;
const MAX_RANGES = 12;
const MAX_TESTS = 8;

/** Changed lines that the suite never runs. */
interface CoverageGap {
  readonly file: ChangedFile;
  readonly lines: readonly number[];
  /** The lines that a kept test must not run, by path. */
  readonly buggy: ReadonlyMap<string, ReadonlySet<number>>;
}

type CoverageTestVerdict =
  | { readonly kind: 'kept'; readonly test: GeneratedTest }
  | { readonly kind: 'unusable'; readonly objection: string };

interface CoverageContext {
  readonly session: AgentSession;
  readonly access: CodeAccess;
  readonly flaky: readonly string[];
}

/** Writes tests for the changed lines that the suite never runs. */
export async function writeCoverageTests(
  project: TestedProject,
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

/** The lines that a generated test must not run, since it might assert a reported bug. */
async function buggyLines(
  project: TestedProject,
  findings: readonly Finding[],
): Promise<CoverageGap['buggy']> {
  const bugs = findings.filter(isBug);
  const buggy = new Map<string, Set<number>>();
  for (const { path, head } of project.code) {
    const fileOutline = await outline(head);
    const ranges = bugs
      .filter((bug) => bug.path === path)
      .flatMap((bug) => {
        const definition = definitionAt(fileOutline, bug.line);
        if (definition?.kind === 'function') return bodyBelowHeader(definition);
        // Every test runs a module's top level, so a minor bug there must not rule them all out.
        return isAtLeast(bug.severity, 'medium') ? bug : [];
      });
    buggy.set(path, new Set(ranges.flatMap(lineNumbers)));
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
  project: TestedProject,
  file: ChangedFile,
  buggy: CoverageGap['buggy'],
): Promise<CoverageGap> {
  const fileOutline = await outline(file.head);
  const missed =
    project.suite.coverage.get(file.path)?.missed ?? addedRanges(file).flatMap(lineNumbers);
  const lines = missed
    .filter((line) => touchesChange(file, { line, endLine: line }))
    .filter(
      (line) => isInFunctionBody(fileOutline, line) && !definitionAt(fileOutline, line)?.isStub,
    )
    .filter((line) => !buggy.get(file.path)?.has(line));
  return { file, lines, buggy };
}

async function writeTestsForGap(
  project: TestedProject,
  gap: CoverageGap,
  { session, access, flaky }: CoverageContext,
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
      access,
      tasksAtOnce: MAX_FILES,
      file: gap.file,
      places,
      request: `No test runs these lines: ${wanted.join(', ')}. Write at most six tests that do, with their edges, boundaries and errors.`,
      maxOutputTokens: 1800,
      check: (test) => selectCoverageTests(project, test, gap, flaky),
    },
    session,
  );
}

/** Keeps the tests that always pass, add coverage, run no reported bug and break no other. */
async function selectCoverageTests(
  project: TestedProject,
  written: SourceFile,
  gap: CoverageGap,
  flaky: readonly string[],
): Promise<CoverageTestVerdict> {
  const objection = findTestFileProblem(written);
  if (objection) return { kind: 'unusable', objection };

  // Every run here has ordinary priority, so that coverage never costs a proof or a fix.
  const first = await project.run(
    { overlay: overlayOf(written), select: [written.path] },
    'ordinary',
  );
  // After a crash, the later tests have not run, and would stay in the file unchecked.
  const consistent =
    first.ending === 'finished' ? await findConsistentTests(project, written, first) : [];
  const useful = await findUsefulTests(project, written, idsByName(consistent, first), gap);
  if (useful.names.length === 0) {
    const failure = failureOf(first, written.path);
    const output = failure ? `\n${quoteUntrusted('output', failure.output)}` : '';
    const objection = `No test passed every time, asserted something and ran those lines.${output}`;
    return { kind: 'unusable', objection };
  }

  const kept = await withoutTests(written, without(testNamesIn(first), useful.names));
  const broken = without(await findBrokenTests(project, kept), flaky);
  if (broken.length > 0) {
    const objection = `In the whole suite, your file breaks ${listSome(broken)}. Leave no state behind.`;
    return { kind: 'unusable', objection };
  }
  const covers = { path: gap.file.path, lines: useful.lines };
  return { kind: 'kept', test: { path: kept.path, source: kept.text, covers } };
}

/** The last repeat keeps the files of the run before it, as it would on a developer's machine. */
async function findConsistentTests(
  project: TestedProject,
  file: SourceFile,
  first: TestRun,
): Promise<string[]> {
  const all = testNamesIn(first);
  const passingIn = ({ results }: TestRun, names: readonly string[]): string[] =>
    names.filter((name) => {
      const cases = results.filter(({ id }) => definitionNameOf(id) === name);
      return cases.length > 0 && cases.every(({ outcome }) => outcome === 'passed');
    });

  const passing = passingIn(first, all).slice(0, MAX_TESTS);
  if (passing.length === 0) return [];
  const pruned = await withoutTests(file, without(all, passing));
  const repeats = await project.repeat(
    { overlay: overlayOf(pruned), select: [file.path], keepFiles: true },
    REQUIRED_RUNS - 1,
    'ordinary',
  );
  return repeats.reduce((consistent, repeat) => passingIn(repeat, consistent), passing);
}

function idsByName(names: readonly string[], { results }: TestRun): Map<string, string[]> {
  const ids = [...new Set(results.map(({ id }) => withoutParams(id)))];
  return new Map(names.map((name) => [name, ids.filter((id) => definitionNameOf(id) === name)]));
}

/** Runs each test alone, to see which of the gap's lines it covers. */
async function findUsefulTests(
  project: TestedProject,
  file: SourceFile,
  tests: ReadonlyMap<string, readonly string[]>,
  gap: CoverageGap,
): Promise<{ names: string[]; lines: number[] }> {
  const useful: string[] = [];
  const covered = new Set<number>();
  for (const [name, select] of tests) {
    if (!(await hasAssertion(file, name))) continue;
    const overlay = overlayOf((await withOnlyTest(file, name)) ?? file);
    const request = { overlay, select, coverage: [...gap.buggy.keys()] };
    const alone = await project.run(request, 'ordinary');
    if (outcomeOf(alone, file.path) !== 'passed') continue;

    const isMeasured = [...gap.buggy].every(
      ([path, lines]) => alone.coverage.has(path) || (path !== gap.file.path && lines.size === 0),
    );
    const reached = isMeasured
      ? newLinesByCoverage(alone, gap)
      : await newLinesByProbes(project, { request, run: alone, priority: 'ordinary' }, gap);
    if (reached.length > 0) useful.push(name);
    for (const line of reached) covered.add(line);
  }
  return { names: useful, lines: [...covered].sort((a, b) => a - b) };
}

/** The gap's lines that a test runs, or none if it also runs a line with a reported bug. */
function newLinesByCoverage({ coverage }: TestRun, gap: CoverageGap): number[] {
  const executed = (path: string): readonly number[] => coverage.get(path)?.executed ?? [];
  const pinsBug = [...gap.buggy].some(([path, lines]) =>
    executed(path).some((line) => lines.has(line)),
  );
  return pinsBug ? [] : executed(gap.file.path).filter((line) => gap.lines.includes(line));
}

async function newLinesByProbes(
  project: TestedProject,
  baseline: ProbeBaseline,
  gap: CoverageGap,
): Promise<number[]> {
  const buggy = project.code.map(({ path, head }) => ({
    file: head,
    lines: [...(gap.buggy.get(path) ?? [])],
  }));
  if (await runsAnyOf(project, baseline, buggy)) return [];
  const reached: number[] = [];
  for (const line of gap.lines) {
    if (await runsAnyOf(project, baseline, [{ file: gap.file.head, lines: [line] }]))
      reached.push(line);
  }
  return reached;
}

/** Runs the suite with the new file first, where any state that it leaves does the most harm. */
async function findBrokenTests(project: TestedProject, file: SourceFile): Promise<string[]> {
  const together = await project.run({ overlay: overlayOf(file), first: file.path }, 'ordinary');
  const own = outcomeOf(together, file.path) === 'passed' ? [] : [file.path];
  return [...own, ...noLongerPassing(project.suite, together)];
}
