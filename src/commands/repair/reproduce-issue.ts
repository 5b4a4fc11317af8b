import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import {
  checkReproduction,
  type Reproduction,
} from '../../prove/test-writing/check-reproduction.js';
import { writeTest } from '../../prove/test-writing/write-test.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { describeIssue } from './issue-prompt.js';
import type { DiagnosedIssue } from './issue-targets.js';

const REQUEST =
  'Write one test that does what the issue does, and expects what its author expects. It must fail while this bug is there, and pass once it is fixed.';
const TEST_PASSES =
  'The test passes, so it does not show the bug. Keep closer to what the issue does and expects.';
const NOT_REPRODUCED =
  'The test that was written from the issue passes. The bug may be fixed already, or need more than the issue says.';
const FAILS_ELSEWHERE =
  'A test that runs the suspected code passes, and one that does not run it fails. The cause may lie elsewhere.';

export type IssueReproduction =
  | Extract<Reproduction, { kind: 'reproduced' }>
  /** Every test that ran the suspected code passed. */
  | { readonly kind: 'contradicted'; readonly reason: string }
  | { readonly kind: 'not-reproduced'; readonly reason: string }
  /** The model failed, or the time ran out. */
  | { readonly kind: 'stopped'; readonly reason: string };

/** Has a model write the issue as a test, which must fail in the suspected code on every run. */
export async function reproduceIssue(
  project: TestedProject,
  { issue, targets: [target], access, session }: DiagnosedIssue,
): Promise<IssueReproduction> {
  const { finding, file } = target;
  const { results, stopReason } = await writeTest<Reproduction>(
    project,
    {
      name: 'reproducer',
      goal: 'reproduce',
      access,
      file,
      places: [finding],
      definition: finding.definition,
      request: joinSections(
        describeIssue(issue),
        quoteUntrusted('suspected-cause', finding.message),
        REQUEST,
      ),
      maxOutputTokens: 1200,
      async check(test) {
        const result = await checkReproduction(project, target, test, access);
        return result.kind === 'contradicted' ? { ...result, objection: TEST_PASSES } : result;
      },
    },
    session,
  );
  if (stopReason) return { kind: 'stopped', reason: stopReason };

  const last = results.at(-1);
  if (last?.kind === 'reproduced') return last;
  const hasPassed = results.some(({ kind }) => kind === 'contradicted');
  const hasFailed = results.some(({ kind }) => kind === 'inconclusive');
  if (hasPassed && !hasFailed) {
    const isElsewhere = results.some((each) => each.kind === 'unusable' && each.failsElsewhere);
    return { kind: 'contradicted', reason: isElsewhere ? FAILS_ELSEWHERE : NOT_REPRODUCED };
  }
  const reason = last
    ? 'No test that was written for the issue failed consistently in the suspected code.'
    : 'The model saw no way to show the issue in a test.';
  return { kind: 'not-reproduced', reason };
}
