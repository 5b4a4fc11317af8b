import { groupBy } from '../../../core/group-by.js';
import { interleave } from '../../../core/interleave.js';
import { memoizeWeakly } from '../../../core/memoize.js';
import type { Expectation, SeedTest } from '../../../core/records/variants.js';
import { newSource } from '../../../core/text/source.js';
import type { TestedProject } from '../../tested-project.js';
import { type PlanContext, uneditedTest } from '../plan/plan-variants.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { JudgedResult } from './to-difference.js';

const MAX_PER_CAUSE = 4;
const MAX_CHECKED = 100;

/**
 * Where the project has types, its compiler decides which edited calls are legal. Those that it
 * refuses are dropped. So are those that are not checked, since each cause needs only one.
 */
export async function keepWellTyped(
  { runner }: TestedProject,
  { writer, typeCheckMs }: PlanContext,
  causes: readonly (readonly JudgedResult[])[],
): Promise<JudgedResult[]> {
  const { reader } = writer;
  const all = causes.flat();
  // Any client can send any request.
  const calls = causes.map((same) => same.filter(({ variant }) => !variant.request));
  if (reader.kind !== 'calls' || calls.every(({ length }) => length === 0)) return all;

  const varied = calls.map((same) =>
    interleave([...groupBy(same, kindOfEdits).values()]).slice(0, MAX_PER_CAUSE),
  );
  const write = async (variant: PlannedVariant, expectation: Expectation) => {
    const { text } = await writer.writeProof(variant, expectation, 'has the right types');
    return newSource(runner.newTestPath('types', variant.test.file.path), text);
  };
  const writeControl = memoizeWeakly((test: SeedTest) =>
    write(uneditedTest(test), { kind: 'returns', step: test.statements.length - 1 }),
  );
  const candidates = await Promise.all(
    interleave(varied)
      .slice(0, MAX_CHECKED)
      .map(async (result) => ({
        result,
        proof: await write(result.variant, result.verdict.expectation),
        control: await writeControl(result.variant.test),
      })),
  );
  const files = new Set(candidates.flatMap(({ proof, control }) => [proof, control]));
  const errors = await reader.countTypeErrors([...files], typeCheckMs);
  if (!errors) return all;

  const checked = new Map(
    candidates.flatMap(({ result, proof, control }) => {
      const own = errors.get(proof.path);
      if (own === undefined) return [[result, result]];
      // With errors that the test has too, a variant may be legal, but is no evidence to keep.
      const variant = { ...result.variant, isUnrealistic: own > 0 };
      return own <= (errors.get(control.path) ?? 0) ? [[result, { ...result, variant }]] : [];
    }),
  );
  return all.flatMap((result) => (result.variant.request ? result : (checked.get(result) ?? [])));
}

/** If one string is illegal in a place, the next one probably is too. */
function kindOfEdits({ variant: { edits, isUnrealistic, test } }: JudgedResult): string {
  return `${test.recorded.id} ${isUnrealistic} ${edits.map((it) => it.replace(/.* in /s, ''))}`;
}
