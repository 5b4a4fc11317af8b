import { quoted, sections } from '../../agent/quoting.js';
import type { AgentSession } from '../../agent/session.js';
import { usageError } from '../../core/errors.js';
import type { Tool } from '../../core/ports/model.js';
import type { Plan } from '../../core/records/build.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Issue } from '../../core/records/issue.js';
import type { Patch } from '../../core/records/patch.js';
import type { Rehearsal } from '../../core/records/rehearsal.js';
import type { Report } from '../../core/records/report.js';
import { splitLines } from '../../core/text/lines.js';
import type { Verified } from '../../gate/sealing.js';
import { type Refusal, rejected } from '../../gate/stack.js';
import { openGate } from '../../pipeline/gating.js';
import type { Job } from '../../pipeline/job.js';
import { planTests } from '../../pipeline/projects.js';
import { packagesIn, rehearseAgainst } from '../../pipeline/rehearsing.js';
import { libraryOf } from '../../pipeline/reviewing.js';
import { type Testing, whileTesting } from '../../pipeline/testing.js';
import { exampleTest, topicOf } from '../../prove/briefing.js';
import type { Lab } from '../../prove/lab.js';
import { languageOf } from '../../syntax/languages.js';
import { listPlaces } from '../repair/briefing.js';
import { indexOf } from '../repair/repair.js';
import { createExplorerTools } from '../repair/tools.js';
import { assembleBuild, assemblePlan, type Made } from './assemble.js';
import { writeCode } from './builder.js';
import { verifyFeature } from './check-feature.js';
import { planFeature } from './planner.js';

/** Of each file. The builder can read the rest. */
const MOST_LISTED_LINES = 400;

interface Order {
  readonly request: Issue;
  readonly plan: Plan;
  readonly tools: readonly Tool[];
  readonly session: AgentSession;
}

/** From a prompt to a verified commit on an existing project. It publishes nothing. */
export async function buildFeature(job: Job, request: Issue): Promise<Report> {
  const { change, session, stopwatch } = job;
  if (!session) {
    throw usageError({
      code: 'key-missing',
      message: 'There is no model, and only a model can add a feature to a project.',
      remedy:
        'Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY. A starter needs none: `codecraft build PROMPT -o FOLDER`.',
    });
  }
  const index = await indexOf(job);
  const tools = createExplorerTools(index, libraryOf(job));
  const planning = await stopwatch.time('plan', () =>
    planFeature(request, { change, index, tools }, session),
  );
  if (planning.kind !== 'planned' || job.command === 'plan') return assemblePlan(job, planning);

  // The planned files stand for a change: they choose the projects, and are measured by coverage.
  const { plan } = planning;
  const present = new Set(await change.head.paths());
  const touchedPaths = plan.files.map(({ path }) => path);
  const files = await Promise.all(
    touchedPaths.filter((it) => present.has(it)).map((it) => readChangedFile(change, it)),
  );
  const narrowed = { ...job, change: { ...change, files, touchedPaths } };
  return whileTesting(narrowed, await planTests(narrowed), async (underTest) => {
    const testing = await underTest;
    const made = await stopwatch.time('build', () =>
      make(narrowed, testing, { request, plan, tools, session }),
    );
    return assembleBuild(job, { ...made, plan, testing });
  });
}

async function make(job: Job, testing: Testing, order: Order): Promise<Omit<Made, 'plan'>> {
  const { request, plan, tools, session } = order;
  const { labs, gate } = openGate(job, testing);
  const main = plan.files.find(({ path }) => languageOf(path))?.path ?? '';
  const lab = labs.find((each) => each.owns(main) && each.runner.vouchesFor(main));
  if (!lab) {
    const verdict = rejected(`No test can run on ${main} here, so no code was written.`);
    return { building: { attempts: [], patch: [], verdict } };
  }

  const testPath = lab.runner.newTestPath(topicOf(main), main);
  let rehearsal: Rehearsal | undefined;
  async function judge(patch: Patch, own: Lab): Promise<Verified | Refusal> {
    rehearsal = undefined;
    const verdict = await verifyFeature(plan, patch, testPath, { ...gate, lab: own });
    const projects = testing.tested.filter((each) => each.lab === own).map((each) => each.project);
    const [project] = await packagesIn(job.change.head, projects);
    if (verdict.kind !== 'verified' || !project) return verdict;

    const subject = {
      head: await job.change.head.withPatch(patch),
      project,
      projects: testing.projects,
    };
    const { broken, ...rehearsed } = await rehearseAgainst(job, job.change.head, subject);
    rehearsal = rehearsed.rehearsal;
    return broken ? rejected(`With it, the release fails. ${broken.summary}`, broken.log) : verdict;
  }

  const test = { path: testPath, purpose: 'Tests of the feature, which fail without it.' };
  const commission = {
    request,
    plan: { ...plan, files: [...plan.files, test] },
    existing: job.change.files.map(({ head }) => head),
    briefing: await brief(job, lab, main, testPath),
    tools,
    judge: (patch: Patch) => judge(patch, lab),
  };
  const building = await writeCode<Verified>(commission, session);
  return { building, rehearsal };
}

async function brief(
  { change, redactor }: Job,
  lab: Lab,
  main: string,
  testPath: string,
): Promise<string> {
  const places = change.files.map(({ path, head }) => ({
    path,
    line: 1,
    endLine: splitLines(head.text).length,
  }));
  const { language, framework, conventions } = lab.runner.styleOf(testPath, main);
  return sections(
    await listPlaces(places, { change, redactor, mostLines: MOST_LISTED_LINES }),
    `The tests are in ${language}, for ${framework}.`,
    quoted('conventions', conventions),
    await exampleTest(lab, main, redactor),
  );
}
