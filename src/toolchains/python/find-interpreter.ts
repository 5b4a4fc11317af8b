import { existsSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, relative } from 'node:path';
import { execa } from 'execa';
import { CodeCraftError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Logger } from '../../core/ports/log.js';
import type { CommandResult } from '../../core/ports/sandbox.js';
import type { WorkspaceLayout } from '../../workspace/layout.js';

/** A Python that the sandbox can run, and cannot change. */
export interface Interpreter {
  readonly path: string;
  readonly version: string;
  /** What a command needs in order to run it. */
  readonly readable: readonly string[];
  readonly variables: Readonly<Record<string, string>>;
}

type Access = Pick<Interpreter, 'readable' | 'variables'>;

export interface Search {
  readonly layout: WorkspaceLayout;
  readonly uv: string;
  readonly env: Environment;
  readonly log: Logger;
  /** Runs a command in the sandbox, outside the project's tree. */
  run(argv: [string, ...string[]], access: Access): Promise<CommandResult>;
}

const FIND = ['python', 'find', '--system', '--no-project', '--resolve-links'];
const PLAIN: Access = { readable: [], variables: {} };
const HOST_SEARCH_TIMEOUT_MS = 30_000;

/** Enough of an installation to run Python and compile against it, without its packages. */
const NEEDED =
  /^(|bin|bin\/python[\d.]*|include(\/.*)?|lib(64)?(\/(python[^/]*(\/.*)?|[^/]*\.so[^/]*))?)$/;
const UNNEEDED = /^lib(64)?\/python[^/]*\/(site-packages|test)$|\.(a|opt-\d\.pyc)$/;

/** The first of the `requests` that the sandbox has, that this machine has, or that uv can get. */
export async function findInterpreter(
  search: Search,
  requests: readonly string[],
): Promise<Interpreter> {
  for (const [index, request] of requests.entries()) {
    const found =
      (await inSandbox(search, request, PLAIN)) ??
      (await fromMachine(search, request, index)) ??
      (await downloaded(search, request, index));
    if (found) return found;
  }
  throw new CodeCraftError({
    code: 'python-missing',
    message: `No Python ${requests.at(-1)} is installed, and none could be downloaded.`,
    remedy: "Install one and put it on PATH, or correct the project's `requires-python`.",
  });
}

async function inSandbox(search: Search, request: string, access: Access) {
  const { exitCode, output } = await search.run([search.uv, ...FIND, request], access);
  return exitCode === 0
    ? tryOut(search, output.trim().split('\n').at(-1) ?? '', access)
    : undefined;
}

async function tryOut(search: Search, path: string, access: Access) {
  const { exitCode, output } = await search.run([path, '-I', '-S', '-m', 'sysconfig'], access);
  const version = /\bpy_version = "(\d+\.\d+[\w.]*)/.exec(output)?.[1];
  return exitCode === 0 && version ? { path, version, ...access } : undefined;
}

async function fromMachine(search: Search, request: string, index: number) {
  const path = await findOnMachine(search, request);
  if (!path) return undefined;
  const prefix = dirname(dirname(path));
  // Not the prefix itself, which may be a home folder.
  const parts = ['bin', 'include', 'lib', 'lib64'].map((name) => join(prefix, name));
  const inPlace = await tryOut(search, path, { readable: parts.filter(existsSync), variables: {} });
  if (inPlace) return inPlace;

  search.log.debug(`Copying ${path}, which the sandbox cannot reach`);
  const copy = join(search.layout.tools, `python-${index}`);
  await cp(prefix, copy, {
    recursive: true,
    // Bytecode stays valid only while its source keeps its time.
    preserveTimestamps: true,
    verbatimSymlinks: true,
    filter: (file) => NEEDED.test(relative(prefix, file)) && !UNNEEDED.test(relative(prefix, file)),
  }).catch((error) => search.log.debug(`The copy is incomplete: ${error}`));
  // The program looks for libpython where it was built.
  const variables = { LD_LIBRARY_PATH: join(copy, 'lib') };
  return tryOut(search, join(copy, 'bin', basename(path)), { readable: [], variables });
}

/** This runs the machine's interpreters outside the sandbox, so it reads nothing of the project. */
async function findOnMachine({ uv, env, layout }: Search, request: string) {
  const versions = join(env.PYENV_ROOT ?? join(env.HOME ?? '/', '.pyenv'), 'versions');
  const names = await readdir(versions).catch(() => []);
  const newestFirst = names.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const folders = [
    ...newestFirst.map((name) => join(versions, name, 'bin')),
    ...(env.PATH ?? '').split(delimiter),
  ];
  const { HOME, XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR } = env;
  const PATH = folders.filter((folder) => isAbsolute(folder)).join(delimiter);
  const { failed, stdout } = await execa(uv, [...FIND, '--no-config', '--no-cache', request], {
    cwd: layout.tools,
    env: { PATH, HOME, XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR },
    extendEnv: false,
    reject: false,
    timeout: HOST_SEARCH_TIMEOUT_MS,
  });
  return failed ? undefined : stdout;
}

async function downloaded(search: Search, request: string, index: number) {
  const { layout, uv, env } = search;
  if (env.UV_PYTHON_DOWNLOADS === 'never') return undefined;
  const folder = `${layout.runFolder}-python-${index}`;
  const into = (path: string) => ({ ...PLAIN, variables: { UV_PYTHON_INSTALL_DIR: path } });
  const { exitCode } = await search.run(
    [uv, 'python', 'install', '--no-bin', request],
    into(folder),
  );
  if (exitCode !== 0) return undefined;
  await layout.makeReadOnly(folder);
  return inSandbox(search, request, into(layout.readOnlyPath(folder)));
}
