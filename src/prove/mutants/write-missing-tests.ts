// The comparison's search, turned round: the head is its base, and the mutants are its change.
import type { Compare, Difference } from '../../core/records/comparison.js';
import { newSource, type SourceFile } from '../../core/text/source.js';
import { idOfDifferenceTest } from '../compare/confirm-differences.js';
import { failureOf, outcomeOf, showsBug } from '../test-outcomes.js';
import { overlayOf } from '../test-writing/test-file.js';
import { testFileTopic } from '../test-writing/test-prompts.js';
import { REQUIRED_RUNS, type TestedProject } from '../tested-project.js';
import { listChangedFunctions } from '../variants/affected-lines.js';
import { compareVariants } from '../variants/compare-variants.js';
import { applyMutants, type Mutant } from './plan-mutants.js';
import { overlayOfMutants } from './run-mutants.js';

const MAX_CANDIDATES = 12;
/** Variants start the runner three times or more, and find nothing in less time than this. */
const MIN_VARIANTS_MS = 3000;

/** A test that passes on the head every time, and fails on a mutant. */
export interface MissingTest {
  readonly difference: Difference;
  readonly test: SourceFile;
}

export interface MissingTestSearch {
  readonly compare?: Compare;
  readonly searchMs: number;
  readonly maxInputs?: number;
}

/** Searches for inputs on which the mutants differ from the head. */
export async function findMissingInputs(
  project: TestedProject,
  mutants: readonly Mutant[],
  search: MissingTestSearch,
): Promise<Difference[]> {
  return (await findDifferences(withMutants(project, mutants), mutants, search))
    .filter(({ pins, kind, isLegal }) => pins === 'base' && isLegal && kind !== 'hang')
    .sort((a, b) => Number(b.isPublic) - Number(a.isPublic));
}

/** Writes the differences as tests, and gives each mutant the first that notices it. */
export async function writeMissingTests(
  project: TestedProject,
  mutants: readonly Mutant[],
  differences: readonly Difference[],
): Promise<Map<Mutant, MissingTest>> {
  let candidates = differences.slice(0, MAX_CANDIDATES).map((difference): MissingTest => {
    const topic = testFileTopic(difference.path, difference.function);
    const path = project.runner.newTestPath(topic, difference.variantOf?.path);
    return { difference, test: newSource(path, difference.test) };
  });
  const runWith = (applied: readonly Mutant[]) =>
    project.run({
      overlay: [...overlayOfMutants(applied), ...candidates.flatMap(({ test }) => overlayOf(test))],
      select: candidates.map(idOfDifferenceTest),
    });

  for (let round = 0; round < REQUIRED_RUNS && candidates.length > 0; round += 1) {
    const run = await runWith([]);
    candidates = candidates.filter((it) => outcomeOf(run, idOfDifferenceTest(it)) === 'passed');
  }
  const found = new Map<Mutant, MissingTest>();
  for (const mutant of candidates.length > 0 ? mutants : []) {
    const run = await runWith([mutant]);
    const failing = candidates.find((it) => {
      const failure = failureOf(run, idOfDifferenceTest(it));
      return failure && showsBug(failure, it.test.path);
    });
    if (failing) found.set(mutant, failing);
  }
  return found;
}

async function findDifferences(
  project: TestedProject,
  mutants: readonly Mutant[],
  { compare, searchMs, maxInputs }: MissingTestSearch,
): Promise<Difference[]> {
  const deadline = performance.now() + searchMs;
  const first = await compare?.({
    baseOverlay: await project.baseOverlay(),
    headOverlay: overlayOfMutants(mutants),
    files: project.code,
    suite: project.suite,
    budgetMs: Math.round(searchMs),
    maxInputs,
  });
  const plain = first?.kind === 'compared' ? first : undefined;
  const budgetMs = deadline - performance.now();
  if (plain?.differences.length || budgetMs < MIN_VARIANTS_MS)
    return [...(plain?.differences ?? [])];
  const searched = plain?.functions ?? (await listChangedFunctions(project));
  return [
    ...((await compareVariants({ project, searched, budgetMs, maxInputs }))?.differences ?? []),
  ];
}

/** Since no line moves, the suite's coverage holds for the mutated project too. */
function withMutants(project: TestedProject, mutants: readonly Mutant[]): TestedProject {
  const { head } = project.change;
  const files = applyMutants(mutants);
  const touchedPaths = files.map(({ path }) => path);
  const mutated = overlayOfMutants(mutants);
  const original = [...new Set(mutants.map(({ file }) => file.head))].flatMap(overlayOf);
  return {
    ...project,
    change: { head, base: head, files, touchedPaths, unreviewed: [] },
    code: files,
    baseOverlay: async () => original,
    run: ({ overlay = [], ...request }, priority) =>
      project.run({ ...request, overlay: [...mutated, ...overlay] }, priority),
  };
}
