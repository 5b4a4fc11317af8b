import type { Dropped } from '../../core/report.js';
import { proofOf, runProof, showsBugIn } from '../../fix/proof.js';
import { OutOfTime, unlessOutOfTime } from '../../prove/lab.js';
import type { Job } from '../job.js';
import type { Testing } from '../testing.js';

/** Runs the tests that earlier runs wrote, since a bug may have been mended in another file. */
export async function retestOpenFindings({ past }: Job, { tested }: Testing): Promise<Dropped[]> {
  const cured: Dropped[] = [];
  for (const { finding } of past?.state?.open ?? []) {
    const proof = proofOf(finding);
    const labs = tested.flatMap(({ lab }) => lab ?? []);
    const lab = labs.find(
      (each) => each.owns(finding.path) && each.runner.vouchesFor(finding.path),
    );
    if (!proof?.file || !lab) continue;
    const runs = await unlessOutOfTime(runProof(lab, [], proof, { times: 1 }));
    if (runs instanceof OutOfTime) break;
    if (runs.every((run) => run.ending === 'finished' && !showsBugIn(run, proof))) {
      cured.push({
        finding,
        reason: 'The test that proved it on an earlier commit no longer does.',
      });
    }
  }
  return cured;
}
