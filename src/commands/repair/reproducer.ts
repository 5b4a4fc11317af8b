import { z } from 'zod';
import { quoted, sections } from '../../agent/quoting.js';
import { runAgent } from '../../agent/run.js';
import type { AgentSession } from '../../agent/session.js';
import { explain } from '../../core/errors.js';
import type { ProvenEvidence } from '../../core/records/finding.js';
import type { Issue } from '../../core/records/issue.js';
import type { Target } from '../../gate/target.js';
import { briefTestWriter, topicOf } from '../../prove/briefing.js';
import { type Lab, OutOfTime, unlessOutOfTime } from '../../prove/lab.js';
import { type Reproduction, reproduce } from '../../prove/reproduce.js';
import { testFileOf } from '../../prove/test-file.js';
import { describeIssue } from './briefing.js';

const TRIES = 3;

const REQUEST =
  'Write one test that does what the issue does, and expects what its author expects. It must fail while this bug is there, and pass once it is mended.';
const IT_PASSES =
  'The test passes, so it does not show the bug. Keep closer to what the issue does and expects.';
const NOT_REPRODUCED =
  'The test that was written from the issue passes. The bug may be fixed already, or need more than the issue says.';
const FAILS_ELSEWHERE =
  'A test that runs the suspected code passes, and one that does not run it fails. The cause may lie elsewhere.';

const replySchema = z.object({
  test: z.string().nullable().describe('The whole test file, or null if no test can show it.'),
});

export type Showing =
  | { readonly kind: 'reproduced'; readonly evidence: ProvenEvidence }
  /** Every test that ran the suspected code passed. */
  | { readonly kind: 'contradicted'; readonly reason: string }
  | { readonly kind: 'unshown'; readonly reason: string }
  /** The model or the time budget gave out. */
  | { readonly kind: 'stopped'; readonly reason: string };

/** Has the issue written as a test, which must fail in the suspected code, three times of three. */
export async function reproduceIssue(
  lab: Lab,
  issue: Issue,
  target: Target,
  session: AgentSession,
): Promise<Showing> {
  const showing = await unlessOutOfTime(askForTest(lab, issue, target, session));
  return showing instanceof OutOfTime ? { kind: 'stopped', reason: explain(showing) } : showing;
}

async function askForTest(
  lab: Lab,
  issue: Issue,
  target: Target,
  session: AgentSession,
): Promise<Showing> {
  const { finding, file } = target;
  const testPath = lab.runner.newTestPath(topicOf(file.path, finding.definition), file.path);
  const request = sections(
    describeIssue(issue),
    quoted('suspected-cause', finding.message),
    REQUEST,
  );
  const assignment = { file, places: [finding], request, testPath };
  const attempts: Reproduction[] = [];

  const outcome = await runAgent(
    {
      name: 'reproducer',
      ...(await briefTestWriter(lab, assignment, session.redactor)),
      reply: replySchema,
      maxOutputTokens: 1200,
      priority: 'reserved',
      maxTries: TRIES,
      async check({ test }) {
        if (!test) return undefined;
        const attempt = await reproduce(lab, target, testFileOf(testPath, test));
        attempts.push(attempt);
        if (attempt.kind === 'reproduced') return undefined;
        return attempt.kind === 'contradicted' ? IT_PASSES : attempt.objection;
      },
    },
    session,
  );
  if (outcome.kind === 'failed') return { kind: 'stopped', reason: outcome.reason };

  const last = attempts.at(-1);
  if (last?.kind === 'reproduced') {
    const { test, failure } = last;
    const evidence = { kind: 'proven', test: test.text, testPath, output: failure.output } as const;
    return { kind: 'reproduced', evidence };
  }
  const hasPassed = attempts.some(({ kind }) => kind === 'contradicted');
  const hasFailed = attempts.some(({ kind }) => kind === 'inconclusive');
  if (hasPassed && !hasFailed) {
    const isElsewhere = attempts.some((each) => each.kind === 'unfit' && each.failsElsewhere);
    return { kind: 'contradicted', reason: isElsewhere ? FAILS_ELSEWHERE : NOT_REPRODUCED };
  }
  const reason = last
    ? 'No test that was written for the issue failed steadily in the suspected code.'
    : 'The model saw no way to show the issue in a test.';
  return { kind: 'unshown', reason };
}
