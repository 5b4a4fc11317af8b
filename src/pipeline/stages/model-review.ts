import { setTimeout as sleep } from 'node:timers/promises';
import type { BudgetPriority } from '../../agent/budget.js';
import type { AgentSession } from '../../agent/session.js';
import { withReusedResults } from '../../agent/tools.js';
import type { ModelTool } from '../../core/ports/model.js';
import type { FindingDraft } from '../../core/records/finding.js';
import type { ChangeDescription } from '../../core/records/overview.js';
import type { Skipped } from '../../core/records/report.js';
import { createRunTool } from '../../prove/run-tool.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { askReviewers } from '../../review/ask-reviewers.js';
import { type Judgement, judgeClaims } from '../../review/claims/judge-claims.js';
import { describeChange } from '../../review/describe-change.js';
import { isMechanical } from '../../review/is-mechanical.js';
import { readGuidance } from '../../review/prompt/maintainer-guidance.js';
import type { ReviewContext } from '../../review/reviewer-task.js';
import { createReadingTools } from '../../review/tools/reading-tools.js';
import { codeAccessOf, type Job } from '../job.js';
import { pathsToReview } from '../previous-runs/incremental-review.js';
import { trustedSnapshot } from '../setup/repository-policy.js';
import { NO_TEST_RESULTS, type TestResults } from '../testing/test-projects.js';
import type { RunningScan } from './scan.js';

/** The reviewers wait this share of the time for the tests, and then go on without them. */
const WAIT_SHARE = 0.5;

/** With fewer tokens left, they are all kept for proving and fixing. */
const MIN_TOKENS_TO_DESCRIBE = 50_000;

export interface ModelReview extends Judgement {
  readonly description?: ChangeDescription;
}

/** Runs the model reviewers and then the judge. Only the judge waits for the whole scan. */
export async function runModelReview(
  job: Job,
  session: AgentSession,
  scanning: RunningScan,
  runningTests: TestResults | Promise<TestResults>,
): Promise<ModelReview> {
  const { change, stopwatch } = job;
  const pathsDue = pathsToReview(job);
  const files = change.files.filter(({ path }) => pathsDue?.has(path) ?? true);
  const isQuick = !session.isDepthChosen && (await isMechanical(change.whole ?? change));
  const config = isQuick ? { ...job.config, depth: 'quick' as const } : job.config;
  const tested = isQuick
    ? NO_TEST_RESULTS
    : await waitForTests(runningTests, WAIT_SHARE * job.budget.remainingMs());
  const projects = tested.byProject.flatMap(({ testedProject }) => testedProject ?? []);
  const allKnown = async () => [...(await scanning.results).findings, ...tested.findings];
  const known = await (tested.byProject.length > 0 ? allKnown() : scanning.firstFindings());
  const input: ReviewContext = {
    ...(await createReviewContext(job, session, known)),
    change: { ...change, files },
    differences: tested.behaviourChanges,
    tools: config.depth === 'quick' ? [] : createTools(job, projects, 'ordinary'),
  };

  const answers = await stopwatch.time('review', () => askReviewers(config, input));
  // A reviewer that was combined or failed shows that the provider has no calls to spare.
  const hasSpareCall = config.depth === 'full' && answers.skipped.length === 0;
  const earlier = job.previous?.state?.description;
  const context = { ...input, known: await allKnown() };
  const [judgement, description] = await stopwatch.time('judge', () =>
    Promise.all([
      judgeClaims(answers.claims, context),
      files.length > 0 && hasSpareCall && wantsDescription(job)
        ? describeChange(
            context.access,
            session,
            earlier && pathsDue ? { description: earlier, changedSince: pathsDue } : undefined,
          )
        : undefined,
    ]),
  );
  return {
    description: files.length === 0 ? earlier : description,
    upheld: judgement.upheld,
    dropped: [...answers.dropped, ...judgement.dropped],
    skipped: [...answers.skipped, ...judgement.skipped, ...noteUnreadFiles(job, files.length)],
  };
}

function wantsDescription({ change: { base, files, whole }, budget, config }: Job): boolean {
  // Of several shards, the one with the first file speaks for all.
  const isFirst = !whole || files[0] === whole.files[0];
  const isAffordable = budget.remainingTokens() >= MIN_TOKENS_TO_DESCRIBE;
  return base !== undefined && config.agents.includes('documentation') && isFirst && isAffordable;
}

export async function createReviewContext(
  job: Job,
  session: AgentSession,
  known: readonly FindingDraft[],
): Promise<ReviewContext> {
  const { change, config, previous } = job;
  return {
    change,
    known,
    differences: [],
    access: codeAccessOf(job),
    session,
    guidance: await readGuidance({
      requestLimit: session.candidates[0]?.requestLimit,
      trusted: trustedSnapshot(change),
      customPrompt: config['custom-prompt'],
      instructions: config.instructions,
      memory: previous?.memory ?? [],
    }),
    tools: createTools(job, [], 'ordinary'),
  };
}

/** Reviewers and judges run code only in an installed, isolated project, so never for `review`. */
export function createTools(
  job: Job,
  projects: readonly TestedProject[],
  priority: BudgetPriority,
): ModelTool[] {
  const access = codeAccessOf(job);
  const [first, ...others] = projects.filter(({ isIsolated }) => isIsolated);
  const run = first && createRunTool({ projects: [first, ...others], access, priority });
  return [...createReadingTools(access), ...(run ? [run] : [])].map(withReusedResults);
}

async function waitForTests(
  running: TestResults | Promise<TestResults>,
  milliseconds: number,
): Promise<TestResults> {
  const timer = new AbortController();
  try {
    return await Promise.race([
      running,
      sleep(milliseconds, NO_TEST_RESULTS, { signal: timer.signal }),
    ]);
  } finally {
    timer.abort();
  }
}

function noteUnreadFiles({ change, previous }: Job, read: number): Skipped[] {
  if (read === change.files.length) return [];
  const since = previous?.state?.commit.slice(0, 7);
  const reason = `The models read only the files that changed since ${since}. Earlier findings in the others still count.`;
  return [{ stage: 'review', reason, incomplete: false }];
}
