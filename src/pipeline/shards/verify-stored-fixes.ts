import { type Finding, worstFirst } from '../../core/records/finding.js';
import type { Fix, GeneratedTest } from '../../core/records/report.js';
import { type FixResults, NO_FIXES } from '../../fix/fix-findings.js';
import { affectedProjects } from '../../toolchains/discovery/ownership.js';
import type { Job } from '../job.js';
import { fixableFindings, mayCommitTests, runFixStage } from '../stages/fix-findings.js';
import { planTests, type TestPlan } from '../testing/plan-tests.js';
import { withTestResults } from '../testing/test-projects.js';

/** What stored reports say. None of it is trusted to be verified. */
interface StoredResults {
  readonly findings: readonly Finding[];
  readonly fixes: readonly Fix[];
  readonly tests: readonly GeneratedTest[];
  readonly mayRunCode: boolean;
}

/** Verifies the stored patches together, on freshly installed projects. */
export async function verifyStoredFixes(job: Job, results: StoredResults): Promise<FixResults> {
  const findings = fixableFindings(job, results.findings).sort(worstFirst);
  // A fix that another shard's bug held back may pass now.
  const isCandidate = ({ status, held }: Fix): boolean => status === 'verified' || held === true;
  const stored = new Map(results.fixes.filter(isCandidate).map((fix) => [fix.findingId, fix]));
  const testsToCommit = mayCommitTests(job) ? results.tests : [];

  const paths = [
    ...findings.filter(({ id }) => stored.has(id)).map(({ path }) => path),
    ...testsToCommit.map(({ covers }) => covers.path),
  ];
  const plan = results.mayRunCode && paths.length > 0 ? await planFor(job, paths) : NO_PLAN;
  const fresh = await withTestResults(job, plan, async (runningTests) => {
    if (paths.length === 0) return NO_FIXES;
    const testResults = await runningTests;
    const request = { proposals: new Map(), reverts: new Map(), findings, stored, testsToCommit };
    const fixResults = await runFixStage(job, testResults, request);
    return { ...fixResults, skipped: [...testResults.skipped, ...fixResults.skipped] };
  });

  const fixes = findings.flatMap(({ id }) => {
    const own = fresh.fixes.filter(({ findingId }) => findingId === id);
    const offered = results.fixes.filter((fix) => fix.findingId === id && !isCandidate(fix));
    return own.length > 0 ? own : offered.map((fix) => ({ ...fix, delivery: undefined }));
  });
  const isRejected = (id: string): boolean =>
    fresh.fixes.some((fix) => fix.findingId === id && fix.status === 'rejected');
  const suggestions = findings.flatMap(({ id, suggestion }) =>
    suggestion && !isRejected(id) ? [[id, suggestion] as const] : [],
  );
  return { ...fresh, fixes, suggestions: new Map([...suggestions, ...fresh.suggestions]) };
}

const NO_PLAN: TestPlan = { projects: [], affected: [] };

/** Plans the tests of only those projects that the patches can affect. */
async function planFor(job: Job, paths: readonly string[]): Promise<TestPlan> {
  const { projects, affected } = await planTests(job);
  const needed = affectedProjects(projects, paths);
  return { projects, affected: affected.filter((project) => needed.includes(project)) };
}
