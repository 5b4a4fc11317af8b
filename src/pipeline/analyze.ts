import type { Report, Skipped } from '../core/records/report.js';
import { canBeVerified } from '../fix/admission.js';
import { type Fixing, fixFindings, NO_FIXES } from '../fix/fixes.js';
import { writeCoverageTests } from '../prove/coverage-tests.js';
import { testSuspicions } from '../prove/suspicions.js';
import { mergeDuplicates } from '../review/merge.js';
import { assembleReport, type ProofResults } from './assemble.js';
import { unlessOutOfDisk } from './disk-limit.js';
import { filterFindings } from './filter-findings.js';
import { openGate } from './gating.js';
import { type InspectionResults, inspectChange, NOT_INSPECTED } from './inspection.js';
import { type Job, STEPS } from './job.js';
import { reasonNotToPush } from './past/decisions.js';
import { retestOpenFindings } from './past/retesting.js';
import { planTests } from './projects.js';
import { rehearseChange } from './rehearsing.js';
import { assembleSkippedReport, reasonToSkip } from './skip-pull-request.js';
import { inTurn, type Testing, whileTesting } from './testing.js';

/** The one workflow behind `review`, `test`, `fixProvenFindings` and `analyze`. It publishes nothing. */
export async function analyzeChange(job: Job): Promise<Report> {
  const reason = reasonToSkip(job);
  if (reason) return assembleSkippedReport(job, reason);
  const plan = job.share?.plan ?? (await planTests(job));
  return whileTesting(job, plan, (testing) => analyze(job, testing));
}

async function analyze(job: Job, underTest: Testing | Promise<Testing>): Promise<Report> {
  // Even with no file to read, the commits may hold a secret.
  const { inspects } = STEPS[job.command];
  const [inspection, testing] = await Promise.all([
    inspects ? inspectChange(job) : NOT_INSPECTED,
    underTest,
  ]);
  const proving = await proveFindings(job, inspection, testing);
  const fixing = await fixProvenFindings(job, inspection, testing, proving);
  const { rehearsals, ...rehearsed } = await rehearseChange(job, testing);
  const { findings, dropped } = filterFindings(job, rehearsed.findings);
  const all = {
    ...proving,
    findings: [...proving.findings, ...findings],
    dropped: [...proving.dropped, ...dropped],
    skipped: [...proving.skipped, ...rehearsed.skipped],
  };
  return assembleReport(job, { inspection, testing, proving: all, fixing, rehearsals });
}

/** Joins what was read with what was run, and has the test agent settle the suspicions. */
async function proveFindings(
  job: Job,
  inspection: InspectionResults,
  testing: Testing,
): Promise<ProofResults> {
  const { session, turns } = inTurn(job);
  const { flaky } = testing;
  const gaps: Skipped[] = [];
  const retesting = retestOpenFindings(job, testing);
  const { revived, cured } = await unlessOutOfDisk('prove', retesting, (skipped) => {
    gaps.push(...skipped);
    return { revived: [], cured: [] };
  });
  const merged = mergeDuplicates([...revived, ...inspection.findings, ...testing.findings]);
  const { findings, dropped: unwanted } = filterFindings(job, merged.findings);
  const dropped = [...merged.dropped, ...unwanted, ...cured];
  const labs = testing.tested.flatMap(({ lab }) =>
    lab?.suite.ending === 'finished' && lab.code.length > 0 ? lab : [],
  );
  let proving: ProofResults = { findings, dropped, skipped: gaps, tests: [] };
  if (!session || labs.length === 0) return proving;

  const work = job.stopwatch.time('prove', () =>
    turns.each(labs, async (lab) => {
      const tested = await testSuspicions(lab, proving.findings, session);
      // The test that refuted a claim may only have pinned its bug, and no other is to do the same.
      const suspects = [...proving.findings, ...unwanted.map(({ finding }) => finding)];
      const written = STEPS[job.command].writesTests
        ? await writeCoverageTests(lab, suspects, { session, flaky })
        : { tests: [], skipped: [] };
      proving = {
        findings: tested.findings,
        dropped: [...proving.dropped, ...tested.dropped],
        skipped: [...proving.skipped, ...tested.skipped, ...written.skipped],
        tests: [...proving.tests, ...written.tests],
      };
    }),
  );
  await unlessOutOfDisk('prove', work, (skipped) => {
    proving = { ...proving, skipped: [...proving.skipped, ...skipped] };
    return [];
  });
  return proving;
}

async function fixProvenFindings(
  job: Job,
  inspection: InspectionResults,
  testing: Testing,
  proving: ProofResults,
): Promise<Fixing> {
  const { config } = job;
  const fixes = STEPS[job.command].fixes && config.fix !== 'off';
  const findings = fixes ? proving.findings.filter(canBeVerified) : [];
  const commitsTests = config['commit-tests'] && !job.share && !reasonNotToPush(job);
  const testsToCommit = commitsTests ? proving.tests : [];
  if (findings.length === 0 && testsToCommit.length === 0) return NO_FIXES;

  const remedies = { proposals: inspection.proposals, undoings: testing.undoings };
  const work = job.stopwatch.time('fix', () =>
    fixFindings({ ...openGate(job, testing), ...remedies, findings, testsToCommit }),
  );
  return unlessOutOfDisk('fix', work, (skipped) => ({ ...NO_FIXES, skipped }));
}
