import { z } from 'zod';
import { runAgent } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import { type ChangedFile, touchesChange } from '../core/change.js';
import { explain } from '../core/errors.js';
import { type Finding, isAtLeast, isSecret } from '../core/finding.js';
import { joinRanges, linesOf } from '../core/lines.js';
import type { GeneratedTest, Skipped } from '../core/report.js';
import { sections } from '../review/prompt.js';
import { definitionAt, isInFunctionBody, outline } from '../syntax/outline.js';
import { briefWriter, TEST_WRITER, topicOf } from './briefing.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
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
  const gaps = (await Promise.all(lab.code.map((file) => gapIn(lab, file, buggy))))
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => b.lines.length - a.lines.length)
    .slice(0, MAX_FILES);

  const written: CoverageTests = { tests: [], skipped: [] };
  const results = await Promise.all(gaps.map((gap) => unlessOutOfTime(fill(lab, gap, context))));
  for (const result of results) {
    if (result instanceof OutOfTime || typeof result === 'string') {
      written.skipped.push({ stage: 'prove', reason: explain(result), incomplete: true });
    } else if (result) {
      written.tests.push(result);
    }
  }
  return written;
}

/** A passing test that runs a function with a reported bug may be asserting the bug. */
async function buggyLines(lab: Lab, findings: readonly Finding[]): Promise<Gap['buggy']> {
  const bugs = findings.filter(
    (finding) =>
      isAtLeast(finding.severity, 'medium') &&
      ['logic', 'security'].includes(finding.category) &&
      !isSecret(finding),
  );
  const buggy = new Map<string, Set<number>>();
  for (const { path, head } of lab.code) {
    const shape = await outline(head);
    const ranges = bugs
      .filter((bug) => bug.path === path)
      .map((bug) => {
        const definition = definitionAt(shape, bug.line);
        return definition?.kind === 'function' ? definition.body : bug;
      });
    buggy.set(path, new Set(ranges.flatMap(linesOf)));
  }
  return buggy;
}

async function gapIn(lab: Lab, file: ChangedFile, buggy: Gap['buggy']): Promise<Gap> {
  const shape = await outline(file.head);
  const lines = (lab.suite.coverage.get(file.path)?.missed ?? [])
    .filter((line) => touchesChange(file, { line, endLine: line }))
    .filter((line) => isInFunctionBody(shape, line) && !definitionAt(shape, line)?.isStub)
    .filter((line) => !buggy.get(file.path)?.has(line));
  return { file, lines, buggy };
}

/** The tests worth keeping, if any, or why the model could not be asked. */
async function fill(
  lab: Lab,
  gap: Gap,
  { session, flaky }: { readonly session: AgentSession; readonly flaky: readonly string[] },
): Promise<GeneratedTest | string | undefined> {
  const path = lab.runner.newTestPath(topicOf(gap.file.path));
  const ranges = joinRanges(gap.lines.map((line) => ({ line, endLine: line }))).slice(
    0,
    MAX_RANGES,
  );
  const wanted = ranges.map(({ line, endLine }) =>
    line === endLine ? line : `${line}-${endLine}`,
  );
  let vetting: Vetting | undefined;

  const outcome = await runAgent(
    {
      name: 'coverage',
      system: TEST_WRITER,
      prompt: sections(
        await briefWriter(lab, gap.file, ranges),
        `No test runs these lines: ${wanted.join(', ')}. Write at most six tests that do, with their edges, boundaries and errors.`,
      ),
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
  if (outcome.kind === 'failed') return outcome.reason;
  return vetting?.kind === 'kept' ? vetting.test : undefined;
}
