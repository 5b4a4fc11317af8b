import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  addPytestArguments,
  emptyChangelogs,
  regress,
  removeRevealingTests,
  repair,
} from '../bugs/edits.js';
import type { Bug } from '../bugs/manifest.js';
import { readReleaseFile, unpackRelease } from '../support/releases.js';
import { commitAll, git, initRepository } from '../support/repository.js';

/** A row in SWE-bench's format. */
export interface Task {
  readonly instance_id: string;
  readonly repo: string;
  readonly base_commit: string;
  readonly problem_statement: string;
  /** The real fix, and the tests that came with it. `codecraft eval` reads neither. */
  readonly patch: string;
  readonly test_patch: string;
  /** A JSON list, as SWE-bench has it. */
  readonly FAIL_TO_PASS: string;
}

/** Builds `repos/PACKAGE/ID`: one commit with the bug, and no test or changelog that tells of it. */
export async function buildTask(repos: string, bug: Bug): Promise<Task> {
  const repo = `${bug.package}/${bug.id}`;
  const repository = join(repos, repo);
  // It is written last, so a build that is cut short is not reused.
  const saved = `${repository}.json`;
  if (existsSync(saved)) return JSON.parse(await readFile(saved, 'utf8'));

  await rm(repository, { recursive: true, force: true });
  await initRepository(repository);
  await unpackRelease(repository, bug.package, bug.new);
  for (const edit of [emptyChangelogs, addPytestArguments, removeRevealingTests, regress]) {
    await edit(repository, bug);
  }
  await commitAll(repository, 'Start');
  await git(repository, 'tag', bug.new);
  await git(repository, 'clean', '--quiet', '--force', '-dx');

  const task: Task = {
    instance_id: bug.id,
    repo,
    base_commit: await git(repository, 'rev-parse', 'HEAD'),
    problem_statement: bug.report,
    patch: await diffOf(repository, () => repair(repository, bug)),
    test_patch: await diffOf(repository, () => restoreTests(repository, bug)),
    FAIL_TO_PASS: JSON.stringify(bug.failing_tests),
  };
  await writeFile(saved, JSON.stringify(task));
  return task;
}

async function diffOf(repository: string, edit: () => Promise<unknown>): Promise<string> {
  await edit();
  await git(repository, 'add', '--all');
  const diff = await git(repository, 'diff', '--cached');
  await git(repository, 'reset', '--quiet', '--hard');
  return `${diff}\n`;
}

async function restoreTests(repository: string, bug: Bug): Promise<void> {
  for (const path of new Set(bug.failing_tests.map((id) => id.replace(/::.*/s, '')))) {
    await writeFile(join(repository, path), await readReleaseFile(bug.package, bug.new, path));
  }
}
