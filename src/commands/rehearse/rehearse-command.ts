import { relative } from 'node:path';
import { declaredProjects } from '../../config/projects.js';
import { usageError } from '../../core/errors.js';
import { isWithin } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import { failedStage, type Rehearsal } from '../../core/records/rehearsal.js';
import type { Report } from '../../core/records/report.js';
import { openWorkTree } from '../../git/open/commit.js';
import { type Job, withSandbox } from '../../pipeline/job.js';
import { assembleTaskReport } from '../../pipeline/report/task-report.js';
import { withJob } from '../../pipeline/setup/create-job.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import { type OpenSubject, resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { filterPackages, rehearsePackage } from '../../pipeline/stages/rehearse-change.js';
import { requireWorkTree } from '../../pipeline/write-fixes.js';
import { isPackage } from '../../rehearsal/rehearse.js';
import { findProjects } from '../../toolchains/discovery/find-projects.js';
import type { RehearseOptions } from '../options.js';

/** Rehearses the release of a folder's package, and stops at the first package that fails. */
export async function runRehearsal(options: RehearseOptions & JobOptions): Promise<Report> {
  const directory = await resolveDirectory(options.repoPath);
  async function open(): Promise<OpenSubject> {
    return { ...(await openWorkTree(directory, options.env)), subject: { kind: 'paths' } };
  }
  const settings = { ...options.settings, model: 'none' };
  return withJob('rehearse', { ...options, settings, open }, (job, subject) =>
    rehearseFolder(job, relative(requireWorkTree(subject), directory)),
  );
}

async function rehearseFolder(job: Job, folder: string): Promise<Report> {
  const { head } = job.change;
  const projects = await findProjectsAndPackage(job, folder);
  const packages = await findPackagesToRehearse(head, projects, folder);
  const rehearsals: Rehearsal[] = [];
  await withSandbox(job, async (sandbox) => {
    for (const project of packages) {
      const settings = project.folder === folder ? job.config : {};
      rehearsals.push(
        await rehearsePackage(job, sandbox, { head, project, projects, settings, code: 'given' }),
      );
      if (rehearsals.some(failedStage)) break;
    }
  });
  return assembleTaskReport(job, {
    succeeded: !rehearsals.some(failedStage),
    parts: { rehearsals },
  });
}

/** Discovery ignores a Node package that has no tests, but such a package can still be released. */
async function findProjectsAndPackage({ change: { head }, config }: Job, folder: string) {
  const found = await findProjects(head, declaredProjects(config));
  if (found.some((it) => it.folder === folder && it.kind === 'node')) return found;
  const id = `node:${folder}`;
  const untested: Project = { id, folder, kind: 'node', dependsOn: [], settings: {} };
  return (await isPackage(head, untested)) ? [...found, untested] : found;
}

/** Returns the folder's own packages or, if it has none, the packages below it. */
async function findPackagesToRehearse(head: Snapshot, all: readonly Project[], folder: string) {
  const inFolder = all.filter((project) => isWithin(folder, project.folder));
  const packages = await filterPackages(head, inFolder);
  const own = packages.filter((project) => project.folder === folder);
  if (packages.length > 0) return own.length > 0 ? own : packages;
  throw usageError({
    code: 'no-package',
    message: `There is no package to rehearse in ${folder || 'this folder'}.`,
    remedy:
      'It needs a pyproject.toml or setup.py that builds one, or a package.json with a name, a version and an entry point.',
  });
}
