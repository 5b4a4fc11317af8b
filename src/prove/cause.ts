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
  /** Where the finding goes. With none, nothing ties the test to the changed code. */
  readonly suspect?: Suspect;
  /**
   * The smallest set of pieces found whose undoing makes the test pass. It is empty if there is
   * none, as when the test needs the new code.
   */
  readonly breaking: readonly Suspect[];
}

/** What an undoing did to a test. `unknown`: what was left did not load, which shows nothing. */
type Effect = 'mends' | 'alters' | 'none' | 'unknown';

export function effectOn(test: BrokenTest, run: TestRun | undefined): Effect {
  if (!run) return 'unknown';
  if (outcomeOf(run, test.id) === 'passed') return 'mends';
  const failure = failureOf(run, test.id);
  if (failAlike(failure, test.failure)) return 'none';
  if (!failure || LOAD_FAILURES.has(failure.kind)) return 'unknown';
  return MISSING_NAME.test(failure.message) ? 'unknown' : 'alters';
}

/** Undoes parts of the change, and runs this one test each time. */
export async function findCause(
  lab: Lab,
  test: BrokenTest,
  suspects: readonly Suspect[],
): Promise<Cause> {
  const probe = createProbe(lab, test.needsSuite ? undefined : [test.id]);
  // Taking out a failing assertion always helps, so the test's own edits are asked last.
  const own = unitsOf(suspects.filter((suspect) => isInOwnFile(suspect, test)));
  const code = unitsOf(suspects.filter((suspect) => !isInOwnFile(suspect, test)));
  if (test.passesOnBase) return narrow(test, [...code, ...own], probe);

  // No tree is known on which a new test passes, so the units that it runs are tried one by one.
  const executed = code.filter((unit) => unit.some(({ clue }) => clue > CLUES.none));
  const uncleared: Partial<Record<Effect, Suspect>> = {};
  for (const unit of executed.slice(0, MAX_SINGLE_UNDOS)) {
    const effect = effectOn(test, await probe(unit));
    if (effect === 'mends') return narrow(test, [unit], probe);
    uncleared[effect] ??= unit.find((suspect) => isImplicated(suspect, test));
  }
  return { suspect: uncleared.alters ?? uncleared.unknown, breaking: [] };
}

/** From units whose undoing mends the test to the fewest of them, then of hunks, then of lines. */
async function narrow(test: BrokenTest, units: Suspect[][], probe: Probe): Promise<Cause> {
  const mends = async (undone: readonly Suspect[]): Promise<boolean> =>
    effectOn(test, await probe(undone)) === 'mends';
  const guilty = await shrink(units, (some) => mends(some.flat()));
  const hunks = await shrink(guilty.flat(), mends);
  const parts = hunks.flatMap((hunk) => hunk.parts ?? hunk).sort(likeliestFirst);
  // Here each run takes a whole suite or a timeout, and hunks that need each other seldom come apart.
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
 * To build again, a rename must be undone with all the correct edits that follow from it. The cause
 * is the piece without which this error is gone, whatever other errors that brings.
 */
async function causeOfBuildError(
  test: BrokenTest,
  breaking: readonly Suspect[],
  probe: Probe,
): Promise<Suspect | undefined> {
  const ranked = breaking.toSorted(likeliestFirst);
  // Undoing a piece can move the error to another line.
  const gist = (text: string) => text.replace(/\d+|\s+/g, '');
  const [error = ''] = splitLines(test.failure.output);
  for (const suspect of ranked.slice(0, MAX_SINGLE_UNDOS)) {
    const run = await probe([suspect]);
    if (!run) break;
    const printed = gist(failureOf(run, test.id)?.output ?? '');
    if (!printed.includes(gist(error))) return suspect;
  }
  return ranked.find(({ clue }) => clue >= CLUES.inTraceback);
}

/** A hunk that is needed in full stays one piece, so that its finding shows all of it. */
function neededOf(hunk: Suspect, needed: readonly Suspect[]): Suspect[] {
  const parts = hunk.parts ?? [hunk];
  const own = parts.filter((part) => needed.includes(part));
  return own.length === parts.length ? [hunk] : own;
}

/** Each unit ranks as its likeliest piece does. */
function unitsOf(suspects: readonly Suspect[]): Suspect[][] {
  return [...groupBy(suspects, ({ unit }) => unit).values()];
}

function isInOwnFile({ path }: Suspect, test: BrokenTest): boolean {
  return path === fileOf(test.id) && isTestFile(path);
}

/** Importing a file runs its top level in every test, so that alone ties it to none. */
export function isImplicated(suspect: Suspect, test: BrokenTest): boolean {
  return suspect.clue > CLUES.loaded && !isInOwnFile(suspect, test);
}
