import { existsSync } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { CodeCraftError } from '../../../core/errors.js';
import { foldersUpFrom, resolveIn } from '../../../core/paths/relative-paths.js';
import type { Environment } from '../../../core/ports/environment.js';
import type { Snapshot } from '../../../core/records/change.js';
import type { FilledFolders } from '../../../workspace/cache/cached-install.js';
import { installWithCache } from '../../../workspace/cache/install-with-cache.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { pinnedRequirement } from '../../../workspace/toolbox.js';
import type { Argv } from '../../../workspace/workspace.js';
import type { InstallPlan } from '../manifests/install-plan.js';
import { differsOnlyForLinters } from '../manifests/linter-sections.js';
import { readManifests } from '../manifests/manifests.js';
import { readIndexSettings } from './index-settings.js';
import { installDependencies } from './install-dependencies.js';
import type { InstallState } from './install-state.js';
import { planThirdParty, type ThirdPartyPlan } from './third-party-plan.js';
import { openPythonWorkspace, type PythonWorkspace, runPip, venvPython } from './venv.js';

interface CachedVenv extends ThirdPartyPlan {
  readonly interpreter: string;
  readonly uploadLimit?: Date;
}

/** What is not compiled by then is compiled when it is imported. */
const MAX_COMPILE_MS = 8000;
/** The lines of a requirements file that name a path, such as `-e .[test]`. */
const DELETE_LOCAL_LINES = '/^[[:space:]]*(-e|--editable)?[[:space:]=]*(\\.|file:)/d';

/** Like `installDependencies`, on top of a cached venv with the third-party packages. */
export async function installOnCachedVenv(
  empty: PythonWorkspace,
  plan: InstallPlan,
  options: Parameters<typeof installDependencies>[2] & { readonly date: Date },
): Promise<InstallState> {
  const { request } = empty.workspace;
  if (request.wheelhouse || request.project.settings.setupCommand) {
    return installDependencies(empty, plan, options);
  }

  const { uploadLimit, date } = options;
  const venv = {
    ...(await planThirdParty(request, plan)),
    interpreter: identify(empty),
    uploadLimit,
  };
  const cached = {
    name: 'python',
    key: [venv, pinnedRequirement('uv'), await describeIndexes(request.env)],
    isLocked: plan.constraints.length > 0 || uploadLimit !== undefined,
    holdsOnlyDownloads: false,
    selectFiles: (snapshot: Snapshot) => listManifests(snapshot, request),
    keepsInstall: differsOnlyForLinters,
    fill: (fresh: InstallRequest) => fill(fresh, venv, date),
  };
  return installWithCache(empty.workspace, cached, async (workspace) => {
    // Removing an entry that did not work leaves no venv.
    const hasVenv = existsSync(venvPython(workspace.layout));
    const python = hasVenv ? { ...empty, workspace } : await empty.switchTo(empty.interpreter);
    return installDependencies(python, plan, options);
  });
}

/** A folder of wheels is described by its files' sizes and times, which a commit cannot choose. */
async function describeIndexes(env: Environment): Promise<unknown[]> {
  const { defaultIndex, extraIndexes, noIndex, findLinks } = await readIndexSettings(env);
  const files: unknown[] = [];
  for (const folder of findLinks.map((link) => link.replace(/^file:\/\//, ''))) {
    for (const name of await readdir(folder).catch(() => [])) {
      const { size, mtimeMs } = await lstat(join(folder, name));
      files.push([name, size, mtimeMs]);
    }
  }
  return [defaultIndex, extraIndexes, noIndex, findLinks, files];
}

/** The project's own manifests, and those that uv reads to find its settings and its workspace. */
async function listManifests(snapshot: Snapshot, { project, projects, recipe }: InstallRequest) {
  const { texts } = await readManifests(snapshot, project, recipe.installCommands);
  const others = projects.filter(({ kind }) => kind === 'python').map(({ folder }) => folder);
  const folders = [...foldersUpFrom(project.folder), ...others];
  const own = [...texts.keys()].flatMap((name) => resolveIn(project.folder, name) ?? []);
  if (own.length === 0) return [];
  const settings = ['pyproject.toml', 'uv.toml'];
  return [...own, ...folders.flatMap((it) => settings.map((name) => posix.join(it, name)))];
}

async function fill(request: InstallRequest, venv: CachedVenv, date: Date): Promise<FilledFolders> {
  const { plan, uploadLimit, localNames, buildRequirements } = venv;
  // With other projects, their packages would be built, and there are no sources.
  const alone = { ...request, projects: [request.project] };
  const empty = await openPythonWorkspace(alone, plan, date);
  const lists = (await request.head.paths()).filter((path) => /\.(txt|in|pip)$/.test(path));
  if (lists.length > 0) {
    await empty.workspace.install('', ['sed', '-i.old', '-E', DELETE_LOCAL_LINES, '--', ...lists]);
  }

  const excluded = localNames.map((name) => ({ name, cause: '' }));
  const state = await installDependencies(empty, plan, { uploadLimit, excluded });
  const isAsPlanned =
    identify(state.python) === venv.interpreter &&
    state.locked === plan.constraints.length > 0 &&
    state.uploadLimit === uploadLimit;
  if (!isAsPlanned) {
    const message = 'They need another Python or other versions than the first choice.';
    throw new CodeCraftError({ code: 'install-failed', message, remedy: '' });
  }

  const { workspace } = state.python;
  const backends = join(workspace.caches, 'uv');
  // The venv has what was downloaded so far, so only the build backend is kept in uv's cache.
  await workspace.install('', ['rm', '-rf', backends]);
  if (buildRequirements.length > 0) {
    const target = `--target=${join(workspace.layout.runFolder, 'tmp', 'backend')}`;
    await runPip(workspace, ['install', target, ...plan.indexOptions, '--', ...buildRequirements]);
  }
  const venvFolder = dirname(dirname(venvPython(workspace.layout)));
  // Without bytecode, every run would compile the packages that its tests import.
  const compile: Argv = [venvPython(workspace.layout), '-I', '-S', '-m', 'compileall', '-qq'];
  const timeoutMs = Math.min(MAX_COMPILE_MS, workspace.remainingMs());
  await workspace.install('', [...compile, '-j0', '-x', '/tests?/', venvFolder], timeoutMs);
  return {
    workspace,
    folders: [venvFolder, backends],
    isPartial: state.excluded.length > excluded.length || state.unmet.length > 0,
  };
}

function identify({ interpreter, workspace }: PythonWorkspace): string {
  const path = interpreter.path.replace(workspace.request.sandbox.toolsDir, '');
  return `${interpreter.version} ${path}`;
}
