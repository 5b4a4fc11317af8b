import { explain } from '../../core/errors.js';
import type { Plan } from '../../core/records/build.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import type { Patch } from '../../core/records/patch.js';
import { failedStage, type Rehearsal } from '../../core/records/rehearsal.js';
import type { Report } from '../../core/records/report.js';
import type { Verified } from '../../gate/sealing.js';
import { type Refusal, rejected } from '../../gate/stack.js';
import { inSandbox } from '../../pipeline/bare.js';
import type { Job } from '../../pipeline/job.js';
import { readPolicy } from '../../pipeline/policy.js';
import { packagesIn, rehearseIn } from '../../pipeline/rehearsing.js';
import { findProjects } from '../../toolchains/discovery/find.js';
import { assembleBuild, assemblePlan } from './assemble.js';
import { type Building, writeCode } from './builder.js';
import { type Planning, planProject } from './planner.js';
import { scaffold } from './scaffold.js';
import { chooseStarter } from './starters.js';

export interface NewProject {
  readonly request: Issue;
  readonly name: string;
  /** Throws if the files may not be written. It is asked before any of them is paid for. */
  checkRoom(plan: Plan): Promise<unknown>;
}

/** From a prompt to a package that passes its rehearsal. `patch` is set only for one that does. */
export async function buildProject(
  job: Job,
  { request, name, checkRoom }: NewProject,
): Promise<{ report: Report; patch?: Patch }> {
  const { session, stopwatch } = job;
  const planning: Planning & { readonly patch?: Patch } = session
    ? await stopwatch.time('plan', () => planProject(request, name, session))
    : { kind: 'planned', ...(await scaffold(chooseStarter(textOfIssue(request)), name)) };
  if (planning.kind !== 'planned' || job.command === 'plan')
    return { report: await assemblePlan(job, planning) };
  const { plan, patch = [] } = planning;
  await checkRoom(plan);

  let rehearsal: Rehearsal | undefined;
  async function judge(draft: Patch): Promise<Verified | Refusal> {
    const result = await rehearseDraft(job, draft);
    rehearsal = 'stages' in result ? result : undefined;
    return 'stages' in result ? verdictOn(result) : result;
  }
  const building: Building<Verified> = session
    ? await stopwatch.time('build', () =>
        writeCode({ request, plan, existing: [], judge }, session),
      )
    : { attempts: [], patch, verdict: await judge(patch) };
  const report = await assembleBuild(job, { plan, building, rehearsal });
  return { report, patch: building.verdict?.kind === 'verified' ? building.patch : undefined };
}

async function rehearseDraft(job: Job, patch: Patch): Promise<Rehearsal | Refusal> {
  const head = await job.change.head.withPatch(patch);
  const projects = await findProjects(head, []);
  const [project] = await packagesIn(
    head,
    projects.filter(({ folder }) => folder === ''),
  );
  if (!project)
    return rejected('Its manifest describes no package with a name, a version and an entry point.');

  const policy = await readPolicy({ ...job.change, head }).catch(explain);
  if (typeof policy === 'string') return rejected(policy);
  // These become the user's settings, so a model may not choose any that gives access.
  const [other] = Object.keys(policy).filter((key) => !['version', 'health-path'].includes(key));
  if (other) return rejected(`.codecraft.yml may set \`health-path\`, and not \`${other}\`.`);
  const settings = { ...job.config, ...policy };
  return inSandbox(job, (sandbox) =>
    rehearseIn(job, sandbox, { head, project, projects, settings, code: 'new' }),
  );
}

/** It has no commit, since there is no repository to push to. */
function verdictOn(rehearsal: Rehearsal): Verified | Refusal {
  const failure = failedStage(rehearsal);
  if (failure) return rejected(`The ${failure.name} stage failed. ${failure.summary}`, failure.log);
  const tests = rehearsal.stages.find(({ name }) => name === 'test')?.summary;
  return {
    kind: 'verified',
    commits: [],
    verification: `${tests} Its package installs and starts.`,
  };
}
