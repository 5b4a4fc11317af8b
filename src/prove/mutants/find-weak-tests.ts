import type { Budget } from '../../agent/budget.js';
import { MUTANT_RULE, SUITE_SCANNER } from '../../core/ports/tests.js';
import type { Finding } from '../../core/records/finding.js';
import type { GeneratedTest } from '../../core/records/report.js';
import type { MutantCounts } from '../../core/records/test-counts.js';
import type { Redactor } from '../../core/secrets/redact.js';
import { count, inlineCode, truncate } from '../../core/text/format.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { PartResults } from '../reuse/part-results.js';
import { type MutantVerdict, readVerdicts, storeVerdicts } from '../reuse/stored-mutants.js';
import { limitTime } from '../share-budget.js';
import { resultsFor } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type Mutant, planMutants } from './plan-mutants.js';
import { confirmWithSuite, runMutants } from './run-mutants.js';
import {
  findMissingInputs,
  type MissingTest,
  type MissingTestSearch,
  writeMissingTests,
} from './write-missing-tests.js';

/** The share of the time that is kept for confirming and writing tests, once a mutant is missed. */
const FOLLOW_UP_SHARE = 0.5;
/** Of the time that is then left, the search gets this share, and checking its tests the rest. */
const SEARCH_SHARE = 0.4;
const SEARCH_MS = { min: 1500, max: 6000 };
/** A test that has been found is checked to its end, which may take this much longer. */
const OVERTIME_SHARE = 0.5;
/** The search starts the runner about four times, and so does checking its test. */
const RUNS_FOR_A_TEST = 8;
const MAX_SHOWN_CODE = 60;

export interface WeakTestOptions extends Omit<MissingTestSearch, 'searchMs'> {
  readonly project: TestedProject;
  readonly known: readonly Finding[];
  readonly budget: Budget;
  readonly milliseconds: number;
  readonly maxUnnoticed: number;
  /** What earlier pushes found. Absent if nothing is kept. */
  readonly results?: PartResults;
  readonly redactor: Redactor;
  /** False if the settings forbid invented inputs. */
  readonly writesTests: boolean;
}

export interface WeakTestResults {
  readonly findings: readonly Finding[];
  readonly tests: readonly GeneratedTest[];
  readonly counts?: MutantCounts;
}

/** Breaks changed lines one at a time, and reports those that the tests run and do not check. */
export async function findWeakTests(options: WeakTestOptions): Promise<WeakTestResults> {
  const { project, known, redactor, results } = options;
  const mutants = await planMutants(project, known);
  if (mutants.length === 0) return { findings: [], tests: [] };

  const budget = limitTime(options.budget, options.milliseconds);
  const earlier = results ? await readVerdicts(results, mutants) : new Map<Mutant, MutantVerdict>();
  const { verdicts, unconfirmed, startMs } = await judgeMutants(
    { ...options, budget },
    mutants,
    earlier,
  );
  const unnoticed = mutants
    .filter((mutant) => verdicts.get(mutant)?.isNoticed === false)
    .slice(0, Math.max(0, options.maxUnnoticed));
  const limits = { leftMs: budget.remainingMs(), startMs };
  const { missing, searched } = await findMissingTests(options, { unnoticed, earlier }, limits);
  if (results) {
    // A mutant that had no time for its search gets another chance.
    const settled = [...verdicts].flatMap(([mutant, verdict]) => {
      const isSettled = verdict.isNoticed
        ? !unconfirmed.includes(mutant)
        : searched.includes(mutant);
      const difference = missing.get(mutant)?.difference;
      return isSettled ? [[mutant, { ...verdict, difference }] as const] : [];
    });
    await storeVerdicts(results, new Map(settled), redactor);
  }

  const findings = unnoticed.map((mutant) =>
    makeFinding(mutant, {
      isWholeSuite: verdicts.get(mutant)?.isWholeSuite === true,
      testCount: mutant.tests?.flatMap((id) => resultsFor(project.suite, id)).length,
      missing: missing.get(mutant),
      redactor,
    }),
  );
  return {
    findings: await Promise.all(findings),
    tests: toGeneratedTests(missing),
    counts: { lines: mutants.length, tried: verdicts.size, unnoticed: unnoticed.length },
  };
}

