import { mkdir, mkdtemp, rmdir } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { CodeCraftError, explain } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { openCacheFolder, resolveCacheDir } from '../../pipeline/setup/cache-folder.js';
import type { RunContext } from '../../pipeline/setup/run-context.js';
import { openSandbox } from '../../sandbox/open-sandbox.js';
import { openToolbox, pinnedRequirement, type Toolbox } from '../../workspace/toolbox.js';
import { type DoctorCheck, type DoctorOptions, type DoctorResult, runCheck } from './run-check.js';

const MIN_GIT_VERSION = '2.32';
const MIN_PYTHON_VERSION = '3.8';
const VERSION_TIMEOUT_MS = 30_000;

export async function checkMachine(
  { cacheDir: given, offline, sandbox = true }: DoctorOptions,
  { env, log }: RunContext,
): Promise<DoctorCheck[]> {
  const { path: cacheDir, dispose } = await openCacheFolder(given, { env, log });
  // Offline, an empty PATH hides Python, so the toolbox can only use what it has cached.
  const toolbox = openToolbox({ cacheDir, log, env: offline ? { ...env, PATH: devNull } : env });
  const runToolCheck = (name: string, check: () => Promise<DoctorResult>) =>
    runCheck(name, () => (offline ? check().catch(noteNotInstalled) : check()));

  return Promise.all([
    runCheck('git', () => checkProgram('git', MIN_GIT_VERSION, env)),
    runCheck('python', () => checkProgram('python3', MIN_PYTHON_VERSION, env)),
    runCheck('cache', () => checkCacheFolder(resolveCacheDir(given, env))),
    runToolCheck('ruff', async () => checkTool(await toolbox.ruff(), env)),
    runToolCheck('uv', async () => checkTool(await toolbox.uv(), env)),
    runToolCheck('pytest', () => checkPytestWheels(toolbox, env)),
    runCheck('sandbox', () => checkSandbox(sandbox, env)),
  ]).finally(dispose);
}

async function readVersion(command: string, env: Environment): Promise<string | undefined> {
  const options = { env, extendEnv: false, reject: false, timeout: VERSION_TIMEOUT_MS };
  const { failed, stdout } = await execa(command, ['--version'], options);
  return failed ? undefined : /\d+(?:\.\d+)+/.exec(stdout)?.[0];
}

async function checkProgram(
  command: string,
  oldest: string,
  env: Environment,
): Promise<DoctorResult> {
  const version = await readVersion(command, env);
  if (version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0) {
    return { status: 'ok', message: version };
  }
  return {
    status: 'problem',
    message: version ? `${command} ${version} is too old.` : `${command} could not be started.`,
    remedy: `Install ${command} ${oldest} or later, and put it on the PATH.`,
  };
}

async function checkCacheFolder(cacheDir: string): Promise<DoctorResult> {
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

async function checkTool(path: string, env: Environment): Promise<DoctorResult> {
  const version = await readVersion(path, env);
  if (version) return { status: 'ok', message: version };
  const remedy = 'Remove it to have it set up again, or choose a --cache-dir where programs run.';
  return { status: 'problem', message: `${path} does not run.`, remedy };
}

async function checkPytestWheels(toolbox: Toolbox, env: Environment): Promise<DoctorResult> {
  const python = (await readVersion('python3', env))?.split('.', 2).join('.');
  if (!python) return { status: 'note', message: 'Not checked, since there is no Python.' };
  await toolbox.wheels(python);
  const version = pinnedRequirement('pytest').replace('pytest==', '');
  return { status: 'ok', message: `${version}, for projects that bring none` };
}

function noteNotInstalled(error: unknown): DoctorResult {
  if (!(error instanceof CodeCraftError && error.code === 'tool-setup-failed')) throw error;
  return { status: 'note', message: 'Not set up yet. The first run that needs it downloads it.' };
}

async function checkSandbox(confine: boolean, env: Environment): Promise<DoctorResult> {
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
