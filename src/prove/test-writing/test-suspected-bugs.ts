import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { runAgent } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import {
  type Finding,
  isAtLeast,
  isSecret,
  type ProvenEvidence,
  worstFirst,
} from '../../core/records/finding.js';
import type { DroppedFinding, Skipped } from '../../core/records/report.js';
import { findingScore } from '../../core/records/score.js';
import { LISTING_LEGEND, promptsAround } from '../../review/prompt/code-listing.js';
import {
  describeFinding,
  describeIntent,
  UNTRUSTED_NOTICE,
} from '../../review/prompt/shared-sections.js';
import { languageOf } from '../../syntax/languages.js';
import type { TestedProject } from '../tested-project.js';
import { checkReproduction, type SuspectedBug } from './check-reproduction.js';
import { writeTest } from './write-test.js';

const MAX_TESTED_FINDINGS = 8;
const TESTABLE_CATEGORIES = new Set(['logic', 'security', 'performance']);

const expectationSchema = z.object({
  reason: z.string().describe('One sentence.'),
  expectationIsRight: z.boolean(),
  failsAsPredicted: z.boolean(),
});

const JUDGE_PROMPT = joinSections(
  `A test was written to show a suspected bug, and it fails. A wrong test fails too, so judge the test. Its expectation is right only if its input is legal, and the code's names, docstrings, the author's description or plain sense demand what it expects. It fails as predicted only if the failure is the suspected one. If in doubt, say no.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

interface TestedFindings {
  readonly findings: Finding[];
  readonly dropped: DroppedFinding[];
  readonly skipped: Skipped[];
}

/** Has a model write a test for each serious finding, which may prove or refute the finding. */
export async function testSuspectedBugs(
  project: TestedProject,
  findings: readonly Finding[],
  session: AgentSession,
): Promise<TestedFindings> {
  const bugs = findings
    .toSorted(worstFirst)
    .flatMap((finding) => asTestableBug(project, finding) ?? [])
    .slice(0, MAX_TESTED_FINDINGS);

  const results = await Promise.all(
    findings.map(async (finding) => {
      const bug = bugs.find((each) => each.finding === finding);
      return bug ? testFinding(project, bug, session) : kept(finding);
    }),
  );
  return {
    findings: results.flatMap((result) => result.findings),
    dropped: results.flatMap((result) => result.dropped),
    skipped: results.flatMap((result) => result.skipped),
  };
}

function kept(finding: Finding): TestedFindings {
  return { findings: [finding], dropped: [], skipped: [] };
}

function untested(finding: Finding, reason: string): TestedFindings {
  return { ...kept(finding), skipped: [{ stage: 'prove', reason, incomplete: true }] };
}

function refuted(finding: Finding): TestedFindings {
  // A scanner's match is a fact, so one passing test does not refute it.
  if (finding.evidence.kind !== 'reviewed') return kept(finding);
  const reason = 'The test that was written to show it passes.';
  return { findings: [], dropped: [{ finding, reason }], skipped: [] };
}

/** A scanner's finding needs a test only if the suite is not known to run its line. */
function asTestableBug(project: TestedProject, finding: Finding): SuspectedBug | undefined {
  const file = project.code.find(({ path }) => path === finding.path);
  const isSerious =
    isAtLeast(finding.severity, 'medium') && TESTABLE_CATEGORIES.has(finding.category);
  const isSettled = isSecret(finding) || finding.evidence.kind === 'proven';
  // In a language that we cannot parse, nothing would show that the test runs the suspected code.
  if (!file || !languageOf(file.path) || !isSerious || isSettled) return undefined;
  const missed = project.suite.coverage.get(file.path)?.missed;
  const isUntested = missed?.includes(finding.line) ?? true;
  return finding.evidence.kind === 'reviewed' || isUntested ? { finding, file } : undefined;
}

async function testFinding(
  project: TestedProject,
  bug: SuspectedBug,
  session: AgentSession,
): Promise<TestedFindings> {
  const { finding, file } = bug;
  const { results, stopReason } = await writeTest(
    project,
    {
      name: 'test',
      goal: 'reproduce',
      file,
      places: [finding],
      definition: finding.definition,
      request: joinSections(
        quoteUntrusted('suspected-bug', describeFinding(finding)),
        'Write one test that expects the right behaviour: it must fail while this bug is there, and pass once it is fixed.',
      ),
      maxOutputTokens: 1000,
      check: (test) => checkReproduction(project, bug, test),
    },
    session,
  );
  if (stopReason) return untested(finding, stopReason);
  const last = results.at(-1);
  if (last?.kind === 'reproduced') return judgeExpectation(project, bug, last.evidence, session);
  // A test that was rewritten until it passed refutes nothing.
  const hasFailed = results.some(({ kind }) => kind === 'inconclusive');
  return last?.kind === 'contradicted' && !hasFailed ? refuted(finding) : kept(finding);
}

async function judgeExpectation(
  project: TestedProject,
  { finding, file }: SuspectedBug,
  evidence: ProvenEvidence,
  session: AgentSession,
): Promise<TestedFindings> {
  const outcome = await runAgent(
    {
      name: 'test-judge',
      system: JUDGE_PROMPT,
      ...(await promptsAround(file, [finding], (listing) =>
        joinSections(
          describeIntent(project.change),
          listing,
          quoteUntrusted('suspected-bug', describeFinding(finding)),
          quoteUntrusted('test', evidence.test),
          quoteUntrusted('output', evidence.output),
        ),
      )),
      reply: expectationSchema,
      maxOutputTokens: 300,
      priority: 'reserved',
    },
    session,
  );
  if (outcome.kind === 'failed') return untested(finding, outcome.reason);
  const { expectationIsRight, failsAsPredicted } = outcome.reply;
  if (!expectationIsRight || !failsAsPredicted) return kept(finding);
  return kept({ ...finding, score: findingScore(finding.severity, 'proven'), evidence });
}
