import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { createGit, type Git, gitPath } from '../run.js';
import type { ExportPlan } from './export-plan.js';
import { replaceLfsPointers } from './lfs.js';

/**
 * Makes `directory` a repository that holds what the plan names. It is built from objects alone, so
 * nothing else can reach it: no config, remote, credential, hook, stash, note or other branch.
 */
export async function exportCommit(
  source: Git,
  plan: ExportPlan,
  directory: string,
): Promise<void> {
  await mkdir(directory, { recursive: true });
  const copy = createGit({
    cwd: directory,
    env: source.options.env,
    variables: {
      // Ignore the machine's git config, so that the files' attributes cannot run one of its filters.
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_DEFAULT_REF_FORMAT: 'files',
    },
  });
  const { commit, shallow, tags, standInTag } = plan;
  const format = commit.length === 64 ? 'sha256' : 'sha1';
  await copy.text(['init', '--template=', '--initial-branch=main', `--object-format=${format}`]);

  const gitFolder = join(directory, '.git');
  await copyObjects(source, plan, join(gitFolder, 'objects'));
  if (shallow.length > 0) await writeFile(join(gitFolder, 'shallow'), linesOf(shallow));
  // One file holds all tags, since every reset of the copy would check a file for each.
  const refs = tags.map(({ id, ref }) => `${id} ${ref}`);
  await writeFile(join(gitFolder, 'packed-refs'), linesOf(refs));
  await copy.text(['reset', '--hard', '--quiet', commit]);
  // The tag is annotated, because plain `git describe` ignores lightweight tags.
  if (standInTag) await copy.tryRun(['tag', '--annotate', '-m', standInTag, '--', standInTag]);
  await replaceLfsPointers(source, copy);
}

/** Git writes the pack and its index straight into the copy, which need not inflate it again. */
async function copyObjects(source: Git, plan: ExportPlan, objects: string): Promise<void> {
  const { variables } = source.options;
  const own = JSON.stringify(await gitPath(source, 'objects'));
  const alternates = [own, variables?.GIT_ALTERNATE_OBJECT_DIRECTORIES].filter(Boolean);
  const git = createGit({
    ...source.options,
    variables: {
      ...variables,
      GIT_OBJECT_DIRECTORY: objects,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates.join(delimiter),
    },
  });
  const pack = (input: string | Buffer, ...flags: string[]) =>
    git.text(
      ['pack-objects', '--quiet', '--window=0', ...flags, join(objects, 'pack/pack')],
      input,
    );

  const { commit, length, tags, isPartial } = plan;
  // A partial clone downloads what it lacks of this commit's files. Older ones may stay missing.
  if (isPartial) await pack(`${commit}^{tree}\n`, '--revs');
  const walk = ['--objects', '--no-object-names', '--missing=allow-any', `--max-count=${length}`];
  const reachable = await git.bytes(['--no-replace-objects', 'rev-list', ...walk, commit, '--']);
  await pack(Buffer.concat([reachable, Buffer.from(linesOf(tags.map(({ id }) => id)))]));
}

function linesOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
