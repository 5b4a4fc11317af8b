import { existsSync, readFileSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { assetPath } from '../core/assets.js';
import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { Logger } from '../core/ports/log.js';
import { relevantErrorLines } from './command-output.js';

/** Our own pinned tools. Each method installs its tool on first use, and returns its path. */
export interface Toolbox {
  ruff(): Promise<string>;
  uv(): Promise<string>;
  /** The folder that holds the Python package `rattler`, which installs from conda-forge. */
  rattler(): Promise<string>;
  /** A folder with the wheels of pytest, coverage and their dependencies, for a Python like `3.13`. */
  wheels(python: string): Promise<string>;
}

interface ToolboxOptions {
  readonly cacheDir: string;
  readonly env: Environment;
  readonly log: Logger;
}

type PinnedPackage = 'ruff' | 'uv' | 'py-rattler' | 'pytest' | 'coverage';

interface PinnedTool {
  readonly packages: readonly PinnedPackage[];
  /** What its files are built for besides the platform, such as a Python version. */
  readonly variant?: string;
  /** Its path inside a toolbox folder. */
  readonly path: string;
  readonly pipArguments: readonly string[];
  /** A ready-made toolbox need not hold it, because it is large and many runs do without it. */
  readonly isOnDemand?: boolean;
}

const STEP_TIMEOUT_MS = 300_000;
const INSTALL_HERE = ['install', '--no-user', '--no-compile', '--target', '.'];
const RATTLER: PinnedTool = {
  packages: ['py-rattler'],
  path: 'rattler',
  pipArguments: INSTALL_HERE,
  isOnDemand: true,
};

export function openToolbox(options: ToolboxOptions): Toolbox {
  const requested = new Map<string, Promise<string>>();

  function installOnce(tool: PinnedTool): Promise<string> {
    const name = folderName(tool);
    const path = requested.get(name) ?? ensureInstalled(tool, options);
    requested.set(name, path);
    return path;
  }

  return {
    ruff: () => installOnce(programTool('ruff')),
    uv: () => installOnce(programTool('uv')),
    rattler: async () => dirname(await installOnce(RATTLER)),
    wheels: (python) => installOnce(testWheelsTool(python)),
  };
}

function programTool(name: PinnedPackage): PinnedTool {
  return { packages: [name], path: `bin/${name}`, pipArguments: INSTALL_HERE };
}

function testWheelsTool(python: string): PinnedTool {
  const pipArguments = ['download', '--dest', 'wheels', '--python-version', python];
  return { packages: ['pytest', 'coverage'], variant: `py${python}`, path: 'wheels', pipArguments };
}

function folderName({ packages, variant }: PinnedTool): string {
  const parts = [...packages.map(pinnedRequirement), variant, process.platform, process.arch];
  return parts.filter(Boolean).join('-').replaceAll('==', '-');
}

/** The requirement that pins a package, such as `ruff==1.2.3`. */
export function pinnedRequirement(name: PinnedPackage): string {
  const pins = readFileSync(assetPath(import.meta.url, 'tool-pins.txt'), 'utf8').split(/\r?\n/);
  const pin = pins.find((line) => line.startsWith(`${name}==`));
  if (!pin) throw new Error(`tool-pins.txt does not pin ${name}.`);
  return pin;
}

async function ensureInstalled(
  tool: PinnedTool,
  { cacheDir, env, log }: ToolboxOptions,
): Promise<string> {
  const preinstalled = env.CODECRAFT_TOOLS && resolve(env.CODECRAFT_TOOLS, tool.path);
  if (preinstalled && !tool.isOnDemand) return requirePreinstalled(preinstalled);

  const pins = tool.packages.map(pinnedRequirement);
  const folder = resolve(cacheDir, 'tools', folderName(tool));
  const path = join(folder, tool.path);
  if (existsSync(path)) return path;

  const label = pins.join(' and ').replaceAll('==', ' ');
  log.info(`Setting up ${label}`);
  try {
    await buildAtomically(folder, tool.path, (staging) =>
      runPip([...tool.pipArguments, '--only-binary=:all:', ...pins], staging, env),
    );
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new CodeCraftError({
      code: 'tool-setup-failed',
      message: `Could not set up ${label}: ${reason.replace(/\.?$/, '.')}`,
      remedy: `It needs python3 with pip or venv, a package index, and write access to ${cacheDir}.`,
      cause,
    });
  }
  return path;
}

function requirePreinstalled(path: string): string {
  if (existsSync(path)) return path;
  throw new CodeCraftError({
    code: 'tool-missing',
    message: `CODECRAFT_TOOLS names a ready-made toolbox, but ${path} does not exist.`,
    remedy: 'Unset the variable, and CodeCraft sets up its own tools.',
  });
}

/** The folder appears complete or not at all. Of several processes that build it, the first wins. */
async function buildAtomically(
  folder: string,
  toolPath: string,
  build: (staging: string) => Promise<void>,
): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const scratch = await mkdtemp(`${folder}.partial-`);
  const staging = join(scratch, 'tool');
  try {
    await mkdir(staging);
    await build(staging);
    await chmod(staging, 0o755);
    // A cache cleaner may have deleted the tool and left its folder.
    if (existsSync(folder) && !existsSync(join(folder, toolPath))) {
      await rename(folder, join(scratch, 'damaged'));
    }
    await rename(staging, folder);
  } catch (error) {
    if (!existsSync(join(folder, toolPath))) throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function runPip(args: readonly string[], cwd: string, env: Environment): Promise<void> {
  // An empty working directory and `-I` keep pip from importing the code under review.
  const python = execa({
    cwd,
    env: { ...env, PIP_REQUIRE_VIRTUALENV: '0', PIP_DISABLE_PIP_VERSION_CHECK: '1' },
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    reject: false,
    timeout: STEP_TIMEOUT_MS,
  });

  async function runModule(program: string, ...moduleArguments: string[]): Promise<void> {
    const result = await python(program, ['-I', '-m', ...moduleArguments]);
    if (result.code === 'ENOENT') throw new Error(`${program} was not found.`);
    if (result.failed) throw new Error(relevantErrorLines(result.all ?? '') || result.shortMessage);
  }

  const probe = await python('python3', ['-I', '-c', 'import pip']);
  if (!probe.failed) return runModule('python3', 'pip', ...args);

  const venv = join(dirname(cwd), 'venv');
  await runModule('python3', 'venv', venv);
  await runModule(join(venv, 'bin', 'python'), 'pip', ...args);
}
