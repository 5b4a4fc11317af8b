import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { usageError } from '../../core/errors.js';
import { MODEL_KEY_NAMES } from '../../core/ports/model.js';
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
import { filterPackages, rehearseAgainstBase } from '../../pipeline/stages/rehearse-change.js';
import { type TestResults, withTestResultsForFiles } from '../../pipeline/testing/test-projects.js';
import { quoteExampleTest, testFileTopic } from '../../prove/test-writing/test-prompts.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { languageOf } from '../../syntax/languages.js';
import { createIssueContext, type IssueContext } from '../repair/issue-context.js';
import { listPlaces } from '../repair/issue-prompt.js';
import { type BuildResults, createBuildReport, createPlanReport } from './build-report.js';
import { planFeature } from './plan-files.js';
import { writeCode } from './write-code.js';

/** The most lines to show of each file. The model can look up the rest. */
const MAX_LISTED_LINES = 400;

/** Plans, writes and verifies a feature of an existing project. It publishes nothing. */
export async function buildFeature(job: Job, request: Issue): Promise<Report> {
  const { session, stopwatch } = job;
  if (!session) {
    throw usageError({
      code: 'key-missing',
      message: 'There is no model, and only a model can add a feature to a project.',
      remedy: `Set ${MODEL_KEY_NAMES}. A starter needs none: \`codecraft build PROMPT -o FOLDER\`.`,
    });
  }
  const context = { ...(await createIssueContext(job, request)), session };
  const planResult = await stopwatch.time('plan', () => planFeature(context));
  if (planResult.kind !== 'planned' || job.command === 'plan')
    return createPlanReport(job, planResult);

  const { plan } = planResult;
  const paths = plan.files.map(({ path }) => path);
  return withTestResultsForFiles(job, paths, async (narrowed, testResults) => {
    const results = await stopwatch.time('build', () =>
      writeFeature(narrowed, testResults, plan, context),
    );
    return createBuildReport(job, { ...results, plan, testResults });
  });
}

async function writeFeature(
  job: Job,
  testResults: TestResults,
  plan: Plan,
  { issue, access, tools, session }: IssueContext,
): Promise<Omit<BuildResults, 'plan'>> {
  const { projects, gate: context } = createFixContext(job, testResults);
  const main = plan.files.find(({ path }) => languageOf(path))?.path ?? '';
  const project = projects.find((each) => each.owns(main) && each.runner.canCheck(main));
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
    const own = testResults.byProject
      .filter((each) => each.testedProject === project)
      .map((each) => each.project);
    const [packaged] = await filterPackages(job.change.head, own);
    if (verdict.kind !== 'verified' || !packaged) return verdict;

    const head = await job.change.head.withPatch(patch);
    const subject = { head, project: packaged, projects: testResults.projects };
    const { broken, ...rehearsed } = await rehearseAgainstBase(job, job.change.head, subject);
    rehearsal = rehearsed.rehearsal;
    return broken ? rejected(`With it, the release fails. ${broken.summary}`, broken.log) : verdict;
  }

  const test = { path: testPath, purpose: 'Tests of the feature, which fail without it.' };
  const code = await writeCode(
    {
      request: issue,
      plan: { ...plan, files: [...plan.files, test] },
      existing: job.change.files.map(({ head }) => head),
      background: await describeProject(job, project, main, testPath),
      tools,
      trial: { projects: [project], access },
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
