import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { isPython } from '../../src/core/paths/file-roles.js';
import { LINTERS, pythonTools } from '../support/python-tools.js';
import type { ChangedLines } from './changed-lines.js';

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
  tool: keyof typeof LINTERS,
  args: readonly string[],
): Promise<Output> {
  const saved = `${repository}.${tool}-${LINTERS[tool]}.json`;
  if (existsSync(saved)) return JSON.parse(await readFile(saved, 'utf8'));

  const bin = join(await pythonTools(LINTERS), tool);
  const { stdout } = await execa('nice', [bin, '--exit-zero', ...args], { cwd: repository });
  const output = JSON.parse(stdout);
  await writeFile(saved, stdout);
  return output;
}
