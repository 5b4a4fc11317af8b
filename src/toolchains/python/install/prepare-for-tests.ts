import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explain } from '../../../core/errors.js';
import { splitLines } from '../../../core/text/lines.js';
import { installError } from '../../../workspace/install-error.js';
import { pinnedRequirement } from '../../../workspace/toolbox.js';
import { addSystemPackages, withLibraryFolders } from '../../../workspace/tools/system-packages.js';
import type { Argv, Workspace } from '../../../workspace/workspace.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import { copyArchives, uvPath } from './installer-settings.js';
import { NATIVE_PACKAGES } from './native-packages.js';
import { type PythonWorkspace, runPip } from './venv.js';

const TEST_TOOLS = ['pytest', 'coverage'] as const;

/** For each Python version and later ones, the oldest pytest that can rewrite assertions. */
const MIN_PYTEST_VERSIONS = [
  { python: '3.14', pytest: '7.3.2' },
  { python: '3.10', pytest: '6.2.5' },
];

/** Makes the venv able to test the working copy with pytest and coverage. */
export async function prepareForTests(python: PythonWorkspace): Promise<PythonWorkspace> {
  const { workspace, interpreter } = python;
  const installed = await listInstalled(workspace);
  await makeEditable(workspace, installed);
  await installTestTools(workspace, installed, interpreter.version);
  await replaceUnusablePytest(workspace, installed, interpreter.version);
  await addLibraries(workspace, installed);
  // A fallback set may need more libraries, when the tests' variables can no longer be changed.
  return { ...python, workspace: withLibraryFolders(workspace) };
}

/** Adds the system libraries that installed packages load by name, so that no build asks for them. */
export async function addLibraries(
  workspace: Workspace,
  installed: readonly string[],
): Promise<void> {
  const names = installed.map(packageNameOf);
  const libraries = names.flatMap((name) =>
    names.includes(`${name}-binary`) ? [] : (NATIVE_PACKAGES.get(name)?.libraries ?? []),
  );
  await addSystemPackages(workspace, libraries);
}

/** Reinstalls local packages as editable, or tests would import a copy and miss every patch. */
export async function makeEditable(workspace: Workspace, installed: string[]): Promise<void> {
  const root = `${pathToFileURL(workspace.layout.root)}/`;
  const locations = installed.flatMap((line) => / @ (file:\S+)$/.exec(line)?.[1] ?? []);
  const copies = locations.filter(
    (url) => `${url}/`.startsWith(root) && !/\.(whl|zip|gz)$/.test(url),
  );
  if (copies.length === 0) return;

  const args = ['--no-deps', ...copies.flatMap((url) => ['-e', url])];
  const remedy = 'Tests must import the tree, so make `pip install -e` work for the project.';
  await pipInstallOrThrow(workspace, 'Making the install editable', args, remedy);
}

/** One requirement for each installed package, as `pip freeze` lists them. */
export async function listInstalled(workspace: Workspace): Promise<string[]> {
  const result = await runPip(workspace, ['freeze']);
  if (result.exitCode !== 0) throw installError('Listing the packages', result, workspace.layout);
  return splitLines(result.output);
}

/** Adds pytest and coverage if the project lacks them, without changing any installed version. */
async function installTestTools(workspace: Workspace, installed: string[], python: string) {
  const missing = TEST_TOOLS.filter((name) => {
    return !installed.some((line) => line.startsWith(`${name}==`) || line.startsWith(`${name} @`));
  });
  if (missing.length === 0) return;

  const constraints = join(workspace.layout.tools, 'installed-versions.txt');
  await writeFile(constraints, installed.filter((line) => /^[\w.-]+==\S+$/.test(line)).join('\n'));
  const keepVersions = `--constraints=${constraints}`;

  const wheels = await copyPinnedWheels(workspace, python);
  if (wheels) {
    // The project's uv settings, such as `exclude-newer`, are not meant for our tools.
    const offline = ['--no-config', '--no-index', `--find-links=${wheels}`];
    const args = ['install', keepVersions, ...offline, ...missing.map(pinnedRequirement)];
    if ((await runPip(workspace, args)).exitCode === 0) return;
  }

  const step = `Installing ${missing.join(' and ')}`;
  const remedy =
    "Add them to the project's test dependencies, and to the wheelhouse if it has one.";
  await pipInstallOrThrow(workspace, step, [keepVersions, ...missing], remedy);
}

/** Upgrades a pinned pytest that is too old to start on the Python that we found. */
async function replaceUnusablePytest(workspace: Workspace, installed: string[], python: string) {
  const version = installed.find((line) => line.startsWith('pytest=='))?.slice('pytest=='.length);
  const oldest = MIN_PYTEST_VERSIONS.find((entry) => !isOlder(python, entry.python));
  if (!version || !oldest || !isOlder(version, oldest.pytest)) return;

  const { log } = workspace.request;
  log.warn(`pytest ${version} cannot start on Python ${python}, so pytest 7 runs the tests.`);
  const remedy = 'Allow a newer pytest, or name an older Python in `.python-version`.';
  await pipInstallOrThrow(workspace, 'Installing pytest 7', ['pytest>=7.4,<8'], remedy);
}

function pipInstallOrThrow(workspace: Workspace, step: string, args: string[], remedy: string) {
  const argv: Argv = [uvPath(workspace.layout), 'pip', 'install', ...args];
  return workspace.installOrThrow(step, workspace.layout.folder, argv, remedy);
}

function isOlder(version: string, other: string): boolean {
  return version.localeCompare(other, 'en', { numeric: true }) < 0;
}

async function copyPinnedWheels({ layout, request }: Workspace, python: string) {
  const minorVersion = python.split('.').slice(0, 2).join('.');
  try {
    return await copyArchives(layout, await request.toolbox.wheels(minorVersion), 'wheels');
  } catch (error) {
    // Our pinned versions have no wheels for an old Python.
    request.log.debug(explain(error));
    return undefined;
  }
}
