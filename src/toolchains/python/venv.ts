import { delimiter, dirname, join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Environment } from '../../core/ports/environment.js';
import type { Logger } from '../../core/ports/log.js';
import type { CommandResult, Sandbox } from '../../core/ports/sandbox.js';
import { installError } from '../../workspace/install-error.js';
import type { WorkspaceLayout } from '../../workspace/layout.js';
import type { Toolbox } from '../../workspace/tools.js';
import { findInterpreter, type Interpreter } from './find-interpreter.js';
import { prepareInstallers } from './installer-settings.js';

type Argv = [string, ...string[]];
type Variables = Readonly<Record<string, string>>;

/** A virtual environment in the sandbox, beside the project's copy. */
export interface Venv {
  readonly sandbox: Sandbox;
  readonly layout: WorkspaceLayout;
  readonly interpreter: Interpreter;
  readonly log: Logger;
  /** What makes it the active one. */
  readonly variables: Variables;
  readonly networkVariables: Variables;
  /** Runs take turns, because all use the one folder to which the editable install points. */
  readonly inTurn: LimitFunction;
  /** Of the time for installing. */
  remainingMs(): number;
  /** Runs an installer in the project's folder, with the network. */
  run(argv: Argv, timeoutMs?: number): Promise<CommandResult>;
  /** Runs `uv pip` in the same way. */
  pip(args: readonly string[], timeoutMs?: number): Promise<CommandResult>;
}

export interface VenvOptions {
  readonly sandbox: Sandbox;
  readonly layout: WorkspaceLayout;
  readonly toolbox: Toolbox;
  readonly env: Environment;
  readonly log: Logger;
  readonly wheelhouse?: string;
  readonly pythons: readonly string[];
  /** On the clock of `performance.now()`. */
  readonly deadline: number;
}

const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];

export async function createVenv(options: VenvOptions): Promise<Venv> {
  const { sandbox, layout, env, log } = options;
  const uv = join(layout.tools, 'bin', 'uv');
  await layout.copyTool(await options.toolbox.uv(), uv);
  const settings = await prepareInstallers(layout, env, options.wheelhouse);
  const remainingMs = () => Math.max(1, Math.round(options.deadline - performance.now()));

  const folders = { HOME: join(layout.runFolder, 'home'), TMPDIR: join(layout.runFolder, 'tmp') };
  const installing = {
    ...settings.network,
    ...settings.packages,
    // The project's code can write to this cache, so it lasts no longer than the sandbox.
    UV_CACHE_DIR: join(layout.runFolder, 'cache'),
    UV_NO_PROGRESS: '1',
    NO_COLOR: '1',
  };

  async function runOutside(argv: Argv, access: Pick<Interpreter, 'readable' | 'variables'>) {
    const result = await sandbox.run({
      argv,
      cwd: layout.runFolder,
      env: { ...folders, ...installing, ...access.variables },
      readable: access.readable,
      network: 'open',
      timeoutMs: remainingMs(),
    });
    if (result.ending !== 'exited') throw installError('Looking for Python', result, layout);
    return result;
  }

  const search = { layout, uv, env, log, run: runOutside };
  const interpreter = await findInterpreter(search, options.pythons);
  const folder = dirname(dirname(layout.python));
  const create: Argv = [uv, 'venv', '--no-project', '--python', interpreter.path, folder];
  const created = await runOutside(create, interpreter);
  if (created.exitCode !== 0) throw installError('Making a virtual environment', created, layout);

  const inherited = await runOutside(['printenv', 'PATH'], interpreter);
  const path = inherited.exitCode === 0 ? [inherited.output.trim()] : SYSTEM_PATH;
  const variables = {
    ...folders,
    ...interpreter.variables,
    VIRTUAL_ENV: folder,
    PATH: [dirname(layout.python), dirname(uv), ...path].join(delimiter),
  };

  async function run(argv: Argv, timeoutMs = remainingMs()): Promise<CommandResult> {
    const result = await sandbox.run({
      argv,
      cwd: layout.project,
      env: {
        ...installing,
        ...variables,
        UV_PROJECT_ENVIRONMENT: folder,
        UV_PYTHON: layout.python,
      },
      readable: interpreter.readable,
      network: 'open',
      timeoutMs,
    });
    const ending = result.exitCode ?? result.ending;
    log.debug(`${argv.join(' ')}: ${ending} after ${Math.round(result.milliseconds)} ms`);
    return result;
  }

  return {
    sandbox,
    layout,
    interpreter,
    log,
    variables,
    networkVariables: settings.network,
    inTurn: pLimit(1),
    remainingMs,
    run,
    pip: (args, timeoutMs) => run([uv, 'pip', ...args], timeoutMs),
  };
}
