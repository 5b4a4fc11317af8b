import { join } from 'node:path';
import { patchWrites } from '../../src/core/records/patch.js';
import type { Report } from '../../src/core/records/report.js';
import { passesIn, proofOf, withProofFile } from '../../src/gate/test-runs/proof-tests.js';
import { withSandbox } from '../../src/pipeline/job.js';
import { withJob } from '../../src/pipeline/setup/create-job.js';
import { findProjects } from '../../src/toolchains/discovery/find-projects.js';
import { ownerOf } from '../../src/toolchains/discovery/ownership.js';
import { installProject } from '../../src/toolchains/install.js';
import type { RealCommit } from '../commits/manifest.js';
import { checkOutPin } from '../support/clone.js';

const TIMEOUT_MS = 10 * 60_000;

/** The ids of the proven findings whose tests pass on the commit that fixes the bug. */
export async function findPassingOnFix(
  commit: RealCommit,
  report: Report | undefined,
  { clone, scratch }: { readonly clone: string; readonly scratch: string },
): Promise<string[]> {
  const proofs = (report?.findings ?? []).flatMap((finding) => {
    const proof = proofOf(finding);
    return proof ? { id: finding.id, proof } : [];
  });
  if (commit.kind !== 'bug' || proofs.length === 0) return [];

  const repoPath = join(scratch, 'fixed');
  await checkOutPin(clone, { ...commit, base: `${commit.fix}^`, commit: commit.fix }, repoPath);
  const options = { repoPath, base: 'main', settings: { model: 'none' }, env: process.env };
  return withJob('test', options, (job) =>
    withSandbox(job, async (sandbox) => {
      const { head } = job.change;
      const projects = await findProjects(head, []);
      const project = ownerOf(projects, commit.path);
      if (!project) throw new Error(`The fix of ${commit.id} has no project for ${commit.path}.`);
      const target = { ...job.installContext, head, sandbox, project, projects };
      const installation = await installProject({ ...target, timeoutMs: TIMEOUT_MS });
      if (installation.kind !== 'ready') {
        throw new Error(`The fix of ${commit.id} did not install. ${installation.reason}`);
      }

      const passing: string[] = [];
      for (const { id, proof } of proofs) {
        const overlay = patchWrites(withProofFile([], proof));
        const run = await installation.runner.run({
          overlay,
          select: proof.tests,
          timeoutMs: TIMEOUT_MS,
        });
        if (passesIn(run, proof)) passing.push(id);
      }
      return passing;
    }),
  );
}
