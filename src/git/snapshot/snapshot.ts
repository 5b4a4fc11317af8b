import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { memoize } from '../../core/memoize.js';
import type { Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import { createGit, type Git } from '../run.js';
import { withScratchFolder, withScratchIndex } from '../scratch-folder.js';
import { writeCommit } from '../write-commit.js';
import { type FileVersion, readGroups, streamGroups, textFilesIn } from './read-sources.js';
import { openSubmodule } from './submodules.js';
import { listTree, splitNames, type TreeEntry } from './tree-listing.js';

export interface GitSnapshot extends Snapshot {
  entries(): Promise<ReadonlyMap<string, TreeEntry>>;
}

const CONCURRENT_READS = 8;

export interface SnapshotOrigin {
  /** For uncommitted work, the commit beneath it. A folder with no commits has none. */
  readonly committed?: string;
  readonly nearestTag?: () => Promise<string | undefined>;
}

export function openSnapshot(git: Git, commit: string, origin: SnapshotOrigin = {}): GitSnapshot {
  const { committed = commit, nearestTag = () => findNearestTag(git, commit) } = origin;
  const limit = pLimit(CONCURRENT_READS);
  const entries = memoize(() => listTree(git, commit));

  async function submodules() {
    const links = [...(await entries())].filter(([, { mode }]) => mode === '160000');
    return Promise.all(
      links.map(async ([path, { id }]) => ({ path, id, git: await openSubmodule(git, path, id) })),
    );
  }

  async function groupsOf(paths: readonly string[]): Promise<FileVersion[][]> {
    const all = await entries();
    return paths.flatMap((path) => {
      const entry = all.get(path);
      return entry ? [[{ path, ...entry }]] : [];
    });
  }

  return {
    commit,
    entries,
    async commitDate() {
      const show = ['log', '-1', '--no-show-signature', '--format=%ct', committed, '--'];
      const seconds = await git.tryText(show);
      return seconds ? new Date(Number(seconds) * 1000) : new Date();
    },
    submodules: async () =>
      (await submodules()).map((each) => ({ path: each.path, isAvailable: Boolean(each.git) })),
    async paths() {
      const all = [...(await entries())];
      return all.filter(([, entry]) => entry.mode !== '160000').map(([path]) => path);
    },
    async read(path) {
      const entry = (await entries()).get(path);
      if (!entry || entry.mode === '160000') return undefined;
      const bytes = await limit(() => git.bytes(['cat-file', 'blob', entry.id]));
      return { bytes, mode: entry.mode };
    },
    async readTexts(paths) {
      const groups = await groupsOf(paths);
      const results = await readGroups(git, groups, { skipLargeFiles: true });
      return { files: textFilesIn(results.values()), unread: groups.length - results.size };
    },
    async *streamTexts(paths, maxBytes) {
      for await (const { results } of streamGroups(git, await groupsOf(paths), { maxBytes })) {
        yield* textFilesIn(results.values());
      }
      for (const each of await submodules()) {
        if (each.git && paths.includes(each.path)) {
          yield* submoduleTexts(openSnapshot(each.git, each.id), each.path, maxBytes);
        }
      }
    },
    async search(word) {
      const flags = ['--no-color', '--full-name', '-I', '-l', '-z', '-w', '-F'];
      const grep = ['grep', ...flags, '-e', word, commit];
      const hits = splitNames((await limit(() => git.tryRun(grep))).stdout);
      return hits.map((hit) => hit.slice(`${commit}:`.length));
    },
    async checkOut(directory) {
      await exportCommit(git, commit, directory, await nearestTag());
      for (const each of await submodules()) {
        if (each.git) await openSnapshot(each.git, each.id).checkOut(join(directory, each.path));
      }
    },
    withPatch: (patch) =>
      withScratchFolder(async (scratch) => {
        const indexed = withScratchIndex(git, scratch);
        await indexed.text(['read-tree', commit]);
        const patched = await writeCommit(indexed, { patch, message: 'A draft' }, commit);
        return openSnapshot(git, patched, { committed, nearestTag });
      }),
  };
}

/** Opens a commit that `commitWorkTree` made. */
export function openUncommitted(git: Git, commit: string): GitSnapshot {
  return openSnapshot(git, commit, { committed: `${commit}^` });
}

async function* submoduleTexts(
  submodule: GitSnapshot,
  folder: string,
  maxBytes: number,
): AsyncGenerator<SourceFile> {
  const paths = [...(await submodule.entries()).keys()];
  for await (const file of submodule.streamTexts(paths, maxBytes)) {
    yield { ...file, path: `${folder}/${file.path}` };
  }
}

export function findNearestTag(git: Git, commit: string): Promise<string | undefined> {
  return git.tryText(['describe', '--tags', '--abbrev=0', '--match=*[0-9].[0-9]*', commit]);
}

/** The copy shares nothing with its source: no history, no remote, no credentials. */
async function exportCommit(
  source: Git,
  commit: string,
  directory: string,
  tag: string | undefined,
): Promise<void> {
  await mkdir(directory, { recursive: true });
  const copy = createGit({
    cwd: directory,
    env: source.options.env,
    // Ignore the machine's git config, so that the files' attributes cannot run one of its filters.
    variables: { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' },
  });
  const tree = await source.text(['rev-parse', `${commit}^{tree}`]);
  const format = tree.length === 64 ? 'sha256' : 'sha1';
  const pack = await source.bytes(
    ['pack-objects', '--revs', '--stdout', '--quiet', '--window=0'],
    `${tree}\n`,
  );

  await copy.text(['init', '--template=', '--initial-branch=main', `--object-format=${format}`]);
  await copy.text(['index-pack', '--stdin'], pack);
  const copied = await copy.text(['commit-tree', '-m', 'The files under test', tree]);
  await copy.text(['reset', '--hard', '--quiet', copied]);
  // The tag is annotated, because plain `git describe` ignores lightweight tags.
  if (tag) await copy.tryRun(['tag', '--annotate', '--message', tag, '--', tag]);
}
