import type { Budget } from '../../agent/budget.js';
import { MUTANT_RULE, SUITE_SCANNER } from '../../core/ports/tests.js';
import type { Finding } from '../../core/records/finding.js';
import type { GeneratedTest, MutantCounts } from '../../core/records/report.js';
import type { Redactor } from '../../core/secrets/redact.js';
import { count, inlineCode, truncate } from '../../core/text/format.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { FileResults } from '../reuse/file-results.js';
import { readNoticed, storeNoticed } from '../reuse/noticed-mutants.js';
import { limitTime } from '../share-budget.js';
import { resultsFor } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type Mutant, planMutants } from './plan-mutants.js';
import { confirmWithSuite, runMutants } from './run-mutants.js';
import {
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
  readonly results?: FileResults;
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
  const { known, milliseconds, redactor, writesTests, maxInputs, results } = options;
  const budget = limitTime(options.budget, milliseconds);
  const project = options.project.withBudget(budget);
  const mutants = await planMutants(project, known);
  if (mutants.length === 0) return { findings: [], tests: [] };

  const wantsMore = (found: number) =>
    found < options.maxUnnoticed &&
    budget.remainingMs() > (found > 0 ? FOLLOW_UP_SHARE * milliseconds : 0);
  const old = results ? await readNoticed(results, mutants) : [];
  const waiting = mutants.filter((mutant) => !old.includes(mutant));
  const first = await runMutants(project, waiting, wantsMore);
  const noticed = [...old, ...first.noticed];
  if (results) await storeNoticed(results, noticed);
  const suiteFits = project.suite.milliseconds < budget.remainingMs() / 2;
  const needsSuite = suiteFits && first.unnoticed.some((it) => !ranWholeSuite(project, it));
  const confirmed = needsSuite ? await confirmWithSuite(project, first.unnoticed) : undefined;
  const unnoticed = confirmed ?? first.unnoticed;

  const leftMs = budget.remainingMs();
  let missing = new Map<Mutant, MissingTest>();
  const allowedMs = leftMs + OVERTIME_SHARE * milliseconds;
  const fits =
    SEARCH_SHARE * leftMs >= SEARCH_MS.min && RUNS_FOR_A_TEST * first.startMs < allowedMs;
  if (writesTests && unnoticed.length > 0 && fits) {
    const searchMs = Math.min(SEARCH_SHARE * leftMs, maxInputs ? Infinity : SEARCH_MS.max);
    const longer = limitTime(options.budget, allowedMs);
    const written = await catchOutOfTime(
      writeMissingTests(project.withBudget(longer), unnoticed, { ...options, searchMs }),
    );
    if (!(written instanceof OutOfTime)) missing = written;
  }

  const findings = unnoticed.map((mutant) =>
    makeFinding(mutant, {
      isWholeSuite: confirmed !== undefined || ranWholeSuite(project, mutant),
      testCount: mutant.tests?.flatMap((id) => resultsFor(project.suite, id)).length,
      missing: missing.get(mutant),
      redactor,
    }),
  );
  return {
    findings: await Promise.all(findings),
    tests: toGeneratedTests(missing),
    counts: {
      lines: mutants.length,
      tried: noticed.length + first.unnoticed.length,
      unnoticed: unnoticed.length,
    },
  };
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
