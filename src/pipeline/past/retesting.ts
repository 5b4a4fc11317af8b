import { readChangedFile } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import type { Dropped } from '../../core/records/report.js';
import { type Proof, passesIn, proofOf, runProof, showsBugIn } from '../../gate/proof.js';
import { type Lab, OutOfTime, unlessOutOfTime } from '../../prove/lab.js';
import { failureOf } from '../../prove/outcomes.js';
import type { Job } from '../job.js';
import type { Testing } from '../testing.js';
import { movedTo, readScopes } from './scope.js';

export interface Retest {
  /** To be proven or mended as this run's own are. */
  readonly revived: Finding[];
  readonly cured: Dropped[];
}

const CURED = 'The test that proved it on an earlier commit no longer does.';

/** Puts the earlier runs' findings to the tests, since a bug may be mended in any file. */
export async function retestOpenFindings(job: Job, { tested }: Testing): Promise<Retest> {
  const labs = tested.flatMap(({ lab }) => lab ?? []);
  const retest: Retest = { revived: [], cured: [] };
  for (const { finding } of job.past?.state?.open ?? []) {
    const lab = labs.find((it) => it.owns(finding.path) && it.runner.vouchesFor(finding.path));
    const proof = proofOf(finding);
    if (proof && (await isCured(proof, lab, labs))) {
      retest.cured.push({ finding, reason: CURED, isCured: true });
    } else if (lab?.code.some(({ path }) => path === finding.path)) {
      const revived = await revive(finding, lab, job);
      if (revived) retest.revived.push(revived);
    }
  }
  return retest;
}

async function isCured(proof: Proof, lab: Lab | undefined, labs: readonly Lab[]): Promise<boolean> {
  if (!proof.file) return labs.some(({ suite }) => passesIn(suite, proof));
  const runs = lab && (await unlessOutOfTime(runProof(lab, [], proof, { times: 1 })));
  if (!runs || runs instanceof OutOfTime) return false;
  return runs.every((run) => run.ending === 'finished' && !showsBugIn(run, proof));
}

/** A claim that no test has been written for yet, or a proof whose function was edited in vain. */
async function revive(finding: Finding, lab: Lab, job: Job): Promise<Finding | undefined> {
  const scopes = await readScopes((await readChangedFile(job.change, finding.path)).head);
  const unmoved = scopes.find(finding);
  if (finding.evidence.kind === 'reviewed') {
    return unmoved && job.past?.state?.hasUntested ? movedTo(unmoved, finding) : undefined;
  }
  // The comparison looks at an edited function afresh, and the suite finds its own again.
  const line = unmoved || finding.rule.startsWith('compare/') ? undefined : scopes.guess(finding);
  return line && (await failsAsBefore(finding, lab)) ? movedTo(line, finding) : undefined;
}

/** Another error may be one that the author now raises on purpose. */
async function failsAsBefore(finding: Finding, lab: Lab): Promise<boolean> {
  const { evidence } = finding;
  const proof = proofOf(finding);
  if (!proof?.file || evidence.kind !== 'proven') return false;
  const runs = await unlessOutOfTime(runProof(lab, [], proof, {}));
  if (runs instanceof OutOfTime) return false;
  const failures = runs.map((run) => failureOf(run, proof.tests[0] ?? ''));
  return failures.every((it) => it && evidence.output.includes(gistOf(it.message)));
}

function gistOf(message: string): string {
  return (message.split('\n')[0] ?? '').replace(/^AssertionError: /, '').slice(0, 80);
}
