import { z } from 'zod';
import type { Difference } from '../../core/records/comparison.js';
import type { Redactor } from '../../core/secrets/redact.js';
import type { Mutant } from '../mutants/plan-mutants.js';
import { partAt } from './file-parts.js';
import type { PartResults } from './part-results.js';
import { holdsSecret, storedDifferenceSchema } from './stored-differences.js';

const verdictSchema = z.object({
  isNoticed: z.boolean(),
  isWholeSuite: z.boolean().optional(),
  difference: storedDifferenceSchema.shape.difference.optional(),
});

export interface MutantVerdict {
  readonly isNoticed: boolean;
  /** The whole suite has missed it, and not only the tests that run its line. */
  readonly isWholeSuite?: boolean;
  /** Its test notices the mutant. */
  readonly difference?: Difference;
}

/** The verdicts of the same tests on the same code, in an earlier run. */
export async function readVerdicts(results: PartResults, mutants: readonly Mutant[]) {
  const verdicts = new Map<Mutant, MutantVerdict>();
  for (const mutant of mutants) {
    const entry = await entryOf(mutant);
    const verdict = entry && (await results.read(entry.kind, entry.part, verdictSchema));
    if (verdict) verdicts.set(mutant, verdict);
  }
  return verdicts;
}

export async function storeVerdicts(
  results: PartResults,
  verdicts: ReadonlyMap<Mutant, MutantVerdict>,
  redactor: Redactor,
): Promise<void> {
  for (const [mutant, verdict] of verdicts) {
    const entry = await entryOf(mutant);
    const isSafe = !verdict.difference || !holdsSecret(verdict.difference, redactor);
    if (entry && isSafe) await results.write(entry.kind, entry.part, verdict);
  }
}

async function entryOf({ file, line, before, after }: Mutant) {
  const part = await partAt(file, line);
  return (
    part && { part, kind: JSON.stringify(['mutant', part.lines.indexOf(line), before, after]) }
  );
}
