import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '../support/analyze.js';
import { commitAll, git } from '../support/repository.js';
import type { Case } from './options.js';

export type Verdict =
  | 'resolved'
  | 'no patch'
  | 'does not apply'
  | 'not fixed'
  | 'breaks another test'
  | 'tests did not run';

/** Puts the revealing tests back, and runs the whole suite. A model wrote the patch, so that is in the sandbox. */
export async function judge({ bug, task, repository }: Case, patch: string): Promise<Verdict> {
  if (patch.trim() === '') return 'no patch';
  const folder = await mkdtemp(join(tmpdir(), 'codecraft-judge-'));
  const copy = join(folder, 'copy');

  async function apply(diff: string): Promise<void> {
    await writeFile(join(folder, 'patch.diff'), diff);
    await git(copy, 'apply', join(folder, 'patch.diff'));
  }

  try {
    await git(folder, 'clone', '--quiet', repository, copy);
    await apply(task.test_patch);
    await commitAll(copy, 'Reveal the bug');
    const applies = await apply(patch).then(
      () => true,
      () => false,
    );
    if (!applies) return 'does not apply';

    const flags = ['--base', 'HEAD', '--model', 'none', '--compare', 'off'];
    const tests = (await runCommand('test', copy, flags)).report?.tests;
    if (!tests?.passed) return 'tests did not run';
    const isRevealing = (id: string): boolean =>
      bug.failing_tests.some((revealing) => id.startsWith(revealing));
    if (tests.alreadyFailing.some(isRevealing)) return 'not fixed';
    const excused = tests.alreadyFailing.length + tests.flaky.length;
    return tests.failed > excused ? 'breaks another test' : 'resolved';
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