/** Adds to the earlier verdicts, while there is time. */
async function judgeMutants(
  { project: whole, budget, milliseconds, maxUnnoticed }: WeakTestOptions,
  mutants: readonly Mutant[],
  earlier: ReadonlyMap<Mutant, MutantVerdict>,
) {
  const project = whole.withBudget(budget);
  const foundBefore = [...earlier.values()].filter(({ isNoticed }) => !isNoticed).length;
  const wantsMore = (found: number) =>
    foundBefore + found < maxUnnoticed &&
    budget.remainingMs() > (found > 0 ? FOLLOW_UP_SHARE * milliseconds : 0);
  const waiting = mutants.filter((mutant) => !earlier.has(mutant));
  const { noticed, unnoticed, startMs } = await runMutants(project, waiting, wantsMore);
  const suiteFits = project.suite.milliseconds < budget.remainingMs() / 2;
  const needsSuite = suiteFits && unnoticed.some((it) => !ranWholeSuite(project, it));
  const confirmed = needsSuite ? await confirmWithSuite(project, unnoticed) : undefined;

  const verdicts = new Map(earlier);
  for (const mutant of noticed) verdicts.set(mutant, { isNoticed: true });
  for (const mutant of unnoticed) {
    const isWholeSuite = confirmed !== undefined || ranWholeSuite(project, mutant);
    verdicts.set(mutant, { isNoticed: confirmed?.includes(mutant) === false, isWholeSuite });
  }
  // These may have been left out only for lack of time.
  const unconfirmed = unnoticed.filter((mutant) => confirmed?.includes(mutant) === false);
  return { verdicts, unconfirmed, startMs };
}

/** Searches for the mutants that are new. An earlier run's tests are only checked again. */
async function findMissingTests(
  options: WeakTestOptions,
  { unnoticed, earlier }: { unnoticed: Mutant[]; earlier: ReadonlyMap<Mutant, MutantVerdict> },
  { leftMs, startMs }: { readonly leftMs: number; readonly startMs: number },
): Promise<{ missing: Map<Mutant, MissingTest>; searched: readonly Mutant[] }> {
  if (!options.writesTests) return { missing: new Map(), searched: unnoticed };
  const allowedMs = leftMs + OVERTIME_SHARE * options.milliseconds;
  const project = options.project.withBudget(limitTime(options.budget, allowedMs));
  const fits = SEARCH_SHARE * leftMs >= SEARCH_MS.min && RUNS_FOR_A_TEST * startMs < allowedMs;
  const searched = fits ? unnoticed.filter((mutant) => !earlier.has(mutant)) : [];
  const searchMs = Math.min(SEARCH_SHARE * leftMs, options.maxInputs ? Infinity : SEARCH_MS.max);

  async function write() {
    const old = unnoticed.flatMap((mutant) => earlier.get(mutant)?.difference ?? []);
    const found =
      searched.length > 0
        ? await findMissingInputs(project, searched, { ...options, searchMs })
        : [];
    return writeMissingTests(project, unnoticed, [...old, ...found]);
  }
  const written = await catchOutOfTime(write());
  return written instanceof OutOfTime
    ? { missing: new Map(), searched: [] }
    : { missing: written, searched };
}

function ranWholeSuite({ suite }: TestedProject, { tests }: Mutant): boolean {
  return (
    !tests || new Set(tests.flatMap((id) => resultsFor(suite, id))).size >= suite.results.length
  );
}

interface MutantFacts {
  readonly isWholeSuite: boolean;
  readonly testCount?: number;
  readonly missing?: MissingTest;
  readonly redactor: Redactor;
}

function makeFinding(mutant: Mutant, facts: MutantFacts): Promise<Finding> {
  const { isWholeSuite, testCount, missing, redactor } = facts;
  const { file, line, kind } = mutant;
  // Code is redacted before it is cut, since half a secret is not recognised.
  const shown = (code: string) => inlineCode(truncate(redactor.redact(code), MAX_SHOWN_CODE));
  const edit = kind === 'call' ? 'be removed' : `become ${shown(mutant.after)}`;
  const result = isWholeSuite ? 'every test still passes' : 'the tests that run it still pass';

  const who = testCount ? count(testCount, 'test runs', 'tests run') : 'The suite runs';
  const remedy = missing
    ? `${shown(missing.difference.call)} shows it: ${shown(missing.difference.before)} now, and ${shown(missing.difference.after)} with that edit. If the first is right, add the generated test ${inlineCode(missing.test.path)}.`
    : 'Add a test that does, unless the edit makes no difference.';
  return identifyFinding(
    {
      path: file.path,
      line,
      endLine: line,
      severity: 'low',
      category: 'quality',
      rule: MUTANT_RULE,
      title: `${shown(mutant.before)} can ${edit} here and ${result}`,
      message: `${who} this line, and no assertion notices the edit. ${remedy}`,
      evidence: { kind: 'scanned', scanner: SUITE_SCANNER },
    },
    file,
  );
}

/** One test may notice several mutants. */
function toGeneratedTests(missing: ReadonlyMap<Mutant, MissingTest>): GeneratedTest[] {
  const tests = new Map<string, GeneratedTest>();
  for (const [{ file, line }, { test }] of missing) {
    const covers = tests.get(test.path)?.covers ?? { path: file.path, lines: [] };
    const lines = covers.path === file.path ? [...covers.lines, line] : covers.lines;
    tests.set(test.path, { path: test.path, source: test.text, covers: { ...covers, lines } });
  }
  return [...tests.values()];
}
