import { existsSync } from 'node:fs';
import { cp, readdir, realpath } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, relative } from 'node:path';
import { execa } from 'execa';
import { z } from 'zod';
import { digestOf } from '../../../core/digest.js';
import { memoize, memoizeWeakly } from '../../../core/memoize.js';
import type { Logger } from '../../../core/ports/log.js';
import type { Sandbox } from '../../../core/ports/sandbox.js';
import { parseJsonLine } from '../../../core/text/json.js';
import { splitLines } from '../../../core/text/lines.js';
import { installError } from '../../../workspace/install-error.js';
import { meetsChoice, type VersionChoice } from '../../../workspace/tools/version-choice.js';
import type { Argv, Workspace, WorkspaceEnvironment } from '../../../workspace/workspace.js';
import { uvPath } from './installer-settings.js';

/** A Python that the sandbox can run, and cannot change. */
export interface Interpreter {
  readonly path: string;
  readonly version: string;
  /** What a command needs in order to run it. */
  readonly environment: WorkspaceEnvironment;
}

const UV_LIST = ['python', 'list', '--only-installed', '--output-format=json', '--no-config'];
const HOST_SEARCH_TIMEOUT_MS = 30_000;

/** The parts of an installation that are needed to run Python and to compile against it. */
const NEEDED =
  /^(|bin|bin\/python[\d.]*|include(\/.*)?|lib(64)?(\/(python[^/]*(\/.*)?|[^/]*\.so[^/]*))?)$/;
const UNNEEDED = /^lib(64)?\/python[^/]*\/(site-packages|test)$|\.(a|opt-\d\.pyc)$/;

const listSchema = z.array(
  z.object({
    version: z.string(),
    path: z.string(),
    implementation: z.string(),
    variant: z.string(),
  }),
);

/** Returns a search for the newest Python of a choice: in the sandbox, and then on the machine. */
export function openInstalledPythons(workspace: Workspace) {
  const { layout } = workspace;
  const listInSandbox = memoize(
    async () => (await runSearch(workspace, [uvPath(layout), ...UV_LIST])).output,
  );
  const listIn = memoize((folders: readonly string[]) => listOnMachine(workspace, folders));
  const sources = [
    {
      list: () => listInSandbox(),
      // A path that comes from the sandbox is never opened up or copied for it.
      use: memoize((path: string) => probe(workspace, path, {})),
    },
    {
      list: async (choice: VersionChoice) => listIn(await foldersOnMachine(workspace, choice)),
      use: memoize((path: string) => makeUsable(workspace, path)),
    },
  ];

  return async (choice: VersionChoice): Promise<Interpreter | undefined> => {
    for (const { list, use } of sources) {
      const fitting = parseList(await list(choice)).filter(({ version }) =>
        meetsChoice(version, choice),
      );
      for (const { path } of fitting) {
        const found = await use(await realpath(path).catch(() => path));
        if (found) return found;
      }
    }
    return undefined;
  };
}

/** uv lists the newest first. Pre-releases and unusual builds, which few wheels fit, are left out. */
function parseList(output: string) {
  return splitLines(output)
    .flatMap((line) => parseJsonLine(line, listSchema).flat())
    .filter(({ implementation, variant }) => implementation === 'cpython' && variant === 'default')
    .filter(({ version, path }) => /^[\d.]+$/.test(version) && isAbsolute(path));
}

/** Runs a command outside the repository, so that the project's settings cannot affect it. */
async function runSearch(workspace: Workspace, argv: Argv, environment: WorkspaceEnvironment = {}) {
  const result = await workspace.extend(environment).install('..', argv);
  if (result.ending === 'exited') return result;
  throw installError('Looking for Python', result, workspace.layout);
}

async function probe(workspace: Workspace, path: string, environment: WorkspaceEnvironment) {
  const argv: Argv = [path, '-I', '-S', '-m', 'sysconfig'];
  const { exitCode, output } = await runSearch(workspace, argv, environment);
  const version = /\bpy_version = "(\d+\.\d+[\w.]*)/.exec(output)?.[1];
  return exitCode === 0 && version ? { path, version, environment } : undefined;
}

async function makeUsable(workspace: Workspace, path: string) {
  const prefix = dirname(dirname(path));
  // The prefix itself stays unreadable, because it may be a home folder.
  const folders = ['bin', 'include', 'lib', 'lib64'].map((name) => join(prefix, name));
  const inPlace = await probe(workspace, path, { readable: folders.filter(existsSync) });
  if (inPlace) return inPlace;

  const copy = await copierOf(workspace.request.sandbox)(path, workspace.request.log);
  // The copied program would otherwise look for libpython where it was built.
  const libraries = [join(copy, 'lib'), workspace.environment.variables?.LD_LIBRARY_PATH];
  const variables = { LD_LIBRARY_PATH: libraries.filter(Boolean).join(delimiter) };
  return probe(workspace, join(copy, 'bin', basename(path)), { variables });
}

/** A sandbox's installs share one copy. Its path depends only on the original's, as a cache key needs. */
const copierOf = memoizeWeakly(({ toolsDir }: Sandbox) => {
  const copies = new Map<string, Promise<string>>();
  return (path: string, log: Logger): Promise<string> => {
    const target = join(toolsDir, `python-${digestOf(path, 12)}`);
    const copy = copies.get(path) ?? copyInstallation(dirname(dirname(path)), target, log);
    copies.set(path, copy);
    return copy;
  };
});

async function copyInstallation(prefix: string, target: string, log: Logger): Promise<string> {
  log.debug(`Copying ${prefix}, which the sandbox cannot reach`);
  await cp(prefix, target, {
    recursive: true,
    // Bytecode stays valid only while its source keeps its modification time.
    preserveTimestamps: true,
    verbatimSymlinks: true,
    filter: (file) => NEEDED.test(relative(prefix, file)) && !UNNEEDED.test(relative(prefix, file)),
  }).catch((error) => log.debug(`The copy is incomplete: ${error}`));
  return target;
}

/** uv starts every Python that it lists, so those whose folder names another version are left out. */
async function foldersOnMachine({ request: { env } }: Workspace, choice: VersionChoice) {
  const versions = join(env.PYENV_ROOT ?? join(env.HOME ?? '/', '.pyenv'), 'versions');
  const names = await readdir(versions).catch(() => []);
  return [
    ...names
      .filter((name) => !/^\d+\.\d+\.\d+$/.test(name) || meetsChoice(name, choice))
      .map((name) => join(versions, name, 'bin')),
    // A version manager's shim chooses its Python by files and variables that the sandbox lacks.
    ...(env.PATH ?? '').split(delimiter).filter((folder) => basename(folder) !== 'shims'),
  ];
}

/** Runs the machine's interpreters outside the sandbox, so it must read nothing of the project. */
async function listOnMachine({ request, layout }: Workspace, folders: readonly string[]) {
  const { HOME, XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR } = request.env;
  const PATH = folders.filter((folder) => isAbsolute(folder)).join(delimiter);
  const { stdout } = await execa(uvPath(layout), [...UV_LIST, '--no-cache'], {
    cwd: layout.tools,
    env: { PATH, HOME, XDG_DATA_HOME, UV_PYTHON_INSTALL_DIR },
    extendEnv: false,
    reject: false,
    timeout: HOST_SEARCH_TIMEOUT_MS,
  });
  return stdout ?? '';
}
