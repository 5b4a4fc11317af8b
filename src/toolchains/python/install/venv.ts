import { dirname, join } from 'node:path';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { WorkspaceLayout } from '../../../workspace/layout.js';
import { snapshotWorkspace } from '../../../workspace/working-copy.js';
import { type Argv, openWorkspace, type Workspace } from '../../../workspace/workspace.js';
import type { InstallPlan } from '../manifests/install-plan.js';
import { type InterpreterFinder, openInterpreterFinder } from './find-interpreter.js';
import type { Interpreter } from './installed-pythons.js';
import { prepareInstallers, uvPath } from './installer-settings.js';
import { dateOfChange } from './package-date.js';

/** A workspace whose commands run in a virtual environment. */
export interface PythonWorkspace {
  readonly workspace: Workspace;
  readonly interpreter: Interpreter;
  readonly finder: InterpreterFinder;
  /** Replaces the virtual environment with an empty one of another Python. */
  switchTo(interpreter: Interpreter): Promise<PythonWorkspace>;
}

/** Makes an empty venv with a Python that was in use on `date`. It runs no code of the project. */
export async function openPythonWorkspace(
  request: InstallRequest,
  plan: Pick<InstallPlan, 'uvSettings'>,
  date?: Date,
): Promise<PythonWorkspace> {
  const withUv = await prepareInstallers(await openWorkspace(request), plan.uvSettings);
  const finder = openInterpreterFinder(withUv);

  async function switchTo(interpreter: Interpreter): Promise<PythonWorkspace> {
    const workspace = await createVenv(withUv.extend(interpreter.environment), interpreter.path);
    return { workspace, interpreter, finder, switchTo };
  }
  return switchTo(await finder.findPreferred(date ?? (await dateOfChange(request))));
}

async function createVenv(workspace: Workspace, interpreter: string): Promise<Workspace> {
  const { layout } = workspace;
  const python = venvPython(layout);
  const venv = dirname(dirname(python));
  const options = ['--no-project', '--clear', '--python', interpreter];
  const create: Argv = [uvPath(layout), 'venv', ...options, venv];
  await workspace.installOrThrow('Making a virtual environment', '..', create);

  return workspace.extend({
    path: [dirname(python), dirname(uvPath(layout))],
    variables: { VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv },
    installVariables: { UV_PYTHON: python },
  });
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
