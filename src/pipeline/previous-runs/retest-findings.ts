import { readChangedFile } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import type { DroppedFinding } from '../../core/records/report.js';
import {
  type Proof,
  passesIn,
  proofOf,
  runProof,
  showsBugIn,
} from '../../gate/test-runs/proof-tests.js';
import { failureOf } from '../../prove/test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../../prove/tested-project.js';
import type { Job } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';
import { createFindingLocator, moveFindingTo } from './finding-locator.js';

interface RetestResults {
  /** Findings that are still open, to be proven and fixed like this run's own. */
  readonly reopened: Finding[];
  readonly fixed: DroppedFinding[];
}

const FIXED_REASON = 'The test that proved it on an earlier commit no longer does.';

/** Runs the tests of the previous runs' findings again, since an edit of any file may fix a bug. */
export async function retestOpenFindings(
  job: Job,
  { byProject }: TestResults,
): Promise<RetestResults> {
  const projects = byProject.flatMap(({ testedProject }) => testedProject ?? []);
  const retest: RetestResults = { reopened: [], fixed: [] };
  for (const { finding } of job.previous?.state?.open ?? []) {
    const project = projects.find(
      (it) => it.owns(finding.path) && it.runner.canCheck(finding.path),
    );
    const proof = proofOf(finding);
    if (proof && (await isNowFixed(proof, project, projects))) {
      retest.fixed.push({ finding, reason: FIXED_REASON, isCured: true });
    } else if (project?.code.some(({ path }) => path === finding.path)) {
      const reopened = await reopenFinding(finding, project, job);
      if (reopened) retest.reopened.push(reopened);
    }
  }
  return retest;
}

async function isNowFixed(
  proof: Proof,
  project: TestedProject | undefined,
  projects: readonly TestedProject[],
): Promise<boolean> {
  if (!proof.file) return projects.some(({ suite }) => passesIn(suite, proof));
  const runs = project && (await catchOutOfTime(runProof(project, [], proof, { times: 1 })));
  if (!runs || runs instanceof OutOfTime) return false;
  return runs.every((run) => run.ending === 'finished' && !showsBugIn(run, proof));
}

/** Reopens a reviewer's finding that was never tested, or a proven one that an edit did not fix. */
async function reopenFinding(
  finding: Finding,
  project: TestedProject,
  job: Job,
): Promise<Finding | undefined> {
  const locator = await createFindingLocator(
    (await readChangedFile(job.change, finding.path)).head,
  );
  const unmoved = locator.findLine(finding);
  if (finding.evidence.kind === 'reviewed') {
    return unmoved && job.previous?.state?.hasUntested
      ? moveFindingTo(unmoved, finding)
      : undefined;
  }
  // The comparison examines an edited function again, and the suite reports its own failures.
  const line =
    unmoved || finding.rule.startsWith('compare/') ? undefined : locator.guessLine(finding);
  return line && (await failsAsBefore(finding, project)) ? moveFindingTo(line, finding) : undefined;
}

/** The error must be the same, since another may be one that the author now raises on purpose. */
async function failsAsBefore(finding: Finding, project: TestedProject): Promise<boolean> {
  const { evidence } = finding;
  const proof = proofOf(finding);
  if (!proof?.file || evidence.kind !== 'proven') return false;
  const runs = await catchOutOfTime(runProof(project, [], proof, {}));
  if (runs instanceof OutOfTime) return false;
  const failures = runs.map((run) => failureOf(run, proof.tests[0] ?? ''));
  return failures.every((it) => it && evidence.output.includes(firstLineOf(it.message)));
}

function firstLineOf(message: string): string {
  return (message.split('\n')[0] ?? '').replace(/^AssertionError: /, '').slice(0, 80);
}
