import { isWithin } from '../../core/paths/relative-paths.js';
import type { Change, Snapshot } from '../../core/records/change.js';
import type { ProjectKind } from '../../core/records/project.js';
import type { SuiteOptions } from '../../prove/suite/examine-suite.js';
import { changedRecipeInputs } from '../../recipe/changed-inputs.js';
import { installProject } from '../../toolchains/install.js';
import { TOOLCHAINS } from '../../toolchains/table.js';
import type { InstallTarget } from '../../workspace/install-request.js';
import type { Job } from '../job.js';

/** If the change alters the project's install, returns a way to install the base separately. */
export async function planBaseInstall(
  job: Job,
  request: InstallTarget,
): Promise<SuiteOptions['changedInstall']> {
  const { change } = job;
  const { base } = change;
  const { folder, kind } = request.project;
  const paths = [
    ...(await changedInstallInputs(change, kind)),
    ...(await changedRecipeInputs(request, change.touchedPaths)),
  ];
  if (!base || paths.length === 0) return undefined;
  if (!(await base.paths()).some((path) => isWithin(folder, path))) return undefined;

  const installBase = async () => {
    const submodules = await base.submodules();
    if (submodules.some(({ path, isAvailable }) => !isAvailable && paths.includes(path))) {
      return undefined;
    }
    return installOnBase(job, request, base);
  };
  // The project's own manifests go first, being the likeliest cause in a monorepo.
  const own = paths.filter((path) => isWithin(folder, path));
  return { paths: [...new Set([...own, ...paths])], installBase };
}

/** The base's runner, or undefined if its install fails. */
export async function installOnBase(
  { budget, stopwatch, installContext }: Job,
  request: InstallTarget,
  base: Snapshot,
) {
  const installation = await stopwatch.time('install', () =>
    installProject({
      ...request,
      head: base,
      checkScope: undefined,
      timeoutMs: budget.remainingMs(),
    }),
  );
  if (installation.kind === 'ready') return installation.runner;
  installContext.log.warn(`The base could not be installed. ${installation.reason}`);
  return undefined;
}

/**
 * The changed paths that take effect when the project is installed. Putting the base's files into
 * the head's install does not undo such a change.
 */
async function changedInstallInputs(change: Change, kind: ProjectKind): Promise<string[]> {
  const { base, head, files, touchedPaths } = change;
  const { isInstallInput, keepsInstall } = TOOLCHAINS[kind];
  const submodules = (await head.submodules()).map(({ path }) => path);
  const texts = new Map(files.map((file) => [file.path, file.head.text]));
  const paths: string[] = [];
  for (const path of touchedPaths) {
    const isInput = submodules.includes(path) || isInstallInput(path, texts.get(path) ?? '');
    if (isInput && !(base && (await keepsInstall?.(path, base, head)))) paths.push(path);
  }
  return paths;
}
