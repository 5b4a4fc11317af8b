import { z } from 'zod';
import { type AgentTask, runAgent } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import { explain } from '../../core/errors.js';
import type { ToolResult } from '../../core/ports/model.js';
import type { SourceFile } from '../../core/text/source.js';
import { withBackground } from '../../review/prompt/background.js';
import type { CodeAccess } from '../../review/tools/code-access.js';
import { createReadingTools } from '../../review/tools/reading-tools.js';
import { createRunTool } from '../run-tool.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { listFixtures } from './list-fixtures.js';
import { createTestFile } from './test-file.js';
import { buildTestPrompts, type TestSubject, testFileTopic } from './test-prompts.js';

/** Coverage has the lower priority, so that it never uses up the budget for a proof or a fix. */
const GOALS = {
  reproduce: { maxTries: 3, maxSteps: 10, priority: 'reserved', nullIf: 'no test can show it' },
  cover: { maxTries: 2, maxSteps: 2, priority: 'ordinary', nullIf: 'the lines cannot be tested' },
} as const;

const PREFERRED_OUTPUT_TOKENS = 4000;
/** The rest of the budget is for judging the tests and fixing the bugs. */
const TOKEN_SHARE = 0.5;

const promiseSchema = z
  .string()
  .nullish()
  .describe(
    'Only if the test fails on the base too: the exact words of the description, a linked issue or the new docs that promise what it expects.',
  );

interface TestReply {
  readonly test: string | null;
  readonly promise?: string | null;
}

interface TestTask<Result> extends TestSubject {
  /** The agent's name, under which its usage is reported. */
  readonly name: string;
  readonly goal: keyof typeof GOALS;
  /** The function or class under test, which becomes part of the test file's name. */
  readonly definition?: string;
  readonly maxOutputTokens: number;
  readonly access: CodeAccess;
  /** What the reviewer who suspects the bug read and ran. */
  readonly toolResults?: readonly ToolResult[];
  /** How many such tasks run at once, and so share the budget. */
  readonly tasksAtOnce?: number;
  /**
   * Runs a test. A result's `objection` is sent back to the model for another try. `promise` is
   * what the model says that the description promises.
   */
  check(test: SourceFile, promise?: string): Promise<Result>;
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
  const { name, file, definition, maxOutputTokens, access, toolResults, tasksAtOnce = 1 } = task;
  const { nullIf, ...limits } = GOALS[task.goal];
  const testPath = project.runner.newTestPath(testFileTopic(file.path, definition), file.path);
  const prompts = await buildTestPrompts(project, task, testPath);
  const answer = z.object({
    test: z.string().nullable().describe(`The whole test file, or null if ${nullIf}.`),
  });
  const { change } = project;
  const mayCitePromise = task.goal === 'reproduce' && change.base && change.intent;
  const results: Result[] = [];

  async function check({ test, promise }: TestReply): Promise<string | undefined> {
    if (!test) return undefined;
    const result = await task.check(createTestFile(testPath, test), promise ?? undefined);
    results.push(result);
    return result.objection && access.filterOutput(result.objection);
  }

  const agentTask: AgentTask<TestReply> = {
    name,
    ...prompts,
    ...limits,
    reply: mayCitePromise ? answer.extend({ promise: promiseSchema }) : answer,
    maxOutputTokens,
    preferredOutputTokens: PREFERRED_OUTPUT_TOKENS,
    tools: [
      ...createReadingTools(access),
      createRunTool({ projects: [project], access, priority: limits.priority, testPath }),
    ],
    tokenShare: TOKEN_SHARE / tasksAtOnce,
    check,
  };
  const background = {
    change,
    places: task.places.map((range) => ({ file, range })),
    toolResults,
    sections: await listFixtures(project, access, file.path, testPath),
  };
  const outcome = await catchOutOfTime(
    runAgent(await withBackground(agentTask, background, session), session),
  );
  if (outcome instanceof OutOfTime) return { results, stopReason: explain(outcome) };
  return { results, stopReason: outcome.kind === 'failed' ? outcome.reason : undefined };
}
