import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { type Bug, MANIFEST, readManifest, selectBugs } from '../bugs/manifest.js';
import { buildTask, type Task } from './tasks.js';

const DEFAULT_FOLDER = fileURLToPath(new URL('../../.cache/repair-tasks', import.meta.url));
const BAD_USAGE = 2;

export interface Case {
  readonly bug: Bug;
  readonly task: Task;
  readonly repository: string;
}

/** The flags that both benchmarks of repair have. */
export function programFor(script: string): Command {
  return new Command(`npm run ${script} --`)
    .argument('[names...]', 'the ids or packages to run (default: all)')
    .option('--manifest <file>', 'the bugs, one a line', MANIFEST)
    .option('--out <folder>', 'keep the tasks and results here, and reuse them', DEFAULT_FOLDER)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));
}

export async function buildCases(program: Command) {
  const { manifest, out } = program.opts<{ manifest: string; out: string }>();
  const bugs = await readManifest(manifest)
    .then((all) => selectBugs(all, program.args))
    .catch((error: Error) => program.error(error.message));

  const folder = resolve(out);
  const repos = join(folder, 'repos');
  const cases: Case[] = [];
  for (const bug of bugs) {
    const task = await buildTask(repos, bug);
    cases.push({ bug, task, repository: join(repos, task.repo) });
  }
  return { folder, repos, cases };
}
