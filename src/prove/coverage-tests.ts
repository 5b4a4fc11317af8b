import { z } from 'zod';
import { runAgent } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import { explain } from '../core/errors.js';
import { addedRanges, type ChangedFile, touchesChange } from '../core/records/change.js';
import { type Finding, isAtLeast, isSecret } from '../core/records/finding.js';
import type { GeneratedTest, Skipped } from '../core/records/report.js';
import { joinRanges, linesOf } from '../core/text/lines.js';
import { definitionAt, isInFunctionBody, outline } from '../syntax/outline.js';
import { briefTestWriter, topicOf } from './briefing.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { missedBySuite } from './reach.js';
import { testFileOf } from './test-file.js';
import { type Gap, type Vetting, vetTests } from './vet.js';

const MAX_FILES = 5;
const MAX_RANGES = 12;
const TRIES = 2;

const testsSchema = z.object({
  test: z
    .string()
    .nullable()
    .describe('The whole test file, or null if the lines cannot be tested.'),
});

export interface CoverageTests {
  readonly tests: GeneratedTest[];
  readonly skipped: Skipped[];
}

/** Writes tests for the changed lines that the suite never runs. */
export async function writeCoverageTests(
  lab: Lab,
  findings: readonly Finding[],
  context: { readonly session: AgentSession; readonly flaky: readonly string[] },
): Promise<CoverageTests> {
  const buggy = await buggyLines(lab, findings);
  const candidates = await Promise.all(lab.code.map((file) => gapIn(lab, file, buggy)));
  const measured = candidates.filter(({ file }) => lab.suite.coverage.has(file.path));
  const unmeasured = candidates.filter((gap) => !measured.includes(gap));
  const gaps = [...measured, ...(await missedBySuite(lab, unmeasured, context.flaky))]
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => b.lines.length - a.lines.length)
    .slice(0, MAX_FILES);

  const results = await Promise.all(gaps.map((gap) => unlessOutOfTime(fill(lab, gap, context))));
  const written = results.map((each) => (each instanceof OutOfTime ? gaveUp(explain(each)) : each));
  return {
    tests: written.flatMap(({ tests }) => tests),
    skipped: written.flatMap(({ skipped }) => skipped),
  };
}

function gaveUp(reason: string): CoverageTests {
  return { tests: [], skipped: [{ stage: 'prove', reason, incomplete: true }] };
}

/** A passing test that runs a function with a reported bug may be asserting the bug. */
async function buggyLines(lab: Lab, findings: readonly Finding[]): Promise<Gap['buggy']> {
  const bugs = findings.filter(isBug);
  const buggy = new Map<string, Set<number>>();
  for (const { path, head } of lab.code) {
    const shape = await outline(head);
    const ranges = bugs
      .filter((bug) => bug.path === path)
      .flatMap((bug) => {
        const definition = definitionAt(shape, bug.line);
        if (definition?.kind === 'function') return definition.body;
        // Every test runs a module's top level, and a mild fault there must not bar them all.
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

/** With no coverage, any changed line may be one that the suite misses. */
async function gapIn(lab: Lab, file: ChangedFile, buggy: Gap['buggy']): Promise<Gap> {
  const shape = await outline(file.head);
  const missed = lab.suite.coverage.get(file.path)?.missed ?? addedRanges(file).flatMap(linesOf);
  const lines = missed
    .filter((line) => touchesChange(file, { line, endLine: line }))
    .filter((line) => isInFunctionBody(shape, line) && !definitionAt(shape, line)?.isStub)
    .filter((line) => !buggy.get(file.path)?.has(line));
  return { file, lines, buggy };
}

async function fill(
  lab: Lab,
  gap: Gap,
  { session, flaky }: { readonly session: AgentSession; readonly flaky: readonly string[] },
): Promise<CoverageTests> {
  const path = lab.runner.newTestPath(topicOf(gap.file.path), gap.file.path);
  const ranges = joinRanges(gap.lines.map((line) => ({ line, endLine: line }))).slice(
    0,
    MAX_RANGES,
  );
  const wanted = ranges.map(({ line, endLine }) =>
    line === endLine ? line : `${line}-${endLine}`,
  );
  const request = `No test runs these lines: ${wanted.join(', ')}. Write at most six tests that do, with their edges, boundaries and errors.`;
  let vetting: Vetting | undefined;

  const outcome = await runAgent(
    {
      name: 'coverage',
      ...(await briefTestWriter(
        lab,
        { file: gap.file, places: ranges, request, testPath: path },
        session.redactor,
      )),
      reply: testsSchema,
      maxOutputTokens: 1800,
      maxTries: TRIES,
      async check({ test }) {
        vetting = test ? await vetTests(lab, testFileOf(path, test), gap, flaky) : undefined;
        return vetting?.kind === 'unfit' ? vetting.objection : undefined;
      },
    },
    session,
  );
  if (outcome.kind === 'failed') return gaveUp(outcome.reason);
  return { tests: vetting?.kind === 'kept' ? [vetting.test] : [], skipped: [] };
}
