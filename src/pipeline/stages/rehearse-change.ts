import { explain } from '../../core/errors.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import { readChangedFile, type Snapshot } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import type { Project } from '../../core/records/project.js';
import {
  failedStage,
  REHEARSAL_RULE,
  type Rehearsal,
  type RehearsalStage,
} from '../../core/records/rehearsal.js';
import type { Skipped } from '../../core/records/report.js';
import { isPackage, type RehearsalOptions, rehearse } from '../../rehearsal/rehearse.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import { relevantErrorLines } from '../../workspace/command-output.js';
import { filterFindings } from '../filter-findings.js';
import { type Job, withSandbox } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';

type RehearsalTarget = Pick<RehearsalOptions, 'head' | 'project' | 'projects' | 'code'> &
  Partial<Pick<RehearsalOptions, 'settings'>>;

export function rehearsePackage(
  job: Job,
  sandbox: Sandbox,
  target: RehearsalTarget,
): Promise<Rehearsal> {
  const { config, scanners, budget, redactor } = job;
  return job.stopwatch.time('rehearse', () =>
    rehearse({
      ...job.installContext,
      sandbox,
      scanners,
      // Like `test-command`, the rehearsal settings apply to the root project only.
      settings: target.project.folder === '' ? config : {},
      timeoutMs: budget.remainingMs(),
      perTestTimeoutMs: config['max-test-seconds'] * 1000,
      isIgnored: matchesGlobs(config.ignore),
      redact: redactor.redact,
      ...target,
    }),
  );
}

export async function filterPackages(
  head: Snapshot,
  projects: readonly Project[],
): Promise<Project[]> {
  const arePackages = await Promise.all(projects.map((project) => isPackage(head, project)));
  return projects.filter((_, at) => arePackages[at]);
}

/** Blames the change for a failed stage only if the base passes it, or was not a package. */
export async function rehearseAgainstBase(
  job: Job,
  base: Snapshot | undefined,
  target: Omit<RehearsalTarget, 'code'>,
): Promise<{ rehearsal: Rehearsal; broken?: RehearsalStage }> {
  return withSandbox(job, async (sandbox) => {
    const rehearsal = await rehearsePackage(job, sandbox, { ...target, code: 'checked' });
    const broken = failedStage(rehearsal);
    if (!broken || !base || !(await isPackage(base, target.project))) return { rehearsal, broken };
    const before = await rehearsePackage(job, sandbox, { ...target, head: base, code: 'checked' });
    const passedOnBase = before.stages.some(
      (it) => it.name === broken.name && it.status === 'passed',
    );
    return { rehearsal, broken: passedOnBase ? broken : undefined };
  });
}

/** With the `rehearse` setting, rehearses the release of each package that the change affects. */
export async function rehearseChange(job: Job, { byProject, projects }: TestResults) {
  const { head, base } = job.change;
  if (!job.config.rehearse) return {};
  const rehearsals: Rehearsal[] = [];
  const findings: Finding[] = [];
  const skipped: Skipped[] = [];

  const affected = byProject.map((each) => each.project);
  for (const project of await filterPackages(head, affected)) {
    const path = await findManifest(head, project);
    if (job.shard && !job.shard.reports(project, path)) continue;
    try {
      const target = { head, project, projects };
      const { rehearsal, broken } = await rehearseAgainstBase(job, base, target);
      rehearsals.push(rehearsal);
      if (broken) findings.push(await rehearsalFinding(job, path, broken));
      else if (failedStage(rehearsal)) {
        const reason = `The rehearsal of \`${rehearsal.project}\` fails without this change too.`;
        skipped.push({ stage: 'rehearse', reason, incomplete: false });
      }
    } catch (error) {
      skipped.push({ stage: 'rehearse', reason: explain(error), incomplete: true });
    }
  }
  return { rehearsals, skipped, ...filterFindings(job, findings) };
}

async function findManifest(head: Snapshot, { folder, kind }: Project): Promise<string> {
  const names = kind === 'node' ? ['package.json'] : ['pyproject.toml', 'setup.cfg', 'setup.py'];
  const paths = names.map((name) => (folder ? `${folder}/${name}` : name));
  const present = await head.paths();
  return paths.find((path) => present.includes(path)) ?? folder;
}

/** The finding points at the manifest, because that is where a broken package is fixed. */
async function rehearsalFinding(job: Job, path: string, stage: RehearsalStage): Promise<Finding> {
  const file = await readChangedFile(job.change, path);
  const line = Math.max(1, file.hunks[0]?.head.line ?? 1);
  return identifyFinding(
    {
      path,
      line,
      endLine: line,
      severity: 'high',
      category: 'logic',
      rule: REHEARSAL_RULE,
      title: `The release fails at its ${stage.name} stage`,
      message: `${stage.summary} ${relevantErrorLines(stage.log)}`.trim(),
      evidence: { kind: 'scanned', scanner: 'rehearsal' },
    },
    file,
  );
}
