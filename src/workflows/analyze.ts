import { type Finding, isAtLeast } from '../core/finding.js';
import type { GeneratedTest, Report } from '../core/report.js';
import { type Fixing, fixFindings, NO_FIXES } from '../fix/fixes.js';
import { createRescan } from '../fix/rescan.js';
import { writeCoverageTests } from '../prove/coverage-tests.js';
import { testSuspicions } from '../prove/suspicions.js';
import { mergeDuplicates } from '../review/merge.js';
import { assembleReport, type Proving } from './assemble.js';
import { type Inspection, inspectChange, NOT_INSPECTED } from './inspection.js';
import { type Job, STEPS } from './job.js';
import { isWorthTesting, NOT_TESTED, notTested, type Testing, testChange } from './testing.js';

/** The one workflow behind `review`, `test`, `fix` and `analyze`. It publishes nothing. */
export async function analyzeChange(job: Job): Promise<Report> {
  if (!STEPS[job.command].runsTests || !isWorthTesting(job)) return analyze(job, NOT_TESTED);

  const opening = await job.openSandbox();
  if (opening.kind !== 'ready') return analyze(job, notTested('install', opening.reason, true));
  try {
    return await analyze(job, testChange(job, opening.sandbox));
  } finally {
    await opening.sandbox.dispose();
  }
}

async function analyze(job: Job, underTest: Testing | Promise<Testing>): Promise<Report> {
  // Even with no file to read, the commits may hold a secret.
  const { inspects } = STEPS[job.command];
  const [inspection, testing] = await Promise.all([
    inspects ? inspectChange(job) : NOT_INSPECTED,
    underTest,
  ]);
  const proving = await prove(job, inspection, testing);
  const fixing = await fix(job, inspection, testing, proving);
  return assembleReport(job, { inspection, testing, proving, fixing });
}

/** Joins what was read with what was run, and has the test agent settle the suspicions. */
async function prove(job: Job, inspection: Inspection, testing: Testing): Promise<Proving> {
  const { session, config } = job;
  const { lab, flaky } = testing;
  const merged = mergeDuplicates([...inspection.findings, ...testing.findings]);
  const isReported = ({ severity }: Finding): boolean => isAtLeast(severity, config.severity);
  const findings = merged.findings.filter(isReported);
  const tooMild = merged.findings
    .filter((finding) => !isReported(finding))
    .map((finding) => ({ finding, reason: `It is below the severity \`${config.severity}\`.` }));
  const dropped = [...merged.dropped, ...tooMild];
  if (!session || lab?.suite.ending !== 'finished')
    return { findings, dropped, skipped: [], tests: [] };

  return job.stopwatch.time('prove', async () => {
    const tested = await testSuspicions(lab, findings, session);
    const suspects = [...tested.findings, ...tooMild.map(({ finding }) => finding)];
    const written = STEPS[job.command].writesTests
      ? await writeCoverageTests(lab, suspects, { session, flaky })
      : { tests: [], skipped: [] };
    return {
      findings: tested.findings,
      dropped: [...dropped, ...tested.dropped],
      skipped: [...tested.skipped, ...written.skipped],
      tests: written.tests,
    };
  });
}

async function fix(
  job: Job,
  inspection: Inspection,
  testing: Testing,
  proving: Proving,
): Promise<Fixing> {
  const { change, config, session, redactor } = job;
  const { lab, flaky, alreadyFailing, undoings } = testing;
  const fixes = STEPS[job.command].fixes && config.fix !== 'off';
  const findings = fixes ? proving.findings.filter(canBeVerified) : [];
  const testsToCommit: readonly GeneratedTest[] = config['commit-tests'] ? proving.tests : [];
  if (findings.length === 0 && testsToCommit.length === 0) return NO_FIXES;

  const rescan = createRescan(job.scanners);
  const excused = config['allow-failing-tests'] ? alreadyFailing : [];
  // A suite that was cut short is no measure of what a patch loses.
  const gate =
    lab && lab.suite.ending !== 'timed-out'
      ? { lab, rescan, flaky, excused, redact: redactor.redact }
      : undefined;
  const { proposals } = inspection;
  return job.stopwatch.time('fix', () =>
    fixFindings({ change, findings, proposals, undoings, testsToCommit, rescan, gate, session }),
  );
}

/** A rescan finds neither another tool's result nor an earlier commit's, mended or not. */
function canBeVerified({ evidence, commit }: Finding): boolean {
  return commit === undefined && !(evidence.kind === 'scanned' && evidence.imported);
}
