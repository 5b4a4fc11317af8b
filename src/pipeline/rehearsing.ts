import { declaredProjects } from '../config/projects.js';
import { explain, usageError } from '../core/errors.js';
import { matchesGlobs } from '../core/paths/globs.js';
import type { Sandbox } from '../core/ports/sandbox.js';
import { readChangedFile, type Snapshot } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import type { Project } from '../core/records/project.js';
import {
  failedStage,
  REHEARSAL_RULE,
  type Rehearsal,
  type RehearsalStage,
} from '../core/records/rehearsal.js';
import type { Report, Skipped } from '../core/records/report.js';
import { isPackage, type RehearsalOptions, rehearse } from '../rehearsal/rehearse.js';
import { identify } from '../syntax/identify.js';
import { findProjects } from '../toolchains/discovery/find.js';
import { isWithin } from '../workspace/folders.js';
import { tellingLines } from '../workspace/output.js';
import { bareReport, inSandbox } from './bare.js';
import type { Job } from './job.js';
import type { Testing } from './testing.js';

type RehearsalTarget = Pick<RehearsalOptions, 'head' | 'project' | 'projects' | 'code'> &
  Partial<Pick<RehearsalOptions, 'settings'>>;

/** What rehearsing a change's packages showed. */
export interface RehearsalResults {
  readonly rehearsals: Rehearsal[];
  readonly findings: Finding[];
  readonly skipped: Skipped[];
}

export function rehearseIn(
  job: Job,
  sandbox: Sandbox,
  target: RehearsalTarget,
): Promise<Rehearsal> {
  const { config, scanners, budget, redactor } = job;
  return job.stopwatch.time('rehearse', () =>
    rehearse({
      ...job.supplies,
      sandbox,
      scanners,
      // They are the root project's, as `test-command` is.
      settings: target.project.folder === '' ? config : {},
      timeoutMs: budget.remainingMs(),
      perTestTimeoutMs: config['max-test-seconds'] * 1000,
      isIgnored: matchesGlobs(config.ignore),
      redact: redactor.redact,
      ...target,
    }),
  );
}

export async function packagesIn(head: Snapshot, projects: readonly Project[]): Promise<Project[]> {
  const arePackages = await Promise.all(projects.map((project) => isPackage(head, project)));
  return projects.filter((_, at) => arePackages[at]);
}

/** The `rehearse` command: the folder's own package or, if it has none, those below it. */
export async function rehearseFolder(job: Job, folder: string): Promise<Report> {
  const { head } = job.change;
  const found = await findProjects(head, declaredProjects(job.config));
  // A Node package with no tests is no project for a review, and can still be released.
  const untested: Project = {
    id: `node:${folder}`,
    folder,
    kind: 'node',
    dependsOn: [],
    settings: {},
  };
  const isMissed =
    found.every((it) => it.folder !== folder || it.kind !== 'node') &&
    (await isPackage(head, untested));
  const projects = isMissed ? [...found, untested] : found;
  const below = await packagesIn(
    head,
    projects.filter((it) => isWithin(folder, it.folder)),
  );
  const own = below.filter((project) => project.folder === folder);
  if (below.length === 0) {
    throw usageError({
      code: 'no-package',
      message: `There is no package to rehearse in ${folder || 'this folder'}.`,
      remedy:
        'It needs a pyproject.toml or setup.py that builds one, or a package.json with a name, a version and an entry point.',
    });
  }

  const rehearsals: Rehearsal[] = [];
  await inSandbox(job, async (sandbox) => {
    for (const project of own.length > 0 ? own : below) {
      const settings = project.folder === folder ? job.config : {};
      rehearsals.push(
        await rehearseIn(job, sandbox, { head, project, projects, settings, code: 'given' }),
      );
      if (rehearsals.some(failedStage)) break;
    }
  });
  return bareReport(job, { succeeded: !rehearsals.some(failedStage), parts: { rehearsals } });
}

/** A failure is the change's doing only if the base gets past that stage, or was no package. */
export async function rehearseAgainst(
  job: Job,
  base: Snapshot | undefined,
  target: Omit<RehearsalTarget, 'code'>,
): Promise<{ rehearsal: Rehearsal; broken?: RehearsalStage }> {
  return inSandbox(job, async (sandbox) => {
    const rehearsal = await rehearseIn(job, sandbox, { ...target, code: 'checked' });
    const broken = failedStage(rehearsal);
    if (!broken || !base || !(await isPackage(base, target.project))) return { rehearsal, broken };
    const before = await rehearseIn(job, sandbox, { ...target, head: base, code: 'checked' });
    const passedOnBase = before.stages.some(
      (it) => it.name === broken.name && it.status === 'passed',
    );
    return { rehearsal, broken: passedOnBase ? broken : undefined };
  });
}

/** The step that the `rehearse` setting adds, for each package whose suite has run. */
export async function rehearseChange(
  job: Job,
  { tested, projects }: Testing,
): Promise<RehearsalResults> {
  const { head, base } = job.change;
  const result: RehearsalResults = { rehearsals: [], findings: [], skipped: [] };
  if (!job.config.rehearse) return result;

  for (const project of await packagesIn(
    head,
    tested.map((each) => each.project),
  )) {
    const path = await findManifest(head, project);
    if (job.share && !job.share.reports(project, path)) continue;
    try {
      const { rehearsal, broken } = await rehearseAgainst(job, base, { head, project, projects });
      result.rehearsals.push(rehearsal);
      if (broken) result.findings.push(await rehearsalFinding(job, path, broken));
      else if (failedStage(rehearsal)) {
        const reason = `The rehearsal of \`${rehearsal.project}\` fails without this change too.`;
        result.skipped.push({ stage: 'rehearse', reason, incomplete: false });
      }
    } catch (error) {
      result.skipped.push({ stage: 'rehearse', reason: explain(error), incomplete: true });
    }
  }
  return result;
}

async function findManifest(head: Snapshot, { folder, kind }: Project): Promise<string> {
  const names = kind === 'node' ? ['package.json'] : ['pyproject.toml', 'setup.cfg', 'setup.py'];
  const paths = names.map((name) => (folder ? `${folder}/${name}` : name));
  const present = await head.paths();
  return paths.find((path) => present.includes(path)) ?? folder;
}

/** It lies in the manifest, which is where a package is mended. */
async function rehearsalFinding(job: Job, path: string, stage: RehearsalStage): Promise<Finding> {
  const file = await readChangedFile(job.change, path);
  const line = Math.max(1, file.hunks[0]?.head.line ?? 1);
  return identify(
    {
      path,
      line,
      endLine: line,
      severity: 'high',
      category: 'logic',
      rule: REHEARSAL_RULE,
      title: `The release fails at its ${stage.name} stage`,
      message: `${stage.summary} ${tellingLines(stage.log)}`.trim(),
      evidence: { kind: 'scanned', scanner: 'rehearsal' },
    },
    file,
  );
}
