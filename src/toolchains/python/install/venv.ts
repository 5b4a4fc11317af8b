import { dirname, join } from 'node:path';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { WorkspaceLayout } from '../../../workspace/layout.js';
import { snapshotWorkspace } from '../../../workspace/working-copy.js';
import { type Argv, openWorkspace, type Workspace } from '../../../workspace/workspace.js';
import { findInterpreter, type Interpreter } from './find-interpreter.js';
import { prepareInstallers, uvPath } from './installer-settings.js';

/** A workspace whose commands run in a virtual environment. */
export interface PythonWorkspace {
  readonly workspace: Workspace;
  readonly interpreter: Interpreter;
}

/** `versions` are the acceptable Python versions, best first. */
export async function openPythonWorkspace(
  request: InstallRequest,
  versions: readonly string[],
): Promise<PythonWorkspace> {
  const withUv = await prepareInstallers(await openWorkspace(request));
  const interpreter = await findInterpreter(withUv, versions);
  const workspace = withUv.extend(interpreter.environment);
  const { layout } = workspace;

  const python = venvPython(layout);
  const venv = dirname(dirname(python));
  const create: Argv = [uvPath(layout), 'venv', '--no-project', '--python', interpreter.path, venv];
  await workspace.installOrThrow('Making a virtual environment', '..', create);

  const activated = workspace.extend({
    path: [dirname(python), dirname(uvPath(layout))],
    // A test of coloured output would fail under `NO_COLOR`, so only installers keep it.
    variables: { VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv, NO_COLOR: undefined },
    installVariables: { UV_PYTHON: python },
  });
  return { workspace: activated, interpreter };
}

export function venvPython(layout: WorkspaceLayout): string {
  return join(layout.packagesFolder, 'venv', 'bin', 'python');
}

/** Runs `uv pip` in the project's folder. */
export function runPip(workspace: Workspace, args: readonly string[], timeoutMs?: number) {
  const { layout } = workspace;
  return workspace.install(layout.folder, [uvPath(layout), 'pip', ...args], timeoutMs);
}

/** Ends the install. The caller then makes `packagesFolder`, which holds the venv, read-only. */
export function snapshotPythonWorkspace({ workspace, interpreter }: PythonWorkspace) {
  // `uv run` must not try to update a venv that it cannot write.
  const withoutSync = workspace.extend({ variables: { UV_NO_SYNC: '1' } });
  // Our helpers do not use the venv's Python, because a test can remove the symlink to the venv.
  return snapshotWorkspace(withoutSync, interpreter.path);
}
