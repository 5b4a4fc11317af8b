import { memoize } from '../../core/memoize.js';
import { isCheckFinding, type ProjectCheck } from '../../core/ports/checks.js';
import type { Finding } from '../../core/records/finding.js';
import type { Project } from '../../core/records/project.js';
import { overlaps } from '../../core/text/lines.js';
import type { CheckOptions } from '../../prove/checks/report-new-errors.js';
import { type CheckResults, runChecks } from '../../prove/checks/run-checks.js';
import { affectedProjects } from '../../toolchains/discovery/ownership.js';
import { installProject } from '../../toolchains/install.js';
import type { CheckScope, InstallTarget } from '../../workspace/install-request.js';
import type { Job } from '../job.js';
import { planBaseInstall } from './base-install.js';
import type { ProjectStart } from './setup/start-project.js';

/** Tells a project's install which of its checks the change may need. */
export function checkScopeOf(
  { change, config }: Job,
  project: Project,
  projects: readonly Project[],
): CheckScope {
  return {
    touchedPaths: (change.whole ?? change).touchedPaths,
    skipped: config['skip-checks'],
    isRelated: (path) => affectedProjects(projects, [path]).includes(project),
  };
}

/** Runs the checks that the change can affect. The gate may still need the others. */
export async function checkProject(
  job: Job,
  { options, installation }: ProjectStart,
  suite?: CheckOptions['suite'],
): Promise<CheckResults> {
  const change = job.change.whole ?? job.change;
  const { project } = options;
  const checks = (installation.kind !== 'failed' && installation.checks) || [];
  const affected: ProjectCheck[] = [];
  // Without a base, no error is known to be new.
  for (const check of change.base && !job.subject.issue ? checks : []) {
    if (await check.isAffectedBy(change.touchedPaths)) affected.push(check);
  }
  const changedInstall = affected.length > 0 ? await planBaseChecks(job, options) : undefined;
  const run = () =>
    runChecks(affected, {
      change,
      budget: job.budget,
      redact: job.redactor.redact,
      suite,
      changedInstall,
    });
  const results = await (affected.length > 0 ? job.stopwatch.time('check', run) : run());
  const findings = results.findings.filter(({ path }) => job.shard?.reports(project, path) ?? true);
  return { ...results, checks, findings };
}

/** One project's check may report what already fails the build of a project that uses it. */
export function withoutRepeatedErrors(findings: readonly Finding[]): Finding[] {
  const builds = findings.filter(
    (it) => it.evidence.kind === 'proven' && it.evidence.command && !isCheckFinding(it),
  );
  const isRepeated = (finding: Finding) =>
    isCheckFinding(finding) &&
    builds.some((it) => it.path === finding.path && overlaps(it, finding));
  return findings.filter((finding) => !isRepeated(finding));
}

async function planBaseChecks(
  job: Job,
  options: InstallTarget,
): Promise<CheckOptions['changedInstall']> {
  const { base } = job.change;
  const paths = (await planBaseInstall(job, options))?.paths;
  if (!base || !paths) return undefined;
  const baseChecks = memoize(async () => {
    const timeoutMs = job.budget.remainingMs();
    const installation = await installProject({ ...options, head: base, timeoutMs });
    return (installation.kind !== 'failed' && installation.checks) || [];
  });
  return { paths, baseChecks };
}
