import { z } from 'zod';
import { quoted, sections } from '../agent/quoting.js';
import { runAgent } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import { explain } from '../core/errors.js';
import { type Finding, isAtLeast, isSecret, worstFirst } from '../core/records/finding.js';
import type { Dropped, Skipped } from '../core/records/report.js';
import { findingScore } from '../core/records/score.js';
import { LISTING_LEGEND, promptsAround } from '../review/listing.js';
import { describeFinding, describeIntent, UNTRUSTED_NOTICE } from '../review/prompt.js';
import { languageOf } from '../syntax/languages.js';
import { briefTestWriter, topicOf } from './briefing.js';
import { type Lab, OutOfTime, unlessOutOfTime } from './lab.js';
import { type Reproduction, reproduce, type Suspicion } from './reproduce.js';
import { testFileOf } from './test-file.js';

const MAX_SUSPICIONS = 8;
const TRIES = 3;
const TESTABLE = new Set(['logic', 'security', 'performance']);

const testSchema = z.object({
  test: z.string().nullable().describe('The whole test file, or null if no test can show it.'),
});

const expectationSchema = z.object({
  reason: z.string().describe('One sentence.'),
  expectationIsRight: z.boolean(),
  failsAsPredicted: z.boolean(),
});

const JUDGE = sections(
  `A test was written to show a suspected bug, and it fails. A wrong test fails too, so judge the test. Its expectation is right only if its input is legal, and the code's names, docstrings, the author's description or plain sense demand what it expects. It fails as predicted only if the failure is the suspected one. If in doubt, say no.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

export interface Tested {
  readonly findings: Finding[];
  readonly dropped: Dropped[];
  readonly skipped: Skipped[];
}

/** Puts each serious suspicion to a test, which may prove it or refute it. */
export async function testSuspicions(
  lab: Lab,
  findings: readonly Finding[],
  session: AgentSession,
): Promise<Tested> {
  const suspicions = findings
    .toSorted(worstFirst)
    .flatMap((finding) => suspicionOf(lab, finding) ?? [])
    .slice(0, MAX_SUSPICIONS);

  const results = await Promise.all(
    findings.map(async (finding) => {
      const suspicion = suspicions.find((each) => each.finding === finding);
      if (!suspicion) return stands(finding);
      const result = await unlessOutOfTime(putToTest(lab, suspicion, session));
      return result instanceof OutOfTime ? untested(finding, explain(result)) : result;
    }),
  );
  return {
    findings: results.flatMap((result) => result.findings),
    dropped: results.flatMap((result) => result.dropped),
    skipped: results.flatMap((result) => result.skipped),
  };
}

function stands(finding: Finding): Tested {
  return { findings: [finding], dropped: [], skipped: [] };
}

function untested(finding: Finding, reason: string): Tested {
  return { ...stands(finding), skipped: [{ stage: 'prove', reason, incomplete: true }] };
}

function refuted(finding: Finding): Tested {
  // A rule's match is a fact, which one passing test does not undo.
  if (finding.evidence.kind !== 'reviewed') return stands(finding);
  const reason = 'The test that was written to show it passes.';
  return { findings: [], dropped: [{ finding, reason }], skipped: [] };
}

/** A scanner's finding needs a test only where the suite is not known to vouch for its fix. */
function suspicionOf(lab: Lab, finding: Finding): Suspicion | undefined {
  const file = lab.code.find(({ path }) => path === finding.path);
  const isSerious = isAtLeast(finding.severity, 'medium') && TESTABLE.has(finding.category);
  const isSettled = isSecret(finding) || finding.evidence.kind === 'proven';
  // In a language that we cannot parse, nothing would show that the test runs the suspected code.
  if (!file || !languageOf(file.path) || !isSerious || isSettled) return undefined;
  const missed = lab.suite.coverage.get(file.path)?.missed;
  const isUntested = missed?.includes(finding.line) ?? true;
  return finding.evidence.kind === 'reviewed' || isUntested ? { finding, file } : undefined;
}

async function putToTest(lab: Lab, suspicion: Suspicion, session: AgentSession): Promise<Tested> {
  const { finding, file } = suspicion;
  const path = lab.runner.newTestPath(topicOf(file.path, finding.definition), file.path);
  const request = sections(
    quoted('suspected-bug', describeFinding(finding)),
    'Write one test that expects the right behaviour: it must fail while this bug is there, and pass once it is mended.',
  );
  const attempts: Reproduction[] = [];

  const outcome = await runAgent(
    {
      name: 'test',
      ...(await briefTestWriter(
        lab,
        { file, places: [finding], request, testPath: path },
        session.redactor,
      )),
      reply: testSchema,
      maxOutputTokens: 1000,
      priority: 'reserved',
      maxTries: TRIES,
      async check({ test }) {
        if (!test) return undefined;
        const attempt = await reproduce(lab, suspicion, testFileOf(path, test));
        attempts.push(attempt);
        return 'objection' in attempt ? attempt.objection : undefined;
      },
    },
    session,
  );

  if (outcome.kind === 'failed') return untested(finding, outcome.reason);
  const last = attempts.at(-1);
  if (last?.kind === 'reproduced') return judgeExpectation(lab, suspicion, last, session);
  // A test that was rewritten until it passed refutes nothing.
  const hasFailed = attempts.some(({ kind }) => kind === 'inconclusive');
  return last?.kind === 'contradicted' && !hasFailed ? refuted(finding) : stands(finding);
}

async function judgeExpectation(
  lab: Lab,
  { finding, file }: Suspicion,
  { test, failure }: Extract<Reproduction, { kind: 'reproduced' }>,
  session: AgentSession,
): Promise<Tested> {
  const outcome = await runAgent(
    {
      name: 'test-judge',
      system: JUDGE,
      ...(await promptsAround(file, [finding], (listing) =>
        sections(
          describeIntent(lab.change),
          listing,
          quoted('suspected-bug', describeFinding(finding)),
          quoted('test', test.text),
          quoted('output', failure.output),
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
  if (!expectationIsRight || !failsAsPredicted) return stands(finding);

  const evidence = {
    kind: 'proven',
    test: test.text,
    testPath: test.path,
    output: failure.output,
  } as const;
  const score = findingScore(finding.severity, 'proven');
  return stands({ ...finding, score, evidence });
}
