import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import type { Report } from '../../src/core/records/report.js';
import { runCommand } from '../support/analyze.js';
import type { RealChange } from './changes.js';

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
  const flags = ['--base', 'main', '--model', 'none'];
  if (change.setup) flags.push('--setup-command', change.setup);
  const { report, stderr } = await runCommand('test', repository, flags);
  await writeFile(`${repository}.log`, stderr);
  if (report) await writeFile(saved, JSON.stringify(report, null, 2));
  return { change, report };
}
