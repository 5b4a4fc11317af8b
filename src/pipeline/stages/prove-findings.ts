import type { Finding } from '../../core/records/finding.js';
import type { DroppedFinding, GeneratedTest, Skipped } from '../../core/records/report.js';
import { shareBudget } from '../../prove/share-budget.js';
import { testSuspectedBugs } from '../../prove/test-writing/test-suspected-bugs.js';
import { writeCoverageTests } from '../../prove/test-writing/write-coverage-tests.js';
import { isMechanical } from '../../review/is-mechanical.js';
import { mergeDuplicates } from '../../review/merge-duplicates.js';
import { catchAbortedRun } from '../aborted-run.js';
import { filterFindings } from '../filter-findings.js';
import { COMMAND_STAGES, codeAccessOf, type Job } from '../job.js';
import { retestOpenFindings } from '../previous-runs/retest-findings.js';
import type { TestResults } from '../testing/test-projects.js';
import type { InspectionResults } from './inspect-change.js';

/** The findings that remain after tests have tried to prove them, and the tests that were kept. */
export interface ProofResults {
  readonly findings: readonly Finding[];
  readonly dropped: readonly DroppedFinding[];
  readonly skipped: readonly Skipped[];
  readonly tests: readonly GeneratedTest[];
}

/** Merges the findings from reading and from testing, and has a model write tests to prove them. */
export async function proveFindings(
  job: Job,
  inspection: InspectionResults,
  testResults: TestResults,
): Promise<ProofResults> {
  const skipped: Skipped[] = [];
  const retest = retestOpenFindings(job, testResults);
  const { reopened, fixed } = await catchAbortedRun('prove', retest, (gaps) => {
    skipped.push(...gaps);
    return { reopened: [], fixed: [] };
  });
  const verdicts = new Map([
    ...inspection.duplicateVerdicts,
    ...(testResults.duplicateVerdicts ?? []),
  ]);
  const merged = mergeDuplicates(
    [...reopened, ...inspection.findings, ...testResults.findings],
    verdicts,
  );
  const filtered = filterFindings(job, merged.findings);
  let findings: readonly Finding[] = filtered.findings;
  const dropped = [...merged.dropped, ...filtered.dropped, ...fixed];
  // The missing test of a dismissed finding is not wanted either.
  const tests = (testResults.missingTests ?? []).filter(({ covers }) =>
    findings.some(({ path, line }) => path === covers.path && covers.lines.includes(line)),
  );
  const projects = testResults.byProject.flatMap(({ testedProject }) =>
    testedProject?.suite.ending === 'finished' && testedProject.code.length > 0
      ? testedProject
      : [],
  );
  const { session: wholeSession } = job;
  if (!wholeSession || projects.length === 0) return { findings, dropped, skipped, tests };

  const access = codeAccessOf(job);
  const isTrivial = job.command !== 'test' && (await isMechanical(access.change));
  const writesTests = COMMAND_STAGES[job.command].writesTests && !isTrivial;
  const work = job.stopwatch.time('prove', () =>
    shareBudget(job.budget, projects, async (testedProject, share) => {
      const project = testedProject.withBudget(share);
      const session = { ...wholeSession, budget: share };
      const proven = await testSuspectedBugs(project, findings, {
        session,
        access,
        toolResults: inspection.toolResults,
      });
      // Refuted findings stay suspect: a coverage test there could assert the buggy behaviour.
      const suspects = [...findings, ...filtered.dropped.map(({ finding }) => finding)];
      const written = writesTests
        ? await writeCoverageTests(project, suspects, { session, access, flaky: testResults.flaky })
        : { tests: [], skipped: [] };
      findings = proven.findings;
      dropped.push(...proven.dropped);
      skipped.push(...proven.skipped, ...written.skipped);
      tests.push(...written.tests);
    }),
  );
  await catchAbortedRun<unknown>('prove', work, (gaps) => skipped.push(...gaps));
  return { findings, dropped, skipped, tests };
}
