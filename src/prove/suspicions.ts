import { z } from 'zod';
import { runAgent } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import { explain } from '../core/errors.js';
import { type Finding, isAtLeast, isSecret, worstFirst } from '../core/finding.js';
import type { Dropped, Skipped } from '../core/report.js';
import { findingScore } from '../core/score.js';
import { LISTING_LEGEND, listAround } from '../review/listing.js';
import {
  describeFinding,
  describeIntent,
  quoted,
  sections,
  UNTRUSTED_NOTICE,
} from '../review/prompt.js';
import { briefWriter, TEST_WRITER, topicOf } from './briefing.js';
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

type Result =
  | { readonly kind: 'stands'; readonly finding: Finding }
  | { readonly kind: 'contradicted' }
  | { readonly kind: 'untested'; readonly reason: string };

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
  const results = new Map<Finding, Result | OutOfTime>();
  await Promise.all(
    suspicions.map(async (suspicion) => {
      results.set(suspicion.finding, await unlessOutOfTime(putToTest(lab, suspicion, session)));
    }),
  );

  const tested: Tested = { findings: [], dropped: [], skipped: [] };
  for (const finding of findings) {
    const outcome = results.get(finding) ?? { kind: 'stands', finding };
    const result: Result =
      outcome instanceof OutOfTime ? { kind: 'untested', reason: explain(outcome) } : outcome;
    if (result.kind === 'untested') {
      tested.skipped.push({ stage: 'prove', reason: result.reason, incomplete: true });
    }
    // A rule's match is a fact, which one passing test does not undo.
    if (result.kind === 'contradicted' && finding.evidence.kind === 'reviewed') {
      tested.dropped.push({ finding, reason: 'The test that was written to show it passes.' });
    } else {
      tested.findings.push(result.kind === 'stands' ? result.finding : finding);
    }
  }
  return tested;
}

/** A scanner's finding needs a test only where the suite could not vouch for its fix. */
function suspicionOf(lab: Lab, finding: Finding): Suspicion | undefined {
  const file = lab.code.find(({ path }) => path === finding.path);
  const isSerious = isAtLeast(finding.severity, 'medium') && TESTABLE.has(finding.category);
  if (!file || !isSerious || isSecret(finding) || finding.evidence.kind === 'proven')
    return undefined;
  const isUntested = lab.suite.coverage.get(file.path)?.missed.includes(finding.line);
  return finding.evidence.kind === 'reviewed' || isUntested ? { finding, file } : undefined;
}

async function putToTest(lab: Lab, suspicion: Suspicion, session: AgentSession): Promise<Result> {
  const { finding, file } = suspicion;
  const path = lab.runner.newTestPath(topicOf(file.path, finding.definition));
  let reproduction: Reproduction | undefined;

  const outcome = await runAgent(
    {
      name: 'test',
      system: TEST_WRITER,
      prompt: sections(
        await briefWriter(lab, file, [finding]),
        quoted('suspected-bug', describeFinding(finding)),
        'Write one test that expects the right behaviour: it must fail while this bug is there, and pass once it is mended.',
      ),
      reply: testSchema,
      maxOutputTokens: 1000,
      priority: 'reserved',
      maxTries: TRIES,
      async check({ test }) {
        reproduction = test ? await reproduce(lab, suspicion, testFileOf(path, test)) : undefined;
        return reproduction?.kind === 'unfit' ? reproduction.objection : undefined;
      },
    },
    session,
  );

  if (outcome.kind === 'failed') return { kind: 'untested', reason: outcome.reason };
  if (reproduction?.kind === 'contradicted') return reproduction;
  if (reproduction?.kind !== 'reproduced') return { kind: 'stands', finding };
  return judgeExpectation(lab, suspicion, reproduction, session);
}

async function judgeExpectation(
  lab: Lab,
  { finding, file }: Suspicion,
  { test, failure }: Extract<Reproduction, { kind: 'reproduced' }>,
  session: AgentSession,
): Promise<Result> {
  const outcome = await runAgent(
    {
      name: 'test-judge',
      system: JUDGE,
      prompt: sections(
        describeIntent(lab.change),
        await listAround(file, finding),
        quoted('suspected-bug', describeFinding(finding)),
        quoted('test', test.text),
        quoted('output', failure.output),
      ),
      reply: expectationSchema,
      maxOutputTokens: 300,
      priority: 'reserved',
    },
    session,
  );
  if (outcome.kind === 'failed') return { kind: 'untested', reason: outcome.reason };
  const { expectationIsRight, failsAsPredicted } = outcome.reply;
  if (!expectationIsRight || !failsAsPredicted) return { kind: 'stands', finding };

  const evidence = {
    kind: 'proven',
    test: test.text,
    testPath: test.path,
    output: failure.output,
  } as const;
  const score = findingScore(finding.severity, 'proven');
  return { kind: 'stands', finding: { ...finding, score, evidence } };
}
