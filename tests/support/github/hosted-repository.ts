import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { LineRange } from '../../../src/core/text/lines.js';
import { type Files, temporaryDirectory } from '../directory.js';
import { GIT_TEST_ENV, runGit } from '../repository.js';

export interface RepositoryOptions {
  base: Files;
  /** Committed on top of `base`. */
  head: Files;
  baseRef: string;
  headRef: string;
  number: number;
  fork: boolean;
  executable: readonly string[];
}

const CONFIG = `[http]
  receivepack = true
[receive]
  hideRefs = refs/pull
  autogc = false
[uploadpack]
  allowFilter = true
  allowReachableSHA1InWant = true
`;

const PRE_RECEIVE = `#!/bin/sh
if [ -n "$PUSH_REFUSAL" ]; then echo "error: $PUSH_REFUSAL" >&2; exit 1; fi
set -f
while read -r old new ref; do
  for branch in $SIGNED_BRANCHES; do
    case "$ref" in refs/heads/$branch) ;; *) continue ;; esac
    for commit in $(git rev-list --ignore-missing "$new" --not --all); do
      git cat-file commit "$commit" | grep -q '^gpgsig ' && continue
      echo "error: GH013: Repository rule violations found for $ref." >&2
      echo "- Commits must have verified signatures." >&2
      exit 1
    done
  done
  if [ -n "$MAY_EDIT_WORKFLOWS" ]; then continue; fi
  path=$(git log --ignore-missing --format= --name-only "$new" --not --all -- .github/workflows | head -n 1)
  if [ -n "$path" ]; then
    echo "refusing to allow a GitHub App to create or update workflow \\\`$path\\\` without \\\`workflows\\\` permission" >&2
    exit 1
  fi
done
`;

function importData(content: string | Uint8Array) {
  const bytes = Buffer.from(content);
  return [`data ${bytes.length}\n`, bytes, '\n'];
}

function importFiles(files: Files, executable: readonly string[]) {
  return Object.entries(files).flatMap(([path, content]) => {
    if (content === null) return [`D ${JSON.stringify(path)}\n`];
    const mode = executable.includes(path) ? '100755' : '100644';
    return [`M ${mode} inline ${JSON.stringify(path)}\n`, ...importData(content)];
  });
}

/** A bare repository with one pull request, whose refs it keeps as GitHub does. */
export async function hostRepository(options: RepositoryOptions) {
  const path = await temporaryDirectory();
  const git = (...args: string[]) => runGit(path, ...args);
  const pullRef = `refs/pull/${options.number}`;
  const baseBranch = `refs/heads/${options.baseRef}`;
  // A fork's branch is not in this repository: only the pull request's own ref is.
  const headBranch = options.fork ? `${pullRef}/head` : `refs/heads/${options.headRef}`;
  const tips = { base: '', head: '', merge: '' };

  async function commit(ref: string, parent: string | undefined, files: Files, message: string) {
    const parts = [
      `commit ${ref}\nmark :1\n`,
      `committer Test <test@example.com> ${Math.floor(Date.now() / 1000)} +0000\n`,
      ...importData(`${message}\n`),
      parent ? `from ${parent}\n` : '',
      ...importFiles(files, options.executable),
      '\nget-mark :1\n',
    ];
    const input = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const result = await execa('git', ['fast-import', '--quiet', '--force'], {
      cwd: path,
      env: GIT_TEST_ENV,
      input,
    });
    return result.stdout;
  }

  /** Nothing if the branches conflict. */
  async function mergedTree() {
    const mergeBase = await git('merge-base', tips.base, tips.head);
    if (mergeBase === tips.base) return `${tips.head}^{tree}`;
    const workTree = join(path, 'merging');
    const inWorkTree = (...args: string[]) =>
      runGit(workTree, `--git-dir=${path}`, '--work-tree=.', ...args);
    await mkdir(workTree, { recursive: true });
    await inWorkTree('read-tree', '--reset', '-u', tips.base);
    return inWorkTree('merge-recursive', mergeBase, '--', tips.base, tips.head).then(
      () => git('write-tree'),
      () => undefined,
    );
  }

  async function updatePullRefs() {
    const tree = await mergedTree();
    const message = `Merge ${tips.head} into ${tips.base}`;
    tips.merge = tree
      ? await git('commit-tree', tree, '-p', tips.base, '-p', tips.head, '-m', message)
      : '';
    const merge = tree ? `update ${pullRef}/merge ${tips.merge}` : `delete ${pullRef}/merge`;
    await execa('git', ['update-ref', '--stdin'], {
      cwd: path,
      env: GIT_TEST_ENV,
      input: `update ${pullRef}/head ${tips.head}\n${merge}\n`,
    });
  }

  /** Call it after a branch may have moved. The pull request outlives a deleted branch. */
  async function refresh() {
    const listing = await git('for-each-ref', '--format=%(refname) %(objectname)');
    const refs = new Map(listing.split('\n').map((line) => line.split(' ') as [string, string]));
    const base = refs.get(baseBranch) ?? tips.base;
    const head = refs.get(headBranch) ?? tips.head;
    if (base === tips.base && head === tips.head) return;
    Object.assign(tips, { base, head });
    await updatePullRefs();
  }

  /** The head's side of each hunk that GitHub would show for the file. */
  async function hunks(commitSha: string, file: string): Promise<LineRange[] | undefined> {
    const range = `${tips.base}...${commitSha}`;
    const names = await git('diff', '--find-renames', '--name-only', '-z', range);
    const patch = await git('diff', '--find-renames', '--unified=3', range);
    const section = patch.split(/^diff --git /m).slice(1)[names.split('\0').indexOf(file)];
    if (section === undefined) return undefined;
    return [...section.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, line, length]) => ({
      line: Number(line),
      endLine: Number(line) + Number(length ?? 1) - 1,
    }));
  }

  function hasCommit(sha: string) {
    return git('rev-parse', '--verify', '--quiet', `${sha}^{commit}`).then(
      (found) => found === sha,
      () => false,
    );
  }

  await git('init', '--quiet', '--bare', '--template=', `--initial-branch=${options.baseRef}`);
  await appendFile(join(path, 'config'), CONFIG);
  await mkdir(join(path, 'hooks'));
  await writeFile(join(path, 'hooks', 'pre-receive'), PRE_RECEIVE, { mode: 0o755 });
  tips.base = await commit(baseBranch, undefined, options.base, 'Start');
  tips.head = await commit(headBranch, tips.base, options.head, 'Change things');
  await updatePullRefs();

  return { path, git, tips, baseBranch, headBranch, commit, refresh, hunks, hasCommit };
}

export type HostedRepository = Awaited<ReturnType<typeof hostRepository>>;
