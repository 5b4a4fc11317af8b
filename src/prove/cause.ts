import { groupBy } from '../core/groups.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { TestRun } from '../core/ports/tests.js';
import { splitLines } from '../core/text/lines.js';
import type { Lab } from './lab.js';
import { failAlike, failureOf, fileOf, outcomeOf } from './outcomes.js';
import { shrink } from './shrink.js';
import { CLUES, LOAD_FAILURES, likeliestFirst, type Suspect } from './suspects.js';
import type { BrokenTest } from './triage.js';
import { createProbe, type Probe } from './undo.js';

const MAX_SINGLE_UNDOS = 4;
const MISSING_NAME = /^(NameError|UnboundLocalError|ReferenceError)\b/;

export interface Cause {
  /** Where the finding goes. Absent if nothing links the test to the changed code. */
  readonly suspect?: Suspect;
  /** The fewest edits found whose revert fixes the test. Empty if no revert does. */
  readonly breaking: readonly Suspect[];
}

/** What a revert did to a test. `unknown`: the reverted code did not load or run. */
type Effect = 'mends' | 'alters' | 'none' | 'unknown';

export function effectOn(test: BrokenTest, run: TestRun | undefined): Effect {
  if (!run) return 'unknown';
  if (outcomeOf(run, test.id) === 'passed') return 'mends';
  const failure = failureOf(run, test.id);
  if (failAlike(failure, test.failure)) return 'none';
  if (!failure || LOAD_FAILURES.has(failure.kind)) return 'unknown';
  return MISSING_NAME.test(failure.message) ? 'unknown' : 'alters';
}

/** Finds why a test fails by reverting parts of the change and rerunning the test each time. */
export async function findCause(
  lab: Lab,
  test: BrokenTest,
  suspects: readonly Suspect[],
): Promise<Cause> {
  const probe = createProbe(lab, test.needsSuite ? undefined : [test.id]);
  // Reverting a failing assertion always fixes a test, so the test's own edits are tried last.
  const own = unitsOf(suspects.filter((suspect) => isInOwnFile(suspect, test)));
  const code = unitsOf(suspects.filter((suspect) => !isInOwnFile(suspect, test)));
  if (test.passesOnBase) return narrow(test, [...code, ...own], probe);

  // A new test has no known passing state, so the units that it runs are reverted one at a time.
  const executed = code.filter((unit) => unit.some(({ clue }) => clue > CLUES.none));
  const uncleared: Partial<Record<Effect, Suspect>> = {};
  for (const unit of executed.slice(0, MAX_SINGLE_UNDOS)) {
    const effect = effectOn(test, await probe(unit));
    if (effect === 'mends') return narrow(test, [unit], probe);
    uncleared[effect] ??= unit.find((suspect) => isImplicated(suspect, test));
  }
  return { suspect: uncleared.alters ?? uncleared.unknown, breaking: [] };
}

/** Narrows a revert that fixes the test to the fewest units, then hunks, then lines. */
async function narrow(test: BrokenTest, units: Suspect[][], probe: Probe): Promise<Cause> {
  const mends = async (undone: readonly Suspect[]): Promise<boolean> =>
    effectOn(test, await probe(undone)) === 'mends';
  const guilty = await shrink(units, (some) => mends(some.flat()));
  const hunks = await shrink(guilty.flat(), mends);
  const parts = hunks.flatMap((hunk) => hunk.parts ?? hunk).sort(likeliestFirst);
  // Each such run costs a whole suite or a timeout, and dependent hunks can seldom be split.
  const isTooCostly = hunks.length > 1 && (test.needsSuite || test.failure.kind === 'hang');
  const fewest = isTooCostly || parts.length === hunks.length ? parts : await shrink(parts, mends);
  const breaking = hunks.flatMap((hunk) => neededOf(hunk, fewest));

  const code = breaking.filter((suspect) => !isInOwnFile(suspect, test)).sort(likeliestFirst);
  if (test.failure.kind === 'build' && breaking.length > 1) {
    return { suspect: await causeOfBuildError(test, breaking, probe), breaking };
  }
  const rewrite = code.find((suspect) => isImplicated(suspect, test) && !suspect.isReshuffle);
  return { suspect: rewrite ?? code[0] ?? breaking[0], breaking };
}

/**
 * The build passes only when a rename is reverted with all the correct edits that follow from it.
 * So the cause is the edit whose revert removes this error, even if it brings other errors.
 */
async function causeOfBuildError(
  test: BrokenTest,
  breaking: readonly Suspect[],
  probe: Probe,
): Promise<Suspect | undefined> {
  const ranked = breaking.toSorted(likeliestFirst);
  // Numbers are ignored, because a revert can move the error to another line.
  const withoutNumbers = (text: string) => text.replace(/\d+|\s+/g, '');
  const [error = ''] = splitLines(test.failure.output);
  for (const suspect of ranked.slice(0, MAX_SINGLE_UNDOS)) {
    const run = await probe([suspect]);
    if (!run) break;
    const printed = withoutNumbers(failureOf(run, test.id)?.output ?? '');
    if (!printed.includes(withoutNumbers(error))) return suspect;
  }
  return ranked.find(({ clue }) => clue >= CLUES.inTraceback);
}

/** Keeps a hunk whole if all its parts are needed, so that its finding shows all of it. */
function neededOf(hunk: Suspect, needed: readonly Suspect[]): Suspect[] {
  const parts = hunk.parts ?? [hunk];
  const own = parts.filter((part) => needed.includes(part));
  return own.length === parts.length ? [hunk] : own;
}

/** Groups the suspects by unit. A unit ranks as high as its likeliest suspect. */
function unitsOf(suspects: readonly Suspect[]): Suspect[][] {
  return [...groupBy(suspects, ({ unit }) => unit).values()];
}

function isInOwnFile({ path }: Suspect, test: BrokenTest): boolean {
  return path === fileOf(test.id) && isTestFile(path);
}

/** Whether the failure points at the suspect. Code that only ran on import does not count. */
export function isImplicated(suspect: Suspect, test: BrokenTest): boolean {
  return suspect.clue > CLUES.loaded && !isInOwnFile(suspect, test);
}
