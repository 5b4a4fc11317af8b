import { isTestFile } from '../../core/paths/file-roles.js';
import type { LineRange } from '../../core/text/lines.js';
import { blame, type Culprit } from '../blame.js';
import type { Experiment, Lab } from '../lab.js';
import { CLUES, rankSuspects, type Suspect } from '../suspects.js';
import { overlayOf } from '../test-file.js';
import type { BrokenTest } from '../triage.js';
import type { Confirmed } from './confirm.js';

/** Differences with one cause, and where it lies. */
export interface Placed<Item> extends LineRange {
  readonly path: string;
  /** The fewest pieces of the change whose undoing should mend the first. */
  readonly breaking: readonly Suspect[];
  readonly differences: readonly [Item, ...Item[]];
}

/** Blames the differences' tests as it would the suite's own. Earlier ones lead their group. */
export async function placeDifferences<Item extends Confirmed>(
  lab: Lab,
  differences: readonly Item[],
): Promise<Placed<Item>[]> {
  const tests = differences.map(
    ({ test, failure }): BrokenTest => ({
      id: test.path,
      failure,
      passesOnBase: true,
      needsSuite: false,
    }),
  );
  const sole = await soleCulprit(lab, tests);
  const culprits = sole ? [sole] : await blame(carrying(lab, differences), tests);

  return culprits.flatMap((culprit) => {
    const ids = new Set(culprit.tests.map(({ id }) => id));
    const [first, ...others] = differences.filter(({ test }) => ids.has(test.path));
    if (!first) return [];
    const { path, line, endLine } = placeOf(culprit, first);
    return { path, line, endLine, breaking: culprit.breaking, differences: [first, ...others] };
  });
}

/** A change of one piece needs no run to find the guilty one. */
async function soleCulprit(lab: Lab, tests: readonly BrokenTest[]): Promise<Culprit | undefined> {
  const [test, ...others] = tests;
  if (!test) return undefined;
  const pieces = await rankSuspects(lab.change, test.failure, new Map());
  const [piece, ...rest] = pieces.filter(({ path }) => !isTestFile(path));
  if (!piece || piece.parts || rest.length > 0) return undefined;
  // With no coverage, only a traceback knows the line better than the comparison does.
  const suspect = piece.clue >= CLUES.inTraceback ? piece : undefined;
  return { suspect, breaking: [piece], tests: [test, ...others] };
}

/** The lab, with these tests in every run. */
function carrying(lab: Lab, differences: readonly Confirmed[]): Lab {
  const files = differences.flatMap(({ test }) => overlayOf(test));
  const withTests = (experiment: Experiment): Experiment => ({
    ...experiment,
    overlay: [...(experiment.overlay ?? []), ...files],
  });
  return {
    ...lab,
    run: (experiment, priority) => lab.run(withTests(experiment), priority),
    repeat: (experiment, times, priority) => lab.repeat(withTests(experiment), times, priority),
  };
}

function placeOf({ suspect }: Culprit, { difference }: Confirmed): LineRange & { path: string } {
  if (suspect?.edit && !isTestFile(suspect.path)) return suspect;
  return { path: difference.path, line: difference.line, endLine: difference.line };
}
