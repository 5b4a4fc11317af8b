import { explain } from '../../core/errors.js';
import type { Plan } from '../../core/records/build.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import type { Patch } from '../../core/records/patch.js';
import type { Rehearsal } from '../../core/records/rehearsal.js';
import type { Report } from '../../core/records/report.js';
import { type Refusal, rejected } from '../../gate/refusal.js';
import { type GateVerdict, type VerifiedPatch, verify } from '../../gate/verify.js';
import type { Job } from '../../pipeline/job.js';
import { withSandbox } from '../../pipeline/report/task-report.js';
import { readPolicy } from '../../pipeline/setup/repository-policy.js';
import { filterPackages, rehearsePackage } from '../../pipeline/stages/rehearse-change.js';
import { findProjects } from '../../toolchains/discovery/find-projects.js';
import { createBuildReport, createPlanReport } from './build-report.js';
import { type PlanResult, planProject } from './plan-files.js';
import { scaffold } from './scaffold.js';
import { chooseStarter } from './starters.js';
import { type WrittenCode, writeCode } from './write-code.js';

export interface NewProject {
  readonly request: Issue;
  readonly name: string;
  /** Throws if the files may not be written. It is called before the model writes any of them. */
  checkRoom(plan: Plan): Promise<unknown>;
}

/** Plans, writes and rehearses a new package. */
export async function buildProject(
  job: Job,
  { request, name, checkRoom }: NewProject,
): Promise<{ report: Report; verified?: VerifiedPatch }> {
  const { session, stopwatch } = job;
  const planResult: PlanResult & { readonly patch?: Patch } = session
    ? await stopwatch.time('plan', () => planProject(request, name, session))
    : { kind: 'planned', ...(await scaffold(chooseStarter(textOfIssue(request)), name)) };
  if (planResult.kind !== 'planned' || job.command === 'plan')
    return { report: await createPlanReport(job, planResult) };
  const { plan, patch = [] } = planResult;
  await checkRoom(plan);

  let rehearsal: Rehearsal | undefined;
  async function verifyDraft(draft: Patch): Promise<GateVerdict> {
    const result = await rehearseDraft(job, draft);
    rehearsal = 'stages' in result ? result : undefined;
    if ('reason' in result) return result;
    return verify({ kind: 'new-project', patch: draft, rehearsal: result });
  }
  const code: WrittenCode = session
    ? await stopwatch.time('build', () =>
        writeCode({ request, plan, existing: [], verifyDraft }, session),
      )
    : { attempts: [], patch, verdict: await verifyDraft(patch) };
  const report = await createBuildReport(job, { plan, code, rehearsal });
  return { report, verified: code.verdict?.kind === 'verified' ? code.verdict : undefined };
}

async function rehearseDraft(job: Job, patch: Patch): Promise<Rehearsal | Refusal> {
  const head = await job.change.head.withPatch(patch);
  const projects = await findProjects(head, []);
  const [project] = await filterPackages(
    head,
    projects.filter(({ folder }) => folder === ''),
  );
  if (!project)
    return rejected('Its manifest describes no package with a name, a version and an entry point.');

  const policy = await readPolicy({ ...job.change, head }).catch(explain);
  if (typeof policy === 'string') return rejected(policy);
  // This file becomes the user's settings, so a model may not set any key that gives access.
  const [other] = Object.keys(policy).filter((key) => !['version', 'health-path'].includes(key));
  if (other) return rejected(`.codecraft.yml may set \`health-path\`, and not \`${other}\`.`);
  const settings = { ...job.config, ...policy };
  return withSandbox(job, (sandbox) =>
    rehearsePackage(job, sandbox, { head, project, projects, settings, code: 'new' }),
  );
}
