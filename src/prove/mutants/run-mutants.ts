import type { TestRun } from '../../core/ports/tests.js';
import type { FileWrite } from '../../core/records/change.js';
import { LOAD_FAILURES, noLongerPassing, resultsFor } from '../test-outcomes.js';
import { overlayOf } from '../test-writing/test-file.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { applyMutants, type Mutant } from './plan-mutants.js';

/** Most mutants fail one of their first tests, so the others run only if these pass. */
const FIRST_TESTS = { tests: 10, files: 2 };
const MAX_PER_RUN = 8;
/** A mutant may loop for ever, so a run gets this many times what its start and its tests take. */
const TIME_FACTOR = 3;
/** The time allowed for the runner's start: at least, and while no run has shown what it needs. */
const START_MS = { min: 8000, unknown: 20_000 };

export interface MutantResults {
  readonly noticed: readonly Mutant[];
  readonly unnoticed: readonly Mutant[];
  /** The quickest run, which is about the time that the runner takes to start. */
  readonly startMs: number;
}

/** `unknown`: it did not build, or the time ran out. */
type Verdict = 'noticed' | 'unnoticed' | 'unknown';

/** Tries mutants while `wantsMore`, which is told how many have gone unnoticed so far. */
export async function runMutants(
  project: TestedProject,
  mutants: readonly Mutant[],
  wantsMore: (unnoticed: number) => boolean,
): Promise<MutantResults> {
  const results: Record<Verdict, Mutant[]> = { noticed: [], unnoticed: [], unknown: [] };
  let waiting = mutants;
  let startMs = Infinity;
  const goesOn = () => wantsMore(results.unnoticed.length);

  /** In a shared run, another mutant may have hung, failed to build or hidden this one's effect. */
  async function finish(mutant: Mutant, first: Verdict, wasShared: boolean): Promise<Verdict> {
    const { tests } = mutant;
    const isFinal = !wasShared && firstTestsOf(mutant)?.length === tests?.length;
    if (first === 'noticed' || isFinal) return first;
    return goesOn()
      ? judge(project, await runTests(project, [mutant], tests, startMs), tests)
      : 'unknown';
  }

  while (waiting.length > 0 && goesOn()) {
    const batch = chooseIndependent(waiting);
    waiting = waiting.filter((mutant) => !batch.includes(mutant));
    const run = await runTests(project, batch, selectionOf(batch.map(firstTestsOf)), startMs);
    startMs = Math.min(startMs, run?.milliseconds ?? Infinity);
    for (const mutant of batch) {
      const first = judge(project, run, firstTestsOf(mutant));
      results[await finish(mutant, first, batch.length > 1)].push(mutant);
    }
  }
  return { ...results, startMs };
}

/**
 * Keeps the mutants that the whole suite misses too, since a test can depend on a line through a
 * cache, a shared fixture or a child process. Undefined if there was no time to tell.
 */
export async function confirmWithSuite(
  project: TestedProject,
  mutants: readonly Mutant[],
): Promise<Mutant[] | undefined> {
  const run = await runTests(project, mutants, undefined);
  if (run?.ending !== 'finished') return undefined;
  const failing = noLongerPassing(project.suite, run);
  if (failing.length === 0) return [...mutants];
  const confirmed = [];
  for (const mutant of mutants.length > 1 ? mutants : []) {
    const alone = await runTests(project, [mutant], failing);
    if (judge(project, alone, failing) === 'unnoticed') confirmed.push(mutant);
  }
  return confirmed;
}

export function overlayOfMutants(mutants: readonly Mutant[]): FileWrite[] {
  return applyMutants(mutants).flatMap(({ head }) => overlayOf(head));
}

/** The first mutant, and later ones that can share its run because no test runs two of them. */
function chooseIndependent([first, ...others]: readonly Mutant[]): Mutant[] {
  const batch = first ? [first] : [];
  const avoids = (a: Mutant, b: Mutant) =>
    firstTestsOf(a)?.every((id) => b.tests?.includes(id) === false);
  for (const mutant of others) {
    if (batch.length === MAX_PER_RUN) break;
    if (batch.every((it) => avoids(it, mutant) && avoids(mutant, it))) batch.push(mutant);
  }
  return batch;
}

function firstTestsOf({ tests }: Mutant): readonly string[] | undefined {
  return tests?.slice(0, FIRST_TESTS[tests[0]?.includes('::') ? 'tests' : 'files']);
}

function selectionOf(lists: readonly (readonly string[] | undefined)[]): string[] | undefined {
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

async function runTests(
  project: TestedProject,
  mutants: readonly Mutant[],
  select: readonly string[] | undefined,
  startMs = Infinity,
): Promise<TestRun | undefined> {
  const { suite } = project;
  const share = expectedOf(project, select).results.length / suite.results.length;
  const toStart = Number.isFinite(startMs) ? TIME_FACTOR * startMs : START_MS.unknown;
  const maxMs = Math.max(START_MS.min, toStart) + TIME_FACTOR * share * suite.milliseconds;
  const request = { overlay: overlayOfMutants(mutants), select, maxMs };
  const run = await catchOutOfTime(project.run(request, 'ordinary'));
  return run instanceof OutOfTime ? undefined : run;
}

function expectedOf({ suite }: TestedProject, tests: readonly string[] | undefined): TestRun {
  return tests ? { ...suite, results: tests.flatMap((id) => resultsFor(suite, id)) } : suite;
}

function judge(
  project: TestedProject,
  run: TestRun | undefined,
  tests: readonly string[] | undefined,
): Verdict {
  if (run?.ending !== 'finished') return 'unknown';
  const failing = noLongerPassing(expectedOf(project, tests), run);
  if (failing.length === 0) return 'unnoticed';
  const results = failing.flatMap((id) => resultsFor(run, id));
  return results.some(({ failure }) => failure && !LOAD_FAILURES.has(failure.kind))
    ? 'noticed'
    : 'unknown';
}
