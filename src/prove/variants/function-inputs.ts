import { groupBy } from '../../core/group-by.js';
import { interleave } from '../../core/interleave.js';
import { addedRanges, readChangedFile } from '../../core/records/change.js';
import type { ChangedFunction, ComparedFunction } from '../../core/records/comparison.js';
import { containsLine, overlaps } from '../../core/text/lines.js';
import { outlineWithUnnamed } from '../../syntax/unnamed-functions.js';
import type { TestedProject } from '../tested-project.js';
import type { AffectedCode } from './affected-code.js';
import { withChangedTestsEarly } from './choose-tests.js';
import { readHints } from './plan/hints.js';
import type { VariantResult } from './variant-result.js';

/** With fewer inputs, the search on plain values has probably lacked time or the tests' fixtures. */
const FEW_INPUTS = 1000;

/** The functions whose tests are worth varying, although they make no request. */
export function chooseFunctions(
  searched: readonly ComparedFunction[],
  affected: AffectedCode,
  maxInputs = Number.POSITIVE_INFINITY,
): ComparedFunction[] {
  const isThin = ({ isEdited, inputs }: ComparedFunction) =>
    isEdited && (inputs < Math.min(FEW_INPUTS, maxInputs / 4) || readHints(affected).readsTypes);
  return searched.filter((it) => !it.isCompared || isThin(it));
}

/** Returns checks of whether some covered lines enter the function, and run its changed lines. */
async function readFunction({ change }: TestedProject, { path, function: name }: ChangedFunction) {
  const file = await readChangedFile(change, path);
  const body = (await outlineWithUnnamed(file.head)).definitions.findLast(
    (it) => it.name === name,
  )?.body;
  const added = addedRanges(file).filter((range) => body && overlaps(range, body));
  const enters = (lines: readonly number[] = []) =>
    lines.some((it) => body && containsLine(body, it));
  const runsChange = (lines: readonly number[] = []) =>
    added.length === 0
      ? enters(lines)
      : lines.some((line) => added.some((it) => containsLine(it, line)));
  return { enters, runsChange, isEdited: added.length > 0 };
}

/** Passing tests that run these functions, one case of each. Those that take other paths come first. */
export async function chooseTestsOf(
  project: TestedProject,
  functions: readonly ChangedFunction[],
): Promise<string[]> {
  const perFunction = functions.map(async (each) => {
    const { enters, runsChange } = await readFunction(project, each);
    const entering = Object.entries(project.suite.coverage.get(each.path)?.byTest ?? {}).filter(
      ([, lines]) => enters(lines),
    );
    const byPath = groupBy(entering, ([, lines]) => lines.filter((it) => enters([it])).join());
    return interleave([...byPath.values()])
      .sort(([, a], [, b]) => Number(runsChange(b)) - Number(runsChange(a)))
      .map(([id]) => id);
  });
  return withChangedTestsEarly(project, interleave(await Promise.all(perFunction)));
}

export async function countInputs(
  project: TestedProject,
  wanted: ChangedFunction,
  results: readonly VariantResult[],
): Promise<ComparedFunction> {
  const { enters, runsChange, isEdited } = await readFunction(project, wanted);
  const runs = results.map(
    ({ coverage, variant }) => coverage.get(wanted.path)?.byTest?.[variant.key],
  );
  return {
    ...wanted,
    isEdited,
    inputs: runs.filter(enters).length,
    isCompared: runs.some(runsChange),
  };
}
