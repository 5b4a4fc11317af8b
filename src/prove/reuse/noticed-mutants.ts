import { z } from 'zod';
import { groupBy } from '../../core/group-by.js';
import type { Mutant } from '../mutants/plan-mutants.js';
import type { FileResults } from './file-results.js';

const KIND = 'noticed-mutants';

/** The mutants that the same tests have noticed in the same code before. */
export async function readNoticed(results: FileResults, mutants: readonly Mutant[]) {
  const found = [...groupBy(mutants, ({ file }) => file)].map(async ([file, own]) => {
    const lines = await results.read(KIND, file, z.array(z.int()));
    return own.filter(({ line }) => lines?.includes(line));
  });
  return (await Promise.all(found)).flat();
}

export async function storeNoticed(results: FileResults, mutants: readonly Mutant[]) {
  for (const [file, own] of groupBy(mutants, (it) => it.file)) {
    const lines = own.map(({ line }) => line);
    await results.write(KIND, file, lines);
  }
}
