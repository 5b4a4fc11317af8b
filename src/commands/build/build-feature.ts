import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { AgentSession } from '../../agent/session.js';
import { usageError } from '../../core/errors.js';
import { MODEL_KEY_NAMES, type ModelTool } from '../../core/ports/model.js';
import type { Plan } from '../../core/records/build.js';
import type { Issue } from '../../core/records/issue.js';
import type { Patch } from '../../core/records/patch.js';
import type { Rehearsal } from '../../core/records/rehearsal.js';
import type { Report } from '../../core/records/report.js';
import { splitLines } from '../../core/text/lines.js';
import { rejected } from '../../gate/refusal.js';
import { type GateVerdict, verify } from '../../gate/verify.js';
import type { Job } from '../../pipeline/job.js';
import { createFixContext } from '../../pipeline/stages/fix-context.js';
import { lookupOptionsFor } from '../../pipeline/stages/model-review.js';
import { filterPackages, rehearseAgainstBase } from '../../pipeline/stages/rehearse-change.js';
import { planTests } from '../../pipeline/testing/plan-tests.js';
import { type TestResults, withTestResults } from '../../pipeline/testing/test-projects.js';
import { quoteExampleTest, testFileTopic } from '../../prove/test-writing/test-prompts.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { languageOf } from '../../syntax/languages.js';
import { buildCodeIndex, narrowToFiles } from '../repair/attempt-repair.js';
import { createExplorerTools } from '../repair/explorer-tools.js';
import { listPlaces } from '../repair/issue-prompt.js';
import { type BuildResults, createBuildReport, createPlanReport } from './build-report.js';
import { planFeature } from './plan-files.js';
import { writeCode } from './write-code.js';

/** The most lines to show of each file. The model can look up the rest. */
const MAX_LISTED_LINES = 400;

interface FeatureRequest {
  readonly request: Issue;
  readonly plan: Plan;
  readonly tools: readonly ModelTool[];
  readonly session: AgentSession;
}

/** Plans, writes and verifies a feature of an existing project. It publishes nothing. */
export async function buildFeature(job: Job, request: Issue): Promise<Report> {
  const { change, session, stopwatch } = job;
  if (!session) {
    throw usageError({
      code: 'key-missing',
      message: 'There is no model, and only a model can add a feature to a project.',
      remedy: `Set ${MODEL_KEY_NAMES}. A starter needs none: \`codecraft build PROMPT -o FOLDER\`.`,
    });
  }
  const index = await buildCodeIndex(job);
  const tools = createExplorerTools(index, lookupOptionsFor(job));
  const planResult = await stopwatch.time('plan', () =>
    planFeature(request, { change, index, tools }, session),
  );
  if (planResult.kind !== 'planned' || job.command === 'plan')
    return createPlanReport(job, planResult);

  const { plan } = planResult;
  const narrowed = await narrowToFiles(job, plan.files);
  return withTestResults(narrowed, await planTests(narrowed), async (underTest) => {
    const testing = await underTest;
    const results = await stopwatch.time('build', () =>
      writeFeature(narrowed, testing, { request, plan, tools, session }),
    );
    return createBuildReport(job, { ...results, plan, testing });
  });
}

async function writeFeature(
  job: Job,
  testing: TestResults,
  { request, plan, tools, session }: FeatureRequest,
): Promise<Omit<BuildResults, 'plan'>> {
  const { projects, gate: context } = createFixContext(job, testing);
  const main = plan.files.find(({ path }) => languageOf(path))?.path ?? '';
  const project = projects.find((each) => each.owns(main) && each.runner.vouchesFor(main));
  if (!project) {
    const verdict = rejected(`No test can run on ${main} here, so no code was written.`);
    return { code: { attempts: [], patch: [], verdict } };
  }

  const gate = { ...context, project };
  const testPath = project.runner.newTestPath(testFileTopic(main), main);
  let rehearsal: Rehearsal | undefined;

  /** A verified feature is still rejected if it breaks the release of the project's package. */
  async function verifyDraft(patch: Patch): Promise<GateVerdict> {
    rehearsal = undefined;
    const verdict = await verify({ kind: 'feature', gate, plan, patch, testPath });
    const own = testing.byProject
      .filter((each) => each.testedProject === project)
      .map((each) => each.project);
    const [packaged] = await filterPackages(job.change.head, own);
    if (verdict.kind !== 'verified' || !packaged) return verdict;

    const head = await job.change.head.withPatch(patch);
    const subject = { head, project: packaged, projects: testing.projects };
    const { broken, ...rehearsed } = await rehearseAgainstBase(job, job.change.head, subject);
    rehearsal = rehearsed.rehearsal;
    return broken ? rejected(`With it, the release fails. ${broken.summary}`, broken.log) : verdict;
  }

  const test = { path: testPath, purpose: 'Tests of the feature, which fail without it.' };
  const code = await writeCode(
    {
      request,
      plan: { ...plan, files: [...plan.files, test] },
      existing: job.change.files.map(({ head }) => head),
      background: await describeProject(job, project, main, testPath),
      tools,
      verifyDraft,
    },
    session,
  );
  return { code, rehearsal };
}

async function describeProject(
  { change }: Job,
  project: TestedProject,
  main: string,
  testPath: string,
): Promise<string> {
  const places = change.files.map(({ path, head }) => ({
    path,
    line: 1,
    endLine: splitLines(head.text).length,
  }));
  const { language, framework, conventions } = project.runner.styleOf(testPath, main);
  return joinSections(
    await listPlaces(places, { change, maxLines: MAX_LISTED_LINES }),
    `The tests are in ${language}, for ${framework}.`,
    quoteUntrusted('conventions', conventions),
    await quoteExampleTest(project, main),
  );
}
