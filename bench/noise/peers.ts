import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { isPython } from '../../src/core/file-roles.js';
import type { ChangedLines } from './changed-lines.js';
import { CACHE } from './checkout.js';

const VERSIONS = { bandit: '1.9.4', pylint: '4.0.10' };
const PINS = `bandit-${VERSIONS.bandit}-pylint-${VERSIONS.pylint}`;
const VENV = join(CACHE, `peers-${PINS}`);

/** The level of each message that starts on a changed line. */
export interface PeerLevels {
  readonly bandit: readonly string[];
  readonly pylint: readonly string[];
}

interface BanditReport {
  readonly results: readonly { filename: string; line_number: number; issue_severity: string }[];
}

type PylintReport = readonly { path: string; line: number; type: string }[];

/** Runs bandit and pylint with their default settings on the changed Python files. */
export async function runPeers(repository: string, changed: ChangedLines): Promise<PeerLevels> {
  const files = [...changed.keys()].filter(isPython);
  if (files.length === 0) return { bandit: [], pylint: [] };

  const banditFlags = ['--quiet', '--format=json'];
  // The package's dependencies are not installed, so every import of one would be an error.
  const pylintFlags = [`--rcfile=${devNull}`, '--disable=import-error', '--output-format=json'];
  const bandit = await runCached<BanditReport>(repository, 'bandit', [...banditFlags, ...files]);
  const pylint = await runCached<PylintReport>(repository, 'pylint', [...pylintFlags, ...files]);

  function isChanged(path: string, line: number): boolean {
    return changed.get(path.replace(/^\.\//, ''))?.has(line) ?? false;
  }
  return {
    bandit: bandit.results
      .filter((result) => isChanged(result.filename, result.line_number))
      .map((result) => result.issue_severity),
    pylint: pylint.filter(({ path, line }) => isChanged(path, line)).map(({ type }) => type),
  };
}

async function runCached<Output>(
  repository: string,
  tool: keyof typeof VERSIONS,
  args: readonly string[],
): Promise<Output> {
  const saved = `${repository}.${tool}-${VERSIONS[tool]}.json`;
  if (existsSync(saved)) return JSON.parse(await readFile(saved, 'utf8'));

  const bin = join(VENV, 'bin', tool);
  if (!existsSync(bin)) await installPeers();
  const { stdout } = await execa('nice', [bin, '--exit-zero', ...args], { cwd: repository });
  const output = JSON.parse(stdout);
  await writeFile(saved, stdout);
  return output;
}

async function installPeers(): Promise<void> {
  const pins = Object.entries(VERSIONS).map(([tool, version]) => `${tool}==${version}`);
  await execa('python3', ['-m', 'venv', VENV]);
  await execa(join(VENV, 'bin', 'pip'), ['install', '--quiet', ...pins]);
}
