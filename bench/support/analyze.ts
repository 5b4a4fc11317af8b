import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import type { Report } from '../../src/core/report.js';

const BUILT_BIN = fileURLToPath(new URL('../../dist/entry/bin.js', import.meta.url));

export interface Analysis {
  readonly exitCode?: number;
  readonly stderr: string;
  /** Missing if the command printed no JSON. */
  readonly report?: Report;
}

/** Runs the built command line, or the one that `CODECRAFT_BIN` names, as a user would. */
export async function analyze(repository: string, flags: readonly string[]): Promise<Analysis> {
  const bin = resolve(process.env.CODECRAFT_BIN ?? BUILT_BIN);
  const { exitCode, stdout, stderr } = await execa(
    process.execPath,
    [bin, 'analyze', '--format', 'json', ...flags],
    { cwd: repository, stdin: 'ignore', reject: false },
  );
  return { exitCode, stderr, report: parseReport(stdout) };
}

function parseReport(json: string): Report | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
