import { z } from 'zod';
import { runAgent } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import { explain } from '../../core/errors.js';
import type { SourceFile } from '../../core/text/source.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { createTestFile } from './test-file.js';
import { buildTestPrompts, type TestSubject, testFileTopic } from './test-prompts.js';

/** Coverage has the lower priority, so that it never uses up the budget for a proof or a fix. */
const GOALS = {
  reproduce: { maxTries: 3, priority: 'reserved', nullIf: 'no test can show it' },
  cover: { maxTries: 2, priority: 'ordinary', nullIf: 'the lines cannot be tested' },
} as const;

interface TestTask<Result> extends TestSubject {
  /** The agent's name, under which its usage is reported. */
  readonly name: string;
  readonly goal: keyof typeof GOALS;
  /** The function or class under test, which becomes part of the test file's name. */
  readonly definition?: string;
  readonly maxOutputTokens: number;
  /** Runs a test. A result's `objection` is sent back to the model for another try. */
  check(test: SourceFile): Promise<Result>;
}

/**
 * Asks the model for a test file, checks it, and retries with the objection. Returns the result of
 * each check, and a `stopReason` if the model failed or the time ran out.
 */
export async function writeTest<Result extends { kind: string; objection?: string }>(
  project: TestedProject,
  task: TestTask<Result>,
  session: AgentSession,
): Promise<{ results: Result[]; stopReason?: string }> {
  const { name, file, definition, maxOutputTokens } = task;
  const { nullIf, ...limits } = GOALS[task.goal];
  const testPath = project.runner.newTestPath(testFileTopic(file.path, definition), file.path);
  const prompts = await buildTestPrompts(project, task, testPath);
  const reply = z.object({
    test: z.string().nullable().describe(`The whole test file, or null if ${nullIf}.`),
  });
  const results: Result[] = [];

  async function check({ test }: z.output<typeof reply>): Promise<string | undefined> {
    if (!test) return undefined;
    const result = await task.check(createTestFile(testPath, test));
    results.push(result);
    return result.objection;
  }

  const outcome = await catchOutOfTime(
    runAgent({ name, ...prompts, reply, maxOutputTokens, ...limits, check }, session),
  );
  if (outcome instanceof OutOfTime) return { results, stopReason: explain(outcome) };
  return { results, stopReason: outcome.kind === 'failed' ? outcome.reason : undefined };
}
