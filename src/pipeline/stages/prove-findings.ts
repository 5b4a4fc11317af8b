import type { Finding } from '../../core/records/finding.js';
import type { Dropped, GeneratedTest, Skipped } from '../../core/records/report.js';
import { writeCoverageTests } from '../../prove/coverage-tests.js';
import { testSuspicions } from '../../prove/suspicions.js';
import { mergeDuplicates } from '../../review/merge.js';
import { unlessOutOfDisk } from '../disk-limit.js';
import { filterFindings } from '../filter-findings.js';
import type { InspectionResults } from '../inspection.js';
import { type Job, STEPS } from '../job.js';
import { retestOpenFindings } from '../past/retesting.js';
import { inTurn, type Testing } from '../testing.js';

/** The findings that remain after tests have tried to prove them, and the tests that were kept. */
export interface ProofResults {
  readonly findings: readonly Finding[];
  readonly dropped: readonly Dropped[];
  readonly skipped: readonly Skipped[];
  readonly tests: readonly GeneratedTest[];
}

/** Merges the findings from reading and from testing, and has a model write tests to prove them. */
export async function proveFindings(
  job: Job,
  inspection: InspectionResults,
  testing: Testing,
): Promise<ProofResults> {
  const { session, turns } = inTurn(job);
  const skipped: Skipped[] = [];
  const { revived, cured } = await unlessOutOfDisk(
    'prove',
    retestOpenFindings(job, testing),
    (gaps) => {
      skipped.push(...gaps);
      return { revived: [], cured: [] };
    },
  );
  const merged = mergeDuplicates([...revived, ...inspection.findings, ...testing.findings]);
  const filtered = filterFindings(job, merged.findings);
  let findings: readonly Finding[] = filtered.findings;
  const dropped = [...merged.dropped, ...filtered.dropped, ...cured];
  const tests: GeneratedTest[] = [];
  const projects = testing.tested.flatMap(({ lab }) =>
    lab?.suite.ending === 'finished' && lab.code.length > 0 ? lab : [],
  );
  if (!session || projects.length === 0) return { findings, dropped, skipped, tests };

  const work = job.stopwatch.time('prove', () =>
    turns.each(projects, async (project) => {
      const proven = await testSuspicions(project, findings, session);
      // Refuted findings stay suspect: a coverage test there could assert the buggy behaviour.
      const suspects = [...findings, ...filtered.dropped.map(({ finding }) => finding)];
      const written = STEPS[job.command].writesTests
        ? await writeCoverageTests(project, suspects, { session, flaky: testing.flaky })
        : { tests: [], skipped: [] };
      findings = proven.findings;
      dropped.push(...proven.dropped);
      skipped.push(...proven.skipped, ...written.skipped);
      tests.push(...written.tests);
    }),
  );
  await unlessOutOfDisk<unknown>('prove', work, (gaps) => skipped.push(...gaps));
  return { findings, dropped, skipped, tests };
}
