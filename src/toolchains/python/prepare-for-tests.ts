import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explain } from '../../core/errors.js';
import { splitLines } from '../../core/text/lines.js';
import { installError } from '../../workspace/install-error.js';
import { pinOf, type Toolbox } from '../../workspace/tools.js';
import type { Workspace } from '../../workspace/workspace.js';
import { copyArchives } from './installer-settings.js';
import { type PythonWorkspace, runPip } from './venv.js';

const TEST_TOOLS = ['pytest', 'coverage'] as const;

/** For each Python version and later ones, the oldest pytest that can rewrite assertions. */
const MIN_PYTEST_VERSIONS = [
  { python: '3.14', pytest: '7.3.2' },
  { python: '3.10', pytest: '6.2.5' },
];

/** Reinstalls local packages as editable, or tests would import a copy and miss every patch. */
export async function makeEditable(
  workspace: Workspace,
  installed: readonly string[],
): Promise<void> {
  const root = `${pathToFileURL(workspace.layout.root)}/`;
  const locations = installed.flatMap((line) => / @ (file:\S+)$/.exec(line)?.[1] ?? []);
  const copies = locations.filter(
    (url) => `${url}/`.startsWith(root) && !/\.(whl|zip|gz)$/.test(url),
  );
  if (copies.length === 0) return;

  const result = await runPip(workspace, [
    'install',
    '--no-deps',
    ...copies.flatMap((url) => ['-e', url]),
  ]);
  if (result.exitCode === 0) return;
  const remedy = 'Tests must import the tree, so make `pip install -e` work for the project.';
  throw installError('Making the install editable', result, workspace.layout, remedy);
}

/** One requirement for each installed package, as `pip freeze` lists them. */
export async function listInstalled(workspace: Workspace): Promise<string[]> {
  const result = await runPip(workspace, ['freeze']);
  if (result.exitCode !== 0) throw installError('Listing the packages', result, workspace.layout);
  return splitLines(result.output);
}

/** Adds pytest and coverage if the project lacks them, without changing any installed version. */
export async function installTestTools(
  workspace: PythonWorkspace,
  toolbox: Toolbox,
  installed: readonly string[],
): Promise<void> {
  const missing = TEST_TOOLS.filter((name) => {
    return !installed.some((line) => line.startsWith(`${name}==`) || line.startsWith(`${name} @`));
  });
  if (missing.length === 0) return;

  const constraints = join(workspace.layout.tools, 'installed-versions.txt');
  await writeFile(constraints, installed.filter((line) => /^[\w.-]+==\S+$/.test(line)).join('\n'));
  const install = ['install', `--constraints=${constraints}`];

  const wheels = await copyPinnedWheels(workspace, toolbox);
  if (wheels) {
    // The project's uv settings, such as `exclude-newer`, are not meant for our tools.
    const offline = ['--no-config', '--no-index', `--find-links=${wheels}`];
    const pinned = await runPip(workspace, [...install, ...offline, ...missing.map(pinOf)]);
    if (pinned.exitCode === 0) return;
  }

  const newest = await runPip(workspace, [...install, ...missing]);
  if (newest.exitCode === 0) return;
  const remedy =
    "Add them to the project's test dependencies, and to the wheelhouse if it has one.";
  throw installError(`Installing ${missing.join(' and ')}`, newest, workspace.layout, remedy);
}

/** Upgrades a pinned pytest that is too old to start on the Python that we found. */
export async function replaceUnusablePytest(
  workspace: PythonWorkspace,
  installed: readonly string[],
): Promise<void> {
  const version = installed.find((line) => line.startsWith('pytest=='))?.slice('pytest=='.length);
  const python = workspace.pythonVersion;
  const oldest = MIN_PYTEST_VERSIONS.find((entry) => !isOlder(python, entry.python));
  if (!version || !oldest || !isOlder(version, oldest.pytest)) return;

  workspace.log.warn(
    `pytest ${version} cannot start on Python ${python}, so pytest 7 runs the tests.`,
  );
  const result = await runPip(workspace, ['install', 'pytest>=7.4,<8']);
  if (result.exitCode === 0) return;
  const remedy = 'Allow a newer pytest, or name an older Python in `.python-version`.';
  throw installError('Installing pytest 7', result, workspace.layout, remedy);
}

function isOlder(version: string, other: string): boolean {
  return version.localeCompare(other, 'en', { numeric: true }) < 0;
}

async function copyPinnedWheels(
  workspace: PythonWorkspace,
  toolbox: Toolbox,
): Promise<string | undefined> {
  const python = workspace.pythonVersion.split('.').slice(0, 2).join('.');
  try {
    return await copyArchives(workspace.layout, await toolbox.wheels(python), 'wheels');
  } catch (error) {
    // Our pinned versions have no wheels for an old Python.
    workspace.log.debug(explain(error));
    return undefined;
  }
}
