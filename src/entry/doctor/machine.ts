import { mkdir, mkdtemp, rmdir } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { CodeCraftError, explain } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { openSandbox } from '../../sandbox/open.js';
import { openToolbox, pinOf, type Toolbox } from '../../workspace/tools.js';
import type { Surroundings } from '../surroundings.js';
import { type Check, check, type Outcome } from './check.js';

export interface MachineOptions {
  readonly cacheDir: string;
  readonly offline?: boolean;
  readonly sandbox?: boolean;
}

const PROGRAMS = {
  git: { command: 'git', oldest: '2.32' },
  python: { command: 'python3', oldest: '3.8' },
};

const VERSION_TIMEOUT_MS = 30_000;

export async function checkMachine(
  { cacheDir, offline, sandbox = true }: MachineOptions,
  { env, log }: Surroundings,
): Promise<Check[]> {
  // With no Python to start, the toolbox gives what it has and can download nothing.
  const toolbox = openToolbox({ cacheDir, log, env: offline ? { ...env, PATH: devNull } : env });
  const tool = (name: string, examine: () => Promise<Outcome>) =>
    check(name, () => (offline ? examine().catch(notSetUp) : examine()));

  return Promise.all([
    check('git', () => examineProgram(PROGRAMS.git, env)),
    check('python', () => examineProgram(PROGRAMS.python, env)),
    check('cache', () => examineCache(cacheDir)),
    tool('ruff', async () => examineTool(await toolbox.ruff(), env)),
    tool('uv', async () => examineTool(await toolbox.uv(), env)),
    tool('pytest', () => examineWheels(toolbox, env)),
    check('sandbox', () => examineSandbox(sandbox, env)),
  ]);
}

async function versionOf(command: string, env: Environment): Promise<string | undefined> {
  const options = { env, extendEnv: false, reject: false, timeout: VERSION_TIMEOUT_MS };
  const { failed, stdout } = await execa(command, ['--version'], options);
  return failed ? undefined : /\d+(?:\.\d+)+/.exec(stdout)?.[0];
}

async function examineProgram(
  { command, oldest }: { command: string; oldest: string },
  env: Environment,
): Promise<Outcome> {
  const version = await versionOf(command, env);
  if (version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0) {
    return { status: 'ok', message: version };
  }
  return {
    status: 'problem',
    message: version ? `${command} ${version} is too old.` : `${command} could not be started.`,
    remedy: `Install ${command} ${oldest} or later, and put it on the PATH.`,
  };
}

async function examineCache(cacheDir: string): Promise<Outcome> {
  try {
    await mkdir(cacheDir, { recursive: true });
    await rmdir(await mkdtemp(join(cacheDir, 'doctor-')));
    return { status: 'ok', message: cacheDir };
  } catch (error) {
    return {
      status: 'problem',
      message: `${cacheDir} cannot be written to (${explain(error)}).`,
      remedy: 'Name another folder with --cache-dir or CODECRAFT_CACHE_DIR.',
    };
  }
}

async function examineTool(path: string, env: Environment): Promise<Outcome> {
  const version = await versionOf(path, env);
  if (version) return { status: 'ok', message: version };
  const remedy = 'Remove it to have it set up again, or choose a --cache-dir where programs run.';
  return { status: 'problem', message: `${path} does not run.`, remedy };
}

async function examineWheels(toolbox: Toolbox, env: Environment): Promise<Outcome> {
  const python = (await versionOf(PROGRAMS.python.command, env))?.split('.', 2).join('.');
  if (!python) return { status: 'note', message: 'Not checked, since there is no Python.' };
  await toolbox.wheels(python);
  const version = pinOf('pytest').replace('pytest==', '');
  return { status: 'ok', message: `${version}, for projects that bring none` };
}

function notSetUp(error: unknown): Outcome {
  if (!(error instanceof CodeCraftError && error.code === 'tool-setup-failed')) throw error;
  return { status: 'note', message: 'Not set up yet. The first run that needs it downloads it.' };
}

async function examineSandbox(confine: boolean, env: Environment): Promise<Outcome> {
  const opening = await openSandbox({ confine, env });
  if (opening.kind === 'unavailable') {
    const remedy = '`review` needs none. To run code that you trust without it, pass --no-sandbox.';
    return { status: 'problem', message: opening.reason, remedy: confine ? remedy : undefined };
  }
  await opening.sandbox.dispose();
  return confine
    ? { status: 'ok', message: 'It opened, and ran a confined command.' }
    : { status: 'note', message: "With --no-sandbox, the project's code runs unconfined." };
}
