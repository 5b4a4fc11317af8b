import { join } from 'node:path';
import { execa } from 'execa';
import { assetPath } from '../../core/assets.js';
import { CodeCraftError } from '../../core/errors.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import { relevantErrorLines } from '../command-output.js';
import type { Workspace } from '../workspace.js';

/** Packages of conda-forge, in a folder that commands can read but not change. */
export interface CondaEnvironment {
  /** Its programs are in `bin`. */
  readonly prefix: string;
  /** By package name, including the packages that others brought. */
  readonly versions: ReadonlyMap<string, string>;
}

const installed = new WeakMap<Sandbox, Map<string, Promise<CondaEnvironment>>>();

/**
 * `specs` are such as `postgresql=16`. Their names must come from our own tables, never from the
 * repository. Throws `tool-unavailable` if they cannot be had.
 */
export function installCondaPackages(
  workspace: Workspace,
  specs: readonly string[],
): Promise<CondaEnvironment> {
  const { sandbox, log } = workspace.request;
  const known = installed.get(sandbox) ?? new Map<string, Promise<CondaEnvironment>>();
  installed.set(sandbox, known);
  const key = specs.toSorted().join(', ');

  async function install(prefix: string): Promise<CondaEnvironment> {
    log.info(`Setting up ${key}`);
    const lines = await runConda(workspace, specs, prefix);
    const pairs = lines.map((line) => line.split(' '));
    return { prefix, versions: new Map(pairs.map(([name = '', version = '']) => [name, version])) };
  }
  const environment = known.get(key) ?? install(join(sandbox.toolsDir, `conda-${known.size}`));
  known.set(key, environment);
  return environment;
}

/** The versions of a package that exist for this platform. */
export function listCondaVersions(workspace: Workspace, name: string): Promise<string[]> {
  return runConda(workspace, [name], null);
}

async function runConda(workspace: Workspace, specs: readonly string[], prefix: string | null) {
  const { toolbox, env, cacheDir } = workspace.request;
  const channel = env.CODECRAFT_CONDA_CHANNEL || 'conda-forge';
  const cache = join(cacheDir, 'conda');
  const request = { rattler: await toolbox.rattler(), channel, cache, specs, prefix };
  const script = assetPath(import.meta.url, 'codecraft_conda.py');
  const result = await execa('python3', ['-I', '-B', script, JSON.stringify(request)], {
    cwd: '/',
    env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: workspace.remainingMs(),
  });
  if (!result.failed) return JSON.parse(result.stdout) as string[];
  throw new CodeCraftError({
    code: 'tool-unavailable',
    message: `Could not get ${specs.join(', ')} from conda-forge. ${relevantErrorLines(result.stderr)}`,
    remedy: 'If this machine cannot reach it, set CODECRAFT_CONDA_CHANNEL to the URL of a mirror.',
  });
}
