import { dirname, join } from 'node:path';
import type { CommandResult } from '../../core/ports/sandbox.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import type { WorkspaceLayout } from '../../workspace/layout.js';
import { type InstalledWorkspace, snapshotWorkspace } from '../../workspace/working-copy.js';
import {
  type Argv,
  extendEnvironment,
  openWorkspace,
  runInstaller,
  runInstallerOrThrow,
  type Workspace,
} from '../../workspace/workspace.js';
import { findInterpreter } from './find-interpreter.js';
import { prepareInstallers, uvPath } from './installer-settings.js';

/** A workspace with an active virtual environment. */
export interface PythonWorkspace extends Workspace {
  readonly pythonVersion: string;
}

/** `versions` are the acceptable Python versions, best first. */
export async function openPythonWorkspace(
  request: InstallRequest,
  versions: readonly string[],
): Promise<PythonWorkspace> {
  const opened = await openWorkspace(request);
  const { layout } = opened;
  // A test of coloured output would fail under `NO_COLOR`, so only installers keep it.
  const { NO_COLOR, ...variables } = opened.variables;
  const withUv = await prepareInstallers({ ...opened, variables }, request);
  const interpreter = await findInterpreter(withUv, versions);
  const workspace = extendEnvironment(withUv, interpreter.environment);

  const python = venvPython(layout);
  const venv = dirname(dirname(python));
  const create: Argv = [uvPath(layout), 'venv', '--no-project', '--python', interpreter.path, venv];
  await runInstallerOrThrow(workspace, 'Making a virtual environment', '..', create);

  const activated = extendEnvironment(workspace, {
    path: [dirname(python), dirname(uvPath(layout))],
    variables: { VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv },
    installVariables: { UV_PYTHON: python },
  });
  // The reset cannot use the venv's Python, because a test can remove the symlink to the venv.
  return { ...activated, helperPython: interpreter.path, pythonVersion: interpreter.version };
}

export function venvPython(layout: WorkspaceLayout): string {
  return join(layout.packagesFolder, 'venv', 'bin', 'python');
}

/** Runs `uv pip` in the project's folder. */
export function runPip(
  workspace: Workspace,
  args: readonly string[],
  timeoutMs?: number,
): Promise<CommandResult> {
  const { layout } = workspace;
  return runInstaller(workspace, layout.folder, [uvPath(layout), 'pip', ...args], timeoutMs);
}

/** Ends the install. The caller then makes `packagesFolder`, which holds the venv, read-only. */
export function snapshotPythonWorkspace(workspace: PythonWorkspace): Promise<InstalledWorkspace> {
  // `uv run` must not try to update a venv that it cannot write.
  return snapshotWorkspace(extendEnvironment(workspace, { variables: { UV_NO_SYNC: '1' } }));
}
