import { groupBy } from '../../core/group-by.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestRun } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';
import { failureOf, fileOf, isSameFailure, LOAD_FAILURES, outcomeOf } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import type { BrokenTest } from './broken-test.js';
import { findMinimalSubset } from './minimal-subset.js';
import { likeliestFirst, RELEVANCE, type SuspectEdit } from './rank-suspects.js';
import { createRevertRunner, type RevertRunner } from './revert-edits.js';

const MAX_SINGLE_REVERTS = 4;
const MISSING_NAME = /^(NameError|UnboundLocalError|ReferenceError)\b/;

export interface FailureCause {
  /** Where the finding goes. Absent if nothing links the test to the changed code. */
  readonly suspect?: SuspectEdit;
  /** The fewest edits found whose revert fixes the test. Empty if no revert does. */
  readonly breaking: readonly SuspectEdit[];
}

/** What a revert did to a test. `unknown`: the reverted code did not load or run. */
type RevertEffect = 'fixes' | 'alters' | 'none' | 'unknown';

export function revertEffectOn(test: BrokenTest, run: TestRun | undefined): RevertEffect {
  if (!run) return 'unknown';
  if (outcomeOf(run, test.id) === 'passed') return 'fixes';
  const failure = failureOf(run, test.id);
  if (isSameFailure(failure, test.failure)) return 'none';
  if (!failure || LOAD_FAILURES.has(failure.kind)) return 'unknown';
  return MISSING_NAME.test(failure.message) ? 'unknown' : 'alters';
}

/** Finds why a test fails by reverting parts of the change and rerunning the test each time. */
export async function findCause(
  project: TestedProject,
  test: BrokenTest,
  suspects: readonly SuspectEdit[],
): Promise<FailureCause> {
  const runReverted = createRevertRunner(project, test.needsSuite ? undefined : [test.id]);
  // A unit ranks as high as its likeliest suspect.
  const units = [...groupBy(suspects, ({ unit }) => unit).values()];
  // Reverting a failing assertion always fixes a test, so the test's own edits are tried last.
  const own = units.filter((unit) => unit.some((suspect) => isInOwnFile(suspect, test)));
  const code = units.filter((unit) => !own.includes(unit));
  if (test.passesOnBase) return narrowDown(test, [...code, ...own], runReverted);

  // A new test has no known passing state, so the units that it runs are reverted one at a time.
  const executed = code.filter((unit) => unit.some(({ relevance }) => relevance > RELEVANCE.none));
  const notRuledOut: Partial<Record<RevertEffect, SuspectEdit>> = {};
  for (const unit of executed.slice(0, MAX_SINGLE_REVERTS)) {
    const effect = revertEffectOn(test, await runReverted(unit));
    if (effect === 'fixes') return narrowDown(test, [unit], runReverted);
    notRuledOut[effect] ??= unit.find((suspect) => isImplicated(suspect, test));
  }
  return { suspect: notRuledOut.alters ?? notRuledOut.unknown, breaking: [] };
}

/** Narrows a revert that fixes the test to the fewest units, then hunks, then lines. */
async function narrowDown(
  test: BrokenTest,
  units: SuspectEdit[][],
  runReverted: RevertRunner,
): Promise<FailureCause> {
  const fixes = async (reverted: readonly SuspectEdit[]): Promise<boolean> =>
    revertEffectOn(test, await runReverted(reverted)) === 'fixes';
  const neededUnits = await findMinimalSubset(units, (some) => fixes(some.flat()));
  const hunks = await findMinimalSubset(neededUnits.flat(), fixes);
  const parts = hunks.flatMap((hunk) => hunk.parts ?? hunk).sort(likeliestFirst);
  // Each such run costs a whole suite or a timeout, and dependent hunks can seldom be split.
  const isTooCostly = hunks.length > 1 && (test.needsSuite || test.failure.kind === 'hang');
  const fewest =
    isTooCostly || parts.length === hunks.length ? parts : await findMinimalSubset(parts, fixes);
  const breaking = hunks.flatMap((hunk) => neededPartsOf(hunk, fewest));

  const code = breaking.filter((suspect) => !isInOwnFile(suspect, test)).sort(likeliestFirst);
  if (test.failure.kind === 'build' && breaking.length > 1) {
    return { suspect: await causeOfBuildError(test, breaking, runReverted), breaking };
  }
  const rewrite = code.find((suspect) => isImplicated(suspect, test) && !suspect.isCosmetic);
  return { suspect: rewrite ?? code[0] ?? breaking[0], breaking };
}

/**
 * The build passes only when a rename is reverted with all the correct edits that follow from it.
 * So the cause is the edit whose revert removes this error, even if it brings other errors.
 */
async function causeOfBuildError(
  test: BrokenTest,
  breaking: readonly SuspectEdit[],
  runReverted: RevertRunner,
): Promise<SuspectEdit | undefined> {
  const ranked = breaking.toSorted(likeliestFirst);
  // Numbers are ignored, because a revert can move the error to another line.
  const withoutNumbers = (text: string) => text.replace(/\d+|\s+/g, '');
  const [error = ''] = splitLines(test.failure.output);
  for (const suspect of ranked.slice(0, MAX_SINGLE_REVERTS)) {
    const run = await runReverted([suspect]);
    if (!run) break;
    const printed = withoutNumbers(failureOf(run, test.id)?.output ?? '');
    if (!printed.includes(withoutNumbers(error))) return suspect;
  }
  return ranked.find(({ relevance }) => relevance >= RELEVANCE.inTraceback);
}

/** Keeps a hunk whole if all its parts are needed, so that its finding shows all of it. */
function neededPartsOf(hunk: SuspectEdit, needed: readonly SuspectEdit[]): SuspectEdit[] {
  const parts = hunk.parts ?? [hunk];
  const own = parts.filter((part) => needed.includes(part));
  return own.length === parts.length ? [hunk] : own;
}

function isInOwnFile({ path }: SuspectEdit, test: BrokenTest): boolean {
  return path === fileOf(test.id) && isTestFile(path);
}

/** Whether the failure points at the suspect. Code that only ran on import does not count. */
export function isImplicated(suspect: SuspectEdit, test: BrokenTest): boolean {
  return suspect.relevance > RELEVANCE.loaded && !isInOwnFile(suspect, test);
}
