import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import type { Report } from '../../src/core/report.js';
import type { RealChange } from './changes.js';

const BUILT_BIN = fileURLToPath(new URL('../../dist/entry/bin.js', import.meta.url));

export interface Trial {
  readonly change: RealChange;
  /** Missing if the command printed none. */
  readonly report?: Report;
}

/** Saves the report and the log beside the repository. `resume` takes a report that is there. */
export async function runTrial(
  change: RealChange,
  repository: string,
  resume: boolean,
): Promise<Trial> {
  const saved = `${repository}.json`;
  if (resume && existsSync(saved)) {
    return { change, report: JSON.parse(await readFile(saved, 'utf8')) };
  }

  console.error(`Running ${change.id}`);
  await rm(saved, { force: true });
  const { stdout, stderr } = await runTestCommand(repository, change);
  await writeFile(`${repository}.log`, stderr);
  if (!stdout.startsWith('{')) return { change };
  const report: Report = JSON.parse(stdout);
  await writeFile(saved, stdout);
  return { change, report };
}

function runTestCommand(repository: string, { setup }: RealChange) {
  const bin = resolve(process.env.CODECRAFT_BIN ?? BUILT_BIN);
  const args = [bin, 'test', '--base', 'main', '--model', 'none', '--format', 'json'];
  if (setup) args.push('--setup-command', setup);
  return execa(process.execPath, args, { cwd: repository, stdin: 'ignore', reject: false });
}
