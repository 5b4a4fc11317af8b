import { groupBy } from '../../core/group-by.js';
import { interleave } from '../../core/interleave.js';
import { addedRanges, readChangedFile } from '../../core/records/change.js';
import type { ChangedFunction, ComparedFunction } from '../../core/records/comparison.js';
import { containsLine, overlaps } from '../../core/text/lines.js';
import { outline } from '../../syntax/outline.js';
import { idsWith, withoutParams } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import type { VariantResult } from './run-variants.js';

const MAX_TESTS = 6;

/** Returns checks of whether some covered lines enter the function, and run its changed lines. */
async function readFunction({ change }: TestedProject, { path, function: name }: ChangedFunction) {
  const file = await readChangedFile(change, path);
  const body = (await outline(file.head)).definitions.findLast((it) => it.name === name)?.body;
  const added = addedRanges(file).filter((range) => body && overlaps(range, body));
  const enters = (lines: readonly number[] = []) =>
    lines.some((it) => body && containsLine(body, it));
  const runsChange = (lines: readonly number[] = []) =>
    added.length === 0
      ? enters(lines)
      : lines.some((line) => added.some((it) => containsLine(it, line)));
  return { enters, runsChange, isEdited: added.length > 0 };
}

/** A few passing tests, one case of each, that between them run these functions. */
export async function chooseTestsOf(
  project: TestedProject,
  functions: readonly ChangedFunction[],
): Promise<string[]> {
  const cases = groupBy(idsWith(project.suite, 'passed'), withoutParams);
  const perFunction = functions.map(async (each) => {
    const { enters, runsChange } = await readFunction(project, each);
    return Object.entries(project.suite.coverage.get(each.path)?.byTest ?? {})
      .filter(([, lines]) => enters(lines))
      .sort(([, a], [, b]) => Number(runsChange(b)) - Number(runsChange(a)))
      .flatMap(([id]) => cases.get(id)?.[0] ?? []);
  });
  return interleave(await Promise.all(perFunction)).slice(0, MAX_TESTS);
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
