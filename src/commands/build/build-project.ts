import { basename, resolve } from 'node:path';
import { explain } from '../../core/errors.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import type { Patch } from '../../core/records/patch.js';
import type { Rehearsal } from '../../core/records/rehearsal.js';
import type { Report } from '../../core/records/report.js';
import { type Refusal, rejected } from '../../gate/refusal.js';
import { type GateVerdict, verify } from '../../gate/verify.js';
import { type Job, withSandbox } from '../../pipeline/job.js';
import { readPolicy } from '../../pipeline/setup/repository-policy.js';
import { filterPackages, rehearsePackage } from '../../pipeline/stages/rehearse-change.js';
import {
  checkDestination,
  type ProjectDestination,
  writeProject,
} from '../../publish/write-project.js';
import { findProjects } from '../../toolchains/discovery/find-projects.js';
import { createBuildReport, createPlanReport } from './build-report.js';
import { type PlanResult, planProject } from './plan-files.js';
import { projectName, scaffold } from './scaffold.js';
import { chooseStarter } from './starters.js';
import { type WrittenCode, writeCode } from './write-code.js';

/** Plans, generates and rehearses a new package, and writes it to its folder if it is verified. */
export async function buildProject(
  job: Job,
  request: Issue,
  destination: ProjectDestination,
): Promise<Report> {
  const { session, stopwatch } = job;
  const name = projectName(basename(resolve(destination.folder)));
  const planResult: PlanResult & { readonly patch?: Patch } = session
    ? await stopwatch.time('plan', () => planProject(request, name, session))
    : { kind: 'planned', ...(await scaffold(chooseStarter(textOfIssue(request)), name)) };
  if (planResult.kind !== 'planned' || job.command === 'plan')
    return createPlanReport(job, planResult);
  const { plan, patch = [] } = planResult;
  const paths = plan.files.map(({ path }) => path);
  // A folder that cannot take the files is refused before the model writes any of them.
  await checkDestination(paths, destination);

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
  return code.verdict?.kind === 'verified'
    ? writeProject(report, code.verdict, destination)
    : report;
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
