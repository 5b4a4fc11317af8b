import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import type { Report } from '../../src/core/report.js';

const BUILT_BIN = fileURLToPath(new URL('../../dist/entry/bin.js', import.meta.url));

/** Runs the scanners of the built command line, or of `CODECRAFT_BIN`, against `main`. */
export async function review(repository: string): Promise<Report> {
  const bin = resolve(process.env.CODECRAFT_BIN ?? BUILT_BIN);
  const { stdout, stderr } = await execa(
    process.execPath,
    [bin, 'review', '--base', 'main', '--model', 'none', '--format', 'json'],
    { cwd: repository, stdin: 'ignore', reject: false },
  );
  if (!stdout.startsWith('{')) throw new Error(`${bin} printed no report.\n${stderr}`);
  const report: Report = JSON.parse(stdout);
  // A scanner that did not run would pass for a quiet one.
  for (const { path, stage, reason } of report.skipped.filter(({ incomplete }) => incomplete)) {
    console.error(`Incomplete, ${path ?? stage}: ${reason}`);
    process.exitCode = 1;
  }
  return report;
}
