import { existsSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, relative } from 'node:path';
import { execa } from 'execa';
import { CodeCraftError } from '../../../core/errors.js';
import { installError } from '../../../workspace/install-error.js';
import type {
  Argv,
  Variables,
  Workspace,
  WorkspaceEnvironment,
} from '../../../workspace/workspace.js';
import { uvPath } from './installer-settings.js';

/** A Python that the sandbox can run, and cannot change. */
export interface Interpreter {
  readonly path: string;
  readonly version: string;
  /** What a command needs in order to run it. */
  readonly environment: WorkspaceEnvironment;
}

const UV_FIND = ['python', 'find', '--system', '--no-project', '--resolve-links'];
const HOST_SEARCH_TIMEOUT_MS = 30_000;

/** The parts of an installation that are needed to run Python and to compile against it. */
const NEEDED =
  /^(|bin|bin\/python[\d.]*|include(\/.*)?|lib(64)?(\/(python[^/]*(\/.*)?|[^/]*\.so[^/]*))?)$/;
const UNNEEDED = /^lib(64)?\/python[^/]*\/(site-packages|test)$|\.(a|opt-\d\.pyc)$/;

/** For each specifier in turn, looks in the sandbox, then on the machine, then for a download. */
export async function findInterpreter(
  workspace: Workspace,
  specifiers: readonly string[],
): Promise<Interpreter> {
  for (const [index, specifier] of specifiers.entries()) {
    const found =
      (await findInSandbox(workspace, specifier)) ??
      (await useFromMachine(workspace, specifier, index)) ??
      (await download(workspace, specifier, index));
    if (found) return found;
  }
  throw new CodeCraftError({
    code: 'python-missing',
    message: `No Python ${specifiers.at(-1)} is installed, and none could be downloaded.`,
    remedy: "Install one and put it on PATH, or correct the project's `requires-python`.",
  });
}

/** Runs a command outside the repository, so that the project's settings cannot affect it. */
async function runSearch(workspace: Workspace, argv: Argv, environment: WorkspaceEnvironment) {
  const result = await workspace.extend(environment).install('..', argv);
  if (result.ending === 'exited') return result;
  throw installError('Looking for Python', result, workspace.layout);
}

async function findInSandbox(workspace: Workspace, specifier: string, variables: Variables = {}) {
  const argv: Argv = [uvPath(workspace.layout), ...UV_FIND, specifier];
  const { exitCode, output } = await runSearch(workspace, argv, { variables });
  const path = output.trim().split('\n').at(-1) ?? '';
  return exitCode === 0 ? probe(workspace, path, { variables }) : undefined;
}

async function probe(workspace: Workspace, path: string, environment: WorkspaceEnvironment) {
  const argv: Argv = [path, '-I', '-S', '-m', 'sysconfig'];
  const { exitCode, output } = await runSearch(workspace, argv, environment);
  const version = /\bpy_version = "(\d+\.\d+[\w.]*)/.exec(output)?.[1];
  return exitCode === 0 && version ? { path, version, environment } : undefined;
}

async function useFromMachine(workspace: Workspace, specifier: string, index: number) {
  const path = await findOnMachine(workspace, specifier);
  if (!path) return undefined;
  const prefix = dirname(dirname(path));
  // The prefix itself stays unreadable, because it may be a home folder.
  const folders = ['bin', 'include', 'lib', 'lib64'].map((name) => join(prefix, name));
  const inPlace = await probe(workspace, path, { readable: folders.filter(existsSync) });
  if (inPlace) return inPlace;

  workspace.request.log.debug(`Copying ${path}, which the sandbox cannot reach`);
  const copy = join(workspace.layout.tools, `python-${index}`);
  await cp(prefix, copy, {
    recursive: true,
    // Bytecode stays valid only while its source keeps its modification time.
    preserveTimestamps: true,
    verbatimSymlinks: true,
    filter: (file) => NEEDED.test(relative(prefix, file)) && !UNNEEDED.test(relative(prefix, file)),
  }).catch((error) => workspace.request.log.debug(`The copy is incomplete: ${error}`));
  // The copied program would otherwise look for libpython where it was built.
  const variables = { LD_LIBRARY_PATH: join(copy, 'lib') };
  return probe(workspace, join(copy, 'bin', basename(path)), { variables });
}

/** Runs the machine's interpreters outside the sandbox, so it must read nothing of the project. */
async function findOnMachine({ request: { env }, layout }: Workspace, specifier: string) {
  const versions = join(env.PYENV_ROOT ?? join(env.HOME ?? '/', '.pyenv'), 'versions');
  const names = await readdir(versions).catch(() => []);
  const newestFirst = names.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const folders = [
    ...newestFirst.map((name) => join(versions, name, 'bin')),
    ...(env.PATH ?? '').split(delimiter),
  ];
  const { HOME, XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR } = env;
  const PATH = folders.filter((folder) => isAbsolute(folder)).join(delimiter);
  const args = [...UV_FIND, '--no-config', '--no-cache', specifier];
  const { failed, stdout } = await execa(uvPath(layout), args, {
    cwd: layout.tools,
    env: { PATH, HOME, XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR },
    extendEnv: false,
    reject: false,
    timeout: HOST_SEARCH_TIMEOUT_MS,
  });
  return failed ? undefined : stdout;
}

async function download(workspace: Workspace, specifier: string, index: number) {
  const { layout, request } = workspace;
  if (request.env.UV_PYTHON_DOWNLOADS === 'never') return undefined;
  const folder = `${layout.runFolder}-python-${index}`;
  const argv: Argv = [uvPath(layout), 'python', 'install', '--no-bin', specifier];
  const variables = { UV_PYTHON_INSTALL_DIR: folder };
  if ((await runSearch(workspace, argv, { variables })).exitCode !== 0) return undefined;
  await layout.makeReadOnly(folder);
  const installFolder = layout.readOnlyPath(folder);
  return findInSandbox(workspace, specifier, { UV_PYTHON_INSTALL_DIR: installFolder });
}
