import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import type { Environment } from '../../core/ports/environment.js';
import { relevantErrorLines } from '../command-output.js';

// These install CodeCraft's own tools outside the sandbox, so they run no script of a package.

export const STEP_TIMEOUT_MS = 300_000;

/** Runs pip on wheels only. With `hashes`, it accepts no file whose SHA-256 is not among them. */
export async function installWheels(
  pipArguments: readonly string[],
  { pins, hashes }: { pins: readonly string[]; hashes?: readonly string[] },
  folder: string,
  env: Environment,
): Promise<void> {
  const args = [...pipArguments, '--only-binary=:all:'];
  if (!hashes) return runPip([...args, ...pins], folder, env);
  // pip reads hashes only from a file.
  const options = hashes.map((hash) => ` --hash=sha256:${hash}`).join('');
  await writeFile(join(folder, 'pins.txt'), pins.map((pin) => `${pin}${options}\n`).join(''));
  await runPip([...args, '--requirement', 'pins.txt'], folder, env);
}

/** `specs` are such as `oxlint@1.2.3`. A package's binary is one of its optional dependencies. */
export async function installNpmPackages(
  specs: readonly string[],
  folder: string,
  env: Environment,
): Promise<void> {
  // With `--prefix`, npm does not read the `.npmrc` of a project that contains the folder.
  const location = ['--prefix', folder, '--global=false'];
  const flags = ['--ignore-scripts', '--include=optional', '--no-audit', '--no-fund'];
  const result = await execa('npm', ['install', ...location, ...flags, ...specs], {
    cwd: folder,
    env: { ...env, npm_config_update_notifier: 'false' },
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    reject: false,
    timeout: STEP_TIMEOUT_MS,
  });
  if (result.code === 'ENOENT') throw new Error('npm was not found.');
  if (result.failed) throw new Error(relevantErrorLines(result.all ?? '') || result.shortMessage);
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
