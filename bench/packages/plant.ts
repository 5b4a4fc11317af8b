import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { commitAll, git } from '../support/repository.js';
import type { Plant } from './cases.js';

/** Commits the fault on a new branch off `release`, and gives its line. */
export async function plantFault(repository: string, branch: string, plant: Plant) {
  await git(repository, 'switch', '--quiet', '--create', branch, 'release');
  const file = join(repository, plant.path);
  const [before = '', ...after] = (await readFile(file, 'utf8')).split(plant.from);
  if (after.length !== 1) {
    throw new Error(`${plant.path} holds "${plant.from}" ${after.length} times, and not once.`);
  }
  await writeFile(file, before + plant.to + after[0]);
  await commitAll(repository, 'Tidy up');
  return { path: plant.path, line: before.split('\n').length };
}
